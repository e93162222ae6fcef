// Asks each server of a client's configuration for its lists, and saves only their names and answers.
import { execSync, spawn } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, resolve } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";

/** @typedef {Record<string, any>} Json */
/** @typedef {(line: string) => void} Listener */
/** @typedef {(message: Json, version?: string) => Promise<unknown>} Post */

const file = resolve(String(process.argv[2]).replace(/^~/, homedir()));
const isWindows = process.platform === "win32";

/** @returns {[string, Json][]} */
function configured() {
  if (file.endsWith(".toml")) {
    const listed = execSync("codex mcp list --json", { env: { ...process.env, CODEX_HOME: dirname(file) } });
    return JSON.parse(String(listed)).map((/** @type {Json} */ one) => [one.name, { ...one, ...one.transport }]);
  }
  const strings = /("(?:[^"\\]|\\.)*")/.source;
  const bytes = readFileSync(file);
  const text = new TextDecoder(bytes[0] === 0xff ? "utf-16le" : "utf-8").decode(bytes);
  const bare = text.replace(new RegExp(`${strings}|//.*|/\\*[^]*?\\*/`, "g"), "$1");
  const all = JSON.parse(bare.replace(new RegExp(`${strings}|,(?=\\s*[}\\]])`, "g"), "$1"));
  const own = all.mcpServers ?? all.servers ?? all.context_servers ?? all.mcp?.servers ?? all.mcp;
  return Object.entries({ ...own, ...all.projects?.[process.cwd()]?.mcpServers });
}

/** @type {(text: string) => string} */
const expand = (text) =>
  String(text).replace(/\$\{(?:env:|input:)?([^}:]+)(?::-([^}]*))?\}/g, (whole, name, otherwise) => {
    return (
      process.env[name] ?? otherwise ?? { workspaceFolder: process.cwd(), userHome: homedir() }[String(name)] ?? whole
    );
  });
/** @type {(values?: Json) => Record<string, string>} */
const expandAll = (values) =>
  Object.fromEntries(Object.entries(values ?? {}).map(([key, text]) => [key, expand(text)]));

/** @type {(server: Json, hear: Listener, signal: AbortSignal, fail: (error: Error) => void) => Post} */
function start(server, hear, signal, fail) {
  const words = [server.command.path ?? server.command, server.args ?? server.command.args ?? []].flat().map(expand);
  const [program = "", ...args] = isWindows
    ? words.map((word) => (/[\s&|<>^]/.test(word) ? `"${word}"` : word))
    : words;
  const env = { ...process.env, ...expandAll(server.env ?? server.environment ?? server.command.env) };
  const options = { env, cwd: server.cwd ? expand(server.cwd) : undefined, shell: isWindows, detached: !isWindows };
  const child = spawn(program, args, { ...options, stdio: ["pipe", "pipe", "ignore"] });
  child.on("error", fail).on("close", () => fail(new RangeError("it ended without an answer")));
  child.stdin.on("error", () => {});
  createInterface(child.stdout).on("line", hear);
  signal.onabort = () => {
    if (!child.pid || child.exitCode !== null || child.signalCode !== null) return;
    isWindows ? spawn("taskkill", ["/T", "/F", "/PID", String(child.pid)]) : process.kill(-child.pid);
  };
  return async (message) => child.stdin.write(`${JSON.stringify(message)}\n`);
}

/** @type {(server: Json, hear: Listener, signal: AbortSignal, fail: (error: Error) => void) => Promise<Post>} */
async function reach(server, hear, signal, fail) {
  const url = new URL(expand(server.url ?? server.httpUrl ?? server.serverUrl));
  const headers = new Headers(expandAll(server.headers ?? server.http_headers));
  const token = process.env[server.bearer_token_env_var];
  if (token) headers.set("Authorization", `Bearer ${token}`);
  headers.set("Accept", "application/json, text/event-stream");
  headers.set("Content-Type", "application/json");
  /** @type {(address: URL, listen: Listener, message?: Json) => Promise<void>} */
  const send = async (address, listen, message) => {
    if (address.origin !== url.origin) throw new RangeError("it points to another host");
    const body = message && JSON.stringify(message);
    const response = await fetch(address, { method: body ? "POST" : "GET", headers, body, signal, redirect: "manual" });
    const [moved, session] = ["Location", "Mcp-Session-Id"].map((name) => response.headers.get(name));
    if (moved) return send(new URL(moved, address), listen, message);
    if (session) headers.set("Mcp-Session-Id", session);
    if (!response.ok) throw new RangeError(`HTTP status ${response.status}`);
    if (!response.headers.get("Content-Type")?.includes("event-stream")) return listen(await response.text());
    const lines = createInterface(Readable.fromWeb(/** @type {any} */ (response.body))).on("error", fail);
    lines.on("line", (line) => line.startsWith("data:") && listen(line.slice(5).trim()));
  };
  /** @type {URL} */
  const endpoint = await new Promise((found, failed) => {
    if (server.type !== "sse" && !/\/sse\/?$/.test(url.pathname)) return found(url);
    send(url, (data) => (data.startsWith("{") ? hear(data) : found(new URL(data, url)))).catch(failed);
  });
  return (message, version) => {
    if (version) headers.set("MCP-Protocol-Version", version);
    if (message.params?._meta) headers.set("Mcp-Method", message.method);
    return send(endpoint, hear, message);
  };
}

