// Runs a client with nothing of this machine's settings: an empty environment and a home of its own.

import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

/** Where `cargo xtask clients` has installed the clients. */
export const INSTALLED = resolve("target/clients");
const HOME = join(INSTALLED, "home");
const TIME_LIMIT_MS = 600_000;

export interface Launch {
  command: [program: string, ...args: string[]];
  env?: Record<string, string>;
  /** By their path in the home, which is also the working directory. */
  files?: Record<string, string>;
}

export function npmVersion(folder: string, name: string): string {
  return JSON.parse(readFileSync(join(folder, "node_modules", name, "package.json"), "utf8")).version;
}

/** The exit status is not judged: a CLI fails once the mock model refuses its request. */
export function run({ command: [program, ...args], env, files = {} }: Launch): Promise<{ out: string; err: string }> {
  rmSync(HOME, { recursive: true, force: true });
  // An empty repository keeps the clients from reading the project's own files as context.
  mkdirSync(join(HOME, ".git"), { recursive: true });
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(HOME, path)), { recursive: true });
    writeFileSync(join(HOME, path), content);
  }
  const PATH = `${dirname(process.execPath)}:/usr/bin:/bin`;
  const options = { cwd: HOME, env: { HOME, PATH, ...env }, timeout: TIME_LIMIT_MS, maxBuffer: 1 << 28 };
  return new Promise((done) => {
    execFile(program, args, options, (error, out, err) => done({ out, err: error?.message ?? err })).stdin?.end();
  });
}
