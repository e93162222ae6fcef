// Runs the commands that the page offers against a real server, and pastes what they print.

import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { build } from "esbuild";
import { type App, expect, test } from "./support/app.ts";
import { audit } from "./support/steps.ts";

const SERVER = fileURLToPath(new URL("../target/notes server.mjs", import.meta.url));

async function runAndPaste(app: App, server: string): Promise<void> {
  await app.open();
  await app.page.getByRole("textbox", { name: "Your server’s command or URL" }).fill(server);
  const { stdout } = await promisify(execFile)("sh", ["-c", await app.page.locator(".commands pre").innerText()]);
  await audit(app, stdout);
  await expect(app.report).toHaveAttribute("data-tools", "2");
  await expect(app.page.locator("#tools-reading")).toContainText("instructions found");
}

test.skip(process.platform === "win32", "needs a POSIX shell");

test.beforeAll(async () => {
  const entry = fileURLToPath(new URL("support/notes-server.ts", import.meta.url));
  await build({ entryPoints: [entry], outfile: SERVER, format: "esm" });
});

test("the stdio command", ({ app }) => runAndPaste(app, `cd / && node "${SERVER}"`));

test("the HTTP command", async ({ app }) => {
  const server = spawn(process.execPath, [SERVER, "--http"]);
  try {
    const [port] = await once(server.stdout, "data");
    await runAndPaste(app, `http://127.0.0.1:${Number(port)}/mcp?team=a&tags=[b]`);
  } finally {
    server.kill();
  }
});
