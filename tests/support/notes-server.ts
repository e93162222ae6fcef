// A real MCP server for the commands in Help: over stdio or, given `--http`, on a free loopback port that it prints.

import { randomUUID } from "node:crypto";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import type { Transport } from "@modelcontextprotocol/sdk/shared/transport.js";

const server = new McpServer({ name: "notes", version: "1.0.0" }, { instructions: "Keeps short notes." });
for (const name of ["count_notes", "list_notes"]) {
  server.registerTool(name, { description: `Does what ${name} says.` }, () => ({ content: [] }));
}

if (process.argv.includes("--http")) {
  const transport = new StreamableHTTPServerTransport({ sessionIdGenerator: randomUUID });
  await server.connect(transport as Transport);
  const http = createServer((request, response) => transport.handleRequest(request, response));
  http.listen(0, "127.0.0.1", () => console.log(String((http.address() as AddressInfo).port)));
} else {
  await server.connect(new StdioServerTransport());
}