/** @type {(server: Json, signal: AbortSignal, fail: (error: Error) => void) => Promise<Json[]>} */
async function answersOf(server, signal, fail) {
  /** @type {Json[]} */
  const answers = [];
  const waiting = new Map();
  /** @type {Listener} */
  const hear = (line) => {
    try {
      const message = JSON.parse(line);
      if (message.result) answers.push(message);
      if (!message.method) waiting.get(message.id)?.(message.result);
    } catch {}
  };
  const post = await (server.command ? start : reach)(server, hear, signal, fail);
  /** @type {{ version?: string, _meta?: Json }} */
  const state = {};
  /** @type {(method: string, params?: Json) => Promise<Json | undefined>} */
  const ask = (method, params) =>
    new Promise((answered, failed) => {
      const id = waiting.size + 1;
      waiting.set(id, answered);
      post({ jsonrpc: "2.0", id, method, params: { ...params, _meta: state._meta } }, state.version).catch(failed);
    });
  const greeting = { protocolVersion: "2025-11-25", capabilities: {}, clientInfo: { name: "lupe", version: "1" } };
  let hello = await ask("initialize", greeting).catch(() => undefined);
  state.version = hello?.protocolVersion ?? "2026-07-28";
  if (hello) await post({ jsonrpc: "2.0", method: "notifications/initialized" }, state.version);
  else {
    const prefix = "io.modelcontextprotocol";
    state._meta = { [`${prefix}/protocolVersion`]: state.version, [`${prefix}/clientCapabilities`]: {} };
    hello = await ask("server/discover");
  }
  for (const list of ["tools", "prompts", "resources", "resources/templates"]) {
    if (list !== "tools" && !hello?.capabilities?.[list.replace("/templates", "")]) continue;
    let page = await ask(`${list}/list`).catch(() => undefined);
    if (!page && list === "tools" && (hello?.capabilities?.tools || !hello))
      throw new RangeError("it refused tools/list");
    while (typeof page?.nextCursor === "string" && waiting.size < 1000) {
      page = await ask(`${list}/list`, { cursor: page.nextCursor });
    }
  }
  return answers;
}

// Other errors can quote the configuration, so only their code is shown.
/** @type {(error: any) => string} */
const cause = (error) =>
  error instanceof RangeError ? error.message : (error.cause?.code ?? error.code ?? error.name);

/** @type {(entry: [string, Json]) => Promise<Json>} */
async function listed([name, server]) {
  const stop = new AbortController();
  process.once("SIGINT", () => stop.abort());
  const outcome = await new Promise((done, fail) => {
    setTimeout(() => fail(new RangeError("no answer in 3 minutes")), 180_000).unref();
    answersOf(server, stop.signal, fail).then(done, fail);
  }).then(
    (answers) => ({ answers }),
    (error) => ({ error: cause(error) }),
  );
  stop.abort();
  console.log(JSON.stringify(name), "error" in outcome ? `failed: ${outcome.error}` : "listed");
  return { name, ...outcome };
}

try {
  process.setMaxListeners(0);
  const enabled = configured().filter(([, server]) => server.enabled !== false && !server.disabled);
  writeFileSync("lupe-servers.json", JSON.stringify({ servers: await Promise.all(enabled.map(listed)) }, null, 1));
  console.log(`Saved ${resolve("lupe-servers.json")}`);
} catch (error) {
  console.error(`Could not read ${file}: ${cause(error)}`);
  process.exitCode = 1;
}
process.exit();
