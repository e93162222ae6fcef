// Holds the `ts-sdk-v1` verdict to the real client: it must refuse a list exactly where Lupe says "breaks".

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "@playwright/test";
import { type ListResult, SETS } from "./sdk-catalogs.ts";

const AUDITOR = ["run", "-q", "-p", "lupe-core", "--example", "audit"];

/** The server is written by hand, since the SDK's own would not send a malformed list. */
async function sdkRefuses(list: ListResult): Promise<boolean> {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const handshake = {
    protocolVersion: "2025-11-25",
    capabilities: { tools: {} },
    serverInfo: { name: "s", version: "1" },
  };
  far.onmessage = (message) => {
    if ("id" in message && "method" in message) {
      const result = message.method === "initialize" ? handshake : JSON.parse(JSON.stringify(list));
      void far.send({ jsonrpc: "2.0", id: message.id, result } as JSONRPCMessage);
    }
  };
  const client = new Client({ name: "oracle", version: "1" });
  await client.connect(near);
  const refuses = await client.listTools().then(
    () => false,
    () => true,
  );
  await client.close();
  return refuses;
}

function verdicts(lists: ListResult[], folder: string): string[] {
  mkdirSync(folder, { recursive: true });
  const requests = lists.map((result, index) => {
    const tools = join(folder, `${index}.json`);
    writeFileSync(tools, JSON.stringify({ jsonrpc: "2.0", id: 1, result }));
    return JSON.stringify({ tools });
  });
  const reports = execFileSync("cargo", AUDITOR, { input: requests.join("\n"), encoding: "utf8", maxBuffer: 1 << 28 });
  return reports
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).clients["ts-sdk-v1"]);
}

// The first run may have to compile the auditor.
test.describe.configure({ timeout: 900_000 });

for (const [name, lists] of Object.entries(SETS)) {
  test(`the verdict is the SDK's on ${lists.length} ${name}`, async () => {
    const predicted = verdicts(lists, test.info().outputPath());
    const wrong: string[] = [];
    const outcomes = new Set<boolean>();
    for (const [index, list] of lists.entries()) {
      const refuses = await sdkRefuses(list);
      outcomes.add(refuses);
      if (refuses !== (predicted[index] === "breaks")) {
        wrong.push(`${refuses ? "refused" : "accepted"}: ${JSON.stringify(list.tools[1] ?? list)}`);
      }
    }
    expect(wrong).toEqual([]);
    expect(outcomes.size, "the set holds lists of both kinds").toBe(2);
  });
}
