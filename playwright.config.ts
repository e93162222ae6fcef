import { defineConfig } from "@playwright/test";
import type { Options } from "./tests/support/app.ts";

const testIgnore = ["**/tests/bench/**", "**/tests/firefox/**", "**/tests/oracles/**"];

// The builds share their page and engine, so the single file repeats only what depends on how it is loaded.
const ON_BOTH_BUILDS = /\/(boot|policy|privacy|worker|approval)\.spec\.ts$/;

export default defineConfig<Options>({
  testDir: "tests",
  outputDir: "target/test-results",
  forbidOnly: true,
  reporter: "list",
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 30_000 },
  use: { locale: "en-US", launchOptions: { executablePath: process.env.LUPE_CHROMIUM } },
  projects: [
    { name: "site", testIgnore, use: { build: "site" } },
    { name: "single-file", testMatch: ON_BOTH_BUILDS, use: { build: "single-file" } },
    { name: "oracles", testDir: "tests/oracles" },
    { name: "firefox", testDir: "tests/firefox" },
    {
      name: "bench",
      testDir: "tests/bench",
      timeout: 900_000,
      workers: 1,
      use: { actionTimeout: 60_000, permissions: ["clipboard-read", "clipboard-write"] },
    },
  ],
});
