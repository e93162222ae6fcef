// The command-line clients. Each run connects to many probes at once, and the mock model sees what became of them.

import { join } from "node:path";
import { mockModel, type Script } from "./model.ts";
import type { Observation, Offered, RealClient } from "./outcome.ts";
import { type Fields, SOUND } from "./probes.ts";
import { INSTALLED, type Launch, npmVersion, run } from "./sandbox.ts";
import type { Era } from "./server.ts";

/** One letter for each server of a run, as in the `serverInfo` that Lupe counts name limits with. */
const KEYS = [..."abcdefghijklmnopqrstuvwxyz"];
const DUMMY_KEY = "dummy";

/** The address of each server by its key. */
type Servers = [key: string, url: string][];

interface Cli<Request> {
  id: string;
  npm: string;
  eras: Era[];
  /** `model` is the origin of the mock. */
  launch(model: string, servers: Servers): Launch;
  script?: Script<Request>;
  read(requests: Request[], key: string): Observation;
}

function real<Request>({ id, npm, eras, launch, script, read }: Cli<Request>): RealClient {
  const observe: RealClient["observe"] = async (trials) => {
    const observations: Observation[] = [];
    for (let start = 0; start < trials.length; start += KEYS.length) {
      const servers: Servers = trials.slice(start, start + KEYS.length).map(({ url }, at) => [KEYS[at] ?? "", url]);
      const model = await mockModel(script);
      const { out, err } = await run(launch(model.origin, servers));
      model.close();
      if (model.requests.length === 0) throw new Error(`${id} sent the model no tools:\n${out}\n${err}`);
      const prompt = JSON.stringify(model.requests);
      observations.push(...servers.map(([key]) => ({ ...read(model.requests, key), prompt })));
    }
    return observations;
  };
  return { id, eras, observe, version: () => npmVersion(INSTALLED, npm) };
}

const node = (script: string): [string, string] => [process.execPath, join(INSTALLED, "node_modules", script)];
const byKey = (servers: Servers, entry: (url: string) => Fields) =>
  Object.fromEntries(servers.map(([key, url]) => [key, entry(url)]));
const mcpConfig = (servers: Servers) =>
  JSON.stringify({ mcpServers: byKey(servers, (url) => ({ type: "http", url })) });
const unprefixed = (prefix: string, tools: Offered[]) =>
  tools
    .filter(({ name }) => name.startsWith(prefix))
    .map((tool) => ({ ...tool, name: tool.name.slice(prefix.length) }));

interface Declared {
  name: string;
  description?: string;
  parameters?: Fields;
}

const offered = ({ name, description, parameters }: Declared): Offered => ({ name, description, schema: parameters });

interface MessagesRequest {
  tools: { name: string; description?: string; input_schema?: Fields }[];
  messages: { content: string | { type: string; tool_use_id?: string; is_error?: boolean }[] }[];
}

const blocks = ({ messages }: MessagesRequest) =>
  messages.flatMap(({ content }) => (typeof content === "string" ? [] : content));
const callId = (name: string) => `call_${name}`;

const claudeCode = real<MessagesRequest>({
  id: "claude-code",
  npm: "@anthropic-ai/claude-code",
  eras: ["handshake", "modern"],
  launch: (model, servers) => ({
    command: [
      ...node("@anthropic-ai/claude-code/cli-wrapper.cjs"),
      ...["-p", "hi", "--strict-mcp-config", "--mcp-config", "mcp.json"],
      ...["--allowedTools", ...servers.map(([key]) => `mcp__${key}`)],
    ],
    files: { "mcp.json": mcpConfig(servers) },
    env: {
      ANTHROPIC_BASE_URL: model,
      ANTHROPIC_API_KEY: DUMMY_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
      MCP_CONNECTION_NONBLOCKING: "0",
      // The default with Anthropic's own API.
      ENABLE_TOOL_SEARCH: "true",
    },
  }),
  // Tools are deferred, so the model first asks for all that are named, and then calls the odd ones.
  script(request) {
    const answered = blocks(request).filter(({ type }) => type === "tool_result").length;
    if (answered === 0) {
      const named = new Set(JSON.stringify(request).match(/mcp__[a-z]__[\w-]*/g));
      return [{ id: "search", name: "ToolSearch", input: { query: `select:${[...named].join()}` } }];
    }
    const odd = request.tools.filter(({ name }) => name.startsWith("mcp__") && !name.endsWith(SOUND.name));
    return answered > 1 ? [] : odd.map(({ name }) => ({ id: callId(name), name, input: {} }));
  },
  read(requests, key) {
    const [, loaded, called] = requests;
    if (!loaded || !called) throw new Error("Claude Code did not load and call the tools");
    const all = loaded.tools.map((tool) => offered({ ...tool, parameters: tool.input_schema }));
    const results = blocks(called).filter((block) => block.tool_use_id?.startsWith(callId(`mcp__${key}__`)));
    return { tools: unprefixed(`mcp__${key}__`, all), callFailed: results.some((result) => result.is_error) };
  },
});

