import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";

export const DIST = new URL("../../dist/", import.meta.url);

const SUB_PATH = "/some/sub-path/";
const TYPES: Record<string, string> = { ".html": "text/html", ".txt": "text/plain" };

/** A plain static host for dist/, under a sub-path on loopback. It sends no policy of its own. */
export class Site {
  /** The path of every request that arrived. */
  readonly requests: string[] = [];

  readonly #server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", this.url).pathname;
    this.requests.push(path);
    const name = path.slice(SUB_PATH.length) || "index.html";
    const body = path.startsWith(SUB_PATH) && (await readFile(new URL(`./${name}`, DIST)).catch(() => null));
    if (body) response.writeHead(200, { "Content-Type": TYPES[extname(name)] ?? "application/octet-stream" }).end(body);
    else response.writeHead(404).end();
  });

  static async start(): Promise<Site> {
    const site = new Site();
    await once(site.#server.listen(0, "127.0.0.1"), "listening");
    return site;
  }

  get url(): string {
    return `http://127.0.0.1:${(this.#server.address() as AddressInfo).port}${SUB_PATH}`;
  }

  stop(): void {
    this.#server.closeAllConnections();
    this.#server.close();
  }
}
