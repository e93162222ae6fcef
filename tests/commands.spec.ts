// Runs the scripts that the page offers against real servers, and pastes what they print.

import { type ChildProcess, execFile, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { type App, expect, test } from "./support/app.ts";
import { audit, button } from "./support/steps.ts";

type Shell = "sh" | "PowerShell";

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const NOTES = path(`../target/notes server ${process.pid}.mjs`);
const PYTHON = path("../target/clients/python/bin/python");
const TIDES = path("support/servers/tides.py");
const TOKEN = "not-a-real-token";
const ENV = {
  ...process.env,
  MCP_TOKEN: TOKEN,
  NOTES_TOKEN: TOKEN,
  no_proxy: "127.0.0.1,localhost",
  POWERSHELL_TELEMETRY_OPTOUT: "1",
  POWERSHELL_UPDATECHECK: "Off",
  DOTNET_SYSTEM_GLOBALIZATION_INVARIANT: "1",
};
const WHOLE = "2 tools, 1 prompt, 1 resource, instructions found";

const running: ChildProcess[] = [];
const host = { notes: "", tides: "" };

async function serve(program: string, file: string): Promise<string> {
  const server = spawn(program, [file, "--http"], { env: ENV });
  running.push(server);
  const [port] = await once(server.stdout, "data");
  return `127.0.0.1:${Number(port)}`;
}

/** Runs the script on show in an empty folder, and returns what it prints. It must end by itself. */
async function runScript(app: App, shell: Shell, env: NodeJS.ProcessEnv = ENV): Promise<string> {
  await button(app, shell === "sh" ? "sh, bash, zsh" : shell).click();
  await expect(app.page.locator(".commands pre")).toContainText(shell === "sh" ? /^(\(|node)/ : /^[&$]/);
  const script = (await app.page.locator(".commands pre").textContent()) ?? "";
  const cwd = test.info().outputPath();
  mkdirSync(cwd, { recursive: true });
  const [program, args] = shell === "sh" ? ["sh", ["-c", script]] : ["pwsh", ["-NoProfile", "-Command", script]];
  return (await promisify(execFile)(program, args, { cwd, env })).stdout;
}

async function expectWhole(app: App, shell: Shell, server: string): Promise<void> {
  await app.fill("tools", "");
  await app.page.getByRole("textbox", { name: "Your server’s command or URL" }).fill(server);
  await audit(app, await runScript(app, shell));
  await expect(app.page.locator("#tools-reading")).toContainText(WHOLE);
  await expect(app.report.locator('[data-rule^="input/"]')).toHaveCount(0);
}

test.skip(process.platform === "win32", "needs a POSIX shell");

test.beforeAll(async () => {
  await build({ entryPoints: [path("support/servers/notes.ts")], outfile: NOTES, format: "esm" });
  [host.notes, host.tides] = await Promise.all([serve(process.execPath, NOTES), serve(PYTHON, TIDES)]);
});

test.afterAll(() => {
  for (const server of running) server.kill();
});

for (const shell of ["sh", "PowerShell"] as const) {
  test.describe(shell, () => {
    test.skip(shell === "PowerShell" && spawnSync("pwsh", ["-Version"], { env: ENV }).status !== 0, "needs pwsh");
    test.beforeEach(({ app }) => app.open());

    test("stdio: a server that stays alive, one that starts slowly, and one without a handshake", async ({ app }) => {
      await expectWhole(app, shell, `cd / && node "${NOTES}"`);
      await expectWhole(app, shell, `"${PYTHON}" "${TIDES}"`);
      await expectWhole(app, shell, `"${PYTHON}" "${TIDES}" --modern`);
    });

    test("HTTP: through a redirect, with a token, and without a scheme", async ({ app }) => {
      await expectWhole(app, shell, `http://${host.notes}/mcp?team=a'b&tags=[b]`);
      await expectWhole(app, shell, `${host.tides}/mcp/`);
    });

    test("SSE", async ({ app }) => {
      await expectWhole(app, shell, `http://${host.notes}/sse`);
      await expectWhole(app, shell, `http://${host.tides}/old/sse`);
    });

    test("a missing token is named as the cause", async ({ app }) => {
      await app.page.getByRole("textbox", { name: "Your server’s command or URL" }).fill(`${host.notes}/mcp`);
      await app.fill("tools", await runScript(app, shell, { ...ENV, MCP_TOKEN: "" }));
      await expect(app.page.locator("#tools-reading")).toContainText("HTTP status 401");
    });

    test("all servers of a client's configuration go into one file, and its secrets do not", async ({ app }) => {
      const configuration = JSON.stringify({
        mcpServers: {
          local: { command: "node", args: [NOTES], env: { KEY: TOKEN } },
          slow: { command: PYTHON, args: [TIDES] },
          remote: { url: `http://${host.notes}/mcp`, headers: { Authorization: `Bearer ${TOKEN}` } },
          older: { type: "sse", url: `http://${host.tides}/old/sse` },
          broken: { command: TOKEN },
        },
      });
      const folder = test.info().outputPath();
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, "my client's.json"), `// Mine\n${configuration}`);
      await app.fill("tools", configuration);
      await expect(app.page.locator("#tools-reading")).toContainText("local, slow, remote, older and broken");
      await app.page.getByRole("textbox", { name: "Path of the configuration file" }).fill("my client's.json");
      const stored = await app.page.evaluate(() => JSON.stringify([{ ...sessionStorage }, { ...localStorage }]));
      const shown = await app.report.innerHTML();
      const printed = await runScript(app, shell);
      const saved = readFileSync(join(folder, "lupe-servers.json"), "utf8");
      expect([stored, shown, printed, saved].join()).not.toContain(TOKEN);
      expect(printed).toContain('"broken" failed: ENOENT');

      await audit(app, saved);
      for (const name of ["local", "slow", "remote", "older"]) await expect(app.report).toContainText(name);
    });
  });
}

test("a wrong paste leaves the how-to as it was, and a URL or a command fills it in", async ({ app }) => {
  await app.open();
  const field = app.page.getByRole("textbox", { name: "Your server’s command or URL" });
  await field.fill("uvx notes");
  await app.fill("tools", "no list");
  await app.reaches("error");
  await expect(field).toHaveValue("uvx notes");
  await app.fill("tools", "localhost:3000/mcp\n");
  await expect(app.page.locator(".commands pre")).toContainText("URL='http://localhost:3000/mcp'");
  await app.fill("tools", "npx -y notes");
  await expect(app.page.locator(".commands pre")).toContainText("SERVER='npx -y notes'");
});
