// Holds the verdicts of both TypeScript SDKs to the real clients, on far more lists than `cargo xtask clients` tries.

import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v2 from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import type { JSONRPCMessage } from "@modelcontextprotocol/sdk/types.js";
import { expect, test } from "@playwright/test";
import { type ListResult, SETS } from "./sdk-catalogs.ts";

const AUDITOR = ["run", "-q", "-p", "lupe-core", "--example", "audit"];
const INFO = { name: "s", version: "1" };
const HANDSHAKE = { protocolVersion: "2025-11-25", capabilities: { tools: {} }, serverInfo: INFO };

/** The server is written by hand, since an SDK's own would not send a malformed list. */
function serving(list: ListResult): InMemoryTransport {
  const [near, far] = InMemoryTransport.createLinkedPair();
  const results: Record<string, unknown> = { initialize: HANDSHAKE, "tools/list": JSON.parse(JSON.stringify(list)) };
  far.onmessage = (message) => {
    if ("id" in message && "method" in message) {
      const result = message.params?.cursor ? { tools: [] } : (results[message.method] ?? { content: [] });
      void far.send({ jsonrpc: "2.0", id: message.id, result } as JSONRPCMessage);
    }
  };
  return near;
}

const failure = (step: Promise<unknown>) => step.then(() => "", String);

const BREAKS: Record<string, (list: ListResult) => Promise<boolean>> = {
  async "ts-sdk-v1"(list) {
    const client = new Client(INFO);
    await client.connect(serving(list));
    return (await failure(client.listTools())) !== "";
  },
  // It compiles an output schema only for a call.
  async "ts-sdk-v2"(list) {
    const client = new v2.Client(INFO);
    await client.connect(serving(list) as v2.Transport);
    if (await failure(client.listTools())) return true;
    return /invalid outputSchema|unsupported dialect/.test(await failure(client.callTool({ name: "tried" })));
  },
};

function verdicts(lists: ListResult[], folder: string): Record<string, string>[] {
  mkdirSync(folder, { recursive: true });
  const requests = lists.map((list, index) => {
    const tools = join(folder, `${index}.json`);
    const answers = [HANDSHAKE, list].map((result, id) => JSON.stringify({ jsonrpc: "2.0", id, result }));
    writeFileSync(tools, answers.join("\n"));
    return JSON.stringify({ tools });
  });
  const reports = execFileSync("cargo", AUDITOR, { input: requests.join("\n"), encoding: "utf8", maxBuffer: 1 << 28 });
  return reports
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line).clients);
}

// The first run may have to compile the auditor.
test.describe.configure({ timeout: 900_000 });

for (const [name, lists] of Object.entries(SETS)) {
  test(`the verdicts are the SDKs' on ${lists.length} ${name}`, async () => {
    const predicted = verdicts(lists, test.info().outputPath());
    const wrong: string[] = [];
    for (const [id, breaks] of Object.entries(BREAKS)) {
      const outcomes = new Set<boolean>();
      for (const [index, list] of lists.entries()) {
        const isBroken = await breaks(list);
        outcomes.add(isBroken);
        if (isBroken !== (predicted[index]?.[id] === "breaks")) {
          wrong.push(`${id} ${isBroken ? "refused" : "accepted"}: ${JSON.stringify(list.tools[1] ?? list)}`);
        }
      }
      expect(outcomes.size, "the set holds lists of both kinds").toBe(2);
    }
    expect(wrong).toEqual([]);
  });
}