const codex = real<{ tools: { name?: string; tools?: Declared[] }[] }>({
  id: "codex",
  npm: "@openai/codex",
  eras: ["handshake"],
  launch: (model, servers) => ({
    command: [...node("@openai/codex/bin/codex.js"), "exec", "--skip-git-repo-check", "hi"],
    files: {
      ".codex/config.toml": `
        model = "mock"
        model_provider = "mock"
        check_for_update_on_startup = false
        analytics = { enabled = false }
        features = { plugins = false, apps = false }
        [model_providers.mock]
        name = "mock"
        base_url = "${model}/v1"
        wire_api = "responses"
        request_max_retries = 0
        stream_max_retries = 0
        [mcp_servers]
        ${servers.map(([key, url]) => `${key} = { url = "${url}" }`).join("\n")}`,
    },
  }),
  read: ([request], key) => ({
    tools: request?.tools.find(({ name }) => name === `mcp__${key}`)?.tools?.map(offered) ?? [],
  }),
});

type GeminiDeclared = Declared & { parametersJsonSchema?: { properties?: Fields } };

const geminiCli = real<{ tools: { functionDeclarations?: GeminiDeclared[] }[] }>({
  id: "gemini-cli",
  npm: "@google/gemini-cli",
  eras: ["handshake"],
  launch: (model, servers) => ({
    command: [...node("@google/gemini-cli/bundle/gemini.js"), "-m", "gemini-2.5-flash", "-p", "hi"],
    files: {
      ".gemini/settings.json": JSON.stringify({
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
        privacy: { usageStatisticsEnabled: false },
        telemetry: { enabled: false },
        security: { auth: { selectedType: "gemini-api-key" }, folderTrust: { enabled: false } },
        mcpServers: byKey(servers, (httpUrl) => ({ httpUrl, trust: true })),
      }),
    },
    env: { GOOGLE_GEMINI_BASE_URL: model, GEMINI_API_KEY: DUMMY_KEY },
  }),
  read([request], key) {
    const all = (request?.tools[0]?.functionDeclarations ?? []).map(({ parametersJsonSchema, ...tool }) => {
      // It adds this parameter to every tool.
      delete parametersJsonSchema?.properties?.wait_for_previous;
      return offered({ ...tool, parameters: parametersJsonSchema });
    });
    return { tools: unprefixed(`mcp_${key}_`, all) };
  },
});

const copilotCli = real<{ tools: { function?: Declared }[] }>({
  id: "copilot-cli",
  npm: "@github/copilot",
  eras: ["handshake"],
  launch: (model, servers) => ({
    command: [...node("@github/copilot/npm-loader.js"), "-p", "hi", "--additional-mcp-config", "@mcp.json"],
    files: { "mcp.json": mcpConfig(servers) },
    env: {
      COPILOT_PROVIDER_BASE_URL: `${model}/v1`,
      COPILOT_MODEL: "mock",
      COPILOT_OFFLINE: "true",
      COPILOT_AUTO_UPDATE: "false",
    },
  }),
  read: ([request], key) => ({
    tools: unprefixed(`${key}-`, request?.tools.flatMap((tool) => (tool.function ? offered(tool.function) : [])) ?? []),
  }),
});

export const CLIS = [claudeCode, codex, geminiCli, copilotCli];
