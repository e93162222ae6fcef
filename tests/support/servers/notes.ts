// A server on the TypeScript SDK, for the commands that the page offers. It gives its tools in two pages.
//
// Over stdio it stays alive after its input ends. Given `--http`, it prints a free loopback port, and serves `/mcp/`
// (to which `/mcp` redirects) and `/sse` to those who have the token in NOTES_TOKEN.

import { randomUUID } from "node:crypto";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";
import * as types from "@modelcontextprotocol/sdk/types.js";

const CURSOR = 'page "2" $(false)';

function notes(): Server {
  const capabilities = { tools: {}, prompts: {}, resources: {} };
  const server = new Server({ name: "notes", version: "1.0.0" }, { capabilities, instructions: "Keeps short notes." });
  const tool = (name: string) => ({ name, description: "Café notes\\n[1].", inputSchema: { type: "object" } });
  server.setRequestHandler(types.ListToolsRequestSchema, ({ params }) =>
    params?.cursor === CURSOR ? { tools: [tool("list_notes")] } : { tools: [tool("count_notes")], nextCursor: CURSOR },
  );
  server.setRequestHandler(types.ListPromptsRequestSchema, () => ({ prompts: [{ name: "tidy" }] }));
  server.setRequestHandler(types.ListResourcesRequestSchema, () => ({ resources: [{ name: "all", uri: "notes://" }] }));
  return server;
}

const sessions = new Map<string, StreamableHTTPServerTransport>();
const streams = new Map<string, SSEServerTransport>();

async function serve(request: IncomingMessage, response: ServerResponse): Promise<unknown> {
  const url = new URL(request.url ?? "", "http://localhost");
  if (request.headers.authorization !== `Bearer ${process.env.NOTES_TOKEN}`) return response.writeHead(401).end();
  if (url.pathname === "/mcp") return response.writeHead(307, { location: `/mcp/${url.search}` }).end();
  if (url.pathname === "/sse") {
    const stream = new SSEServerTransport("/messages", response);
    streams.set(stream.sessionId, stream);
    return notes().connect(stream);
  }
  const stream = streams.get(url.searchParams.get("sessionId") ?? "");
  if (stream) return stream.handlePostMessage(request, response);
  let transport = sessions.get(String(request.headers["mcp-session-id"]));
  if (transport === undefined) {
    const id = randomUUID();
    transport = new StreamableHTTPServerTransport({ sessionIdGenerator: () => id });
    sessions.set(id, transport);
    await notes().connect(transport as Transport);
  }
  return transport.handleRequest(request, response);
}

if (process.argv.includes("--http")) {
  const http = createServer(serve);
  http.listen(0, "127.0.0.1", () => console.log(String((http.address() as AddressInfo).port)));
} else {
  await notes().connect(new StdioServerTransport());
  setTimeout(() => {}, 600_000);
}
