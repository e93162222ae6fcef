// An HTTP server on 127.0.0.1, at a free port.

import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

export interface Reply {
  status: number;
  type?: string;
  body?: string;
}

export interface Endpoint {
  origin: string;
  close(): void;
}

export async function listen(reply: (path: string, body: string) => Reply): Promise<Endpoint> {
  const server = createServer(async (request, response) => {
    const { status, type, body } = reply(request.url ?? "", await text(request).catch(() => ""));
    response.writeHead(status, type ? { "content-type": type } : {}).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    origin: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close().closeAllConnections(),
  };
}
