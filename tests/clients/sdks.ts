// The clients of the official SDKs. Each lists all pages and calls the odd tool.

import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import * as v2 from "@modelcontextprotocol/client";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";
import type { Observation, Offered, RealClient } from "./outcome.ts";
import { SOUND } from "./probes.ts";
import { INSTALLED, npmVersion, run } from "./sandbox.ts";
import type { Trial } from "./server.ts";

const INFO = { name: "probe", version: "1" };
/** A client waits this long for an answer that it has silently discarded. */
const PATIENCE = { timeout: 10_000 };

type Listed = Offered & { inputSchema: unknown };

interface Connected {
  listTools(params: { cursor?: string }): Promise<{ tools: Listed[]; nextCursor?: string }>;
  callTool(params: { name: string; arguments: Record<string, never> }): Promise<unknown>;
  close(): Promise<void>;
}

async function use(client: Connected): Promise<Observation> {
  const tools: Offered[] = [];
  let cursor: string | undefined;
  do {
    const page = await client.listTools({ cursor });
    tools.push(...page.tools.map((tool) => ({ ...tool, schema: tool.inputSchema })));
    cursor = page.nextCursor;
  } while (cursor !== undefined);
  const { name } = tools.at(-1) ?? SOUND;
  const callFailed = await client.callTool({ name, arguments: {} }).then(
    () => false,
    () => true,
  );
  return { tools, callFailed };
}

function typescript<C extends Connected>(make: () => C, connect: (client: C, url: URL) => Promise<void>) {
  return async (trials: Trial[]) => {
    const observations: Observation[] = [];
    for (const { url } of trials) {
      const client = make();
      const used = connect(client, new URL(url)).then(() => use(client));
      observations.push(await used.catch(() => ({ tools: [] })));
      await client.close();
    }
    return observations;
  };
}

const tsSdkV1: RealClient = {
  id: "ts-sdk-v1",
  version: () => npmVersion(".", "@modelcontextprotocol/sdk"),
  eras: ["handshake"],
  observe: typescript(
    () => new Client(INFO),
    (client, url) => client.connect(new StreamableHTTPClientTransport(url), PATIENCE),
  ),
};

const tsSdkV2: RealClient = {
  id: "ts-sdk-v2",
  version: () => npmVersion(".", "@modelcontextprotocol/client"),
  eras: ["handshake", "modern"],
  observe: typescript(
    () => new v2.Client(INFO, { versionNegotiation: { mode: "auto" } }),
    (client, url) => client.connect(new v2.StreamableHTTPClientTransport(url), PATIENCE),
  ),
};

const PYTHON = join(INSTALLED, "python");

const pythonSdk: RealClient = {
  id: "python-sdk",
  version: () =>
    readdirSync(PYTHON, { recursive: true })
      .join("\n")
      .match(/\/mcp-([\d.]+)\.dist-info/)?.[1] ?? "",
  eras: ["handshake", "modern"],
  async observe(trials) {
    const script = resolve("tests/clients/python_sdk.py");
    const { out, err } = await run({ command: [join(PYTHON, "bin/python"), script, ...trials.map(({ url }) => url)] });
    if (!out) throw new Error(`the Python SDK did not run:\n${err}`);
    return JSON.parse(out);
  },
};

export const SDKS = [tsSdkV1, tsSdkV2, pythonSdk];
