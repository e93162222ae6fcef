import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "./support/app.ts";

test("starts with a silent console, and loads only from where it stands", async ({ app, build, page }) => {
  await app.open();
  await expect(page.locator("#app textarea#tools")).toBeVisible();
  expect(app.console).toEqual([]);
  expect(app.requests.map((url) => url.replace(app.url, "./").replace(/-\w+\./, ".")).sort()).toEqual(
    build === "site" ? ["./", "./engine.js", "./engine.wasm.xz", "./page.wasm.xz"] : ["./"],
  );
  expect(await page.evaluate(() => lupeHost.isSingleFile())).toBe(build === "single-file");
});

test("carries the notices of what it bundles, and not of what only built it", async ({ app, page }) => {
  await app.open();
  const [tab] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(() => void window.open(lupeHost.noticesUrl())),
  ]);
  await expect(tab.locator("body")).toContainText("o200k_base");
  const notices = await tab.locator("body").innerText();
  for (const bundled of ["leptos v", "fluent-bundle v", "Permission is hereby granted"]) {
    expect(notices).toContain(bundled);
  }
  for (const unbundled of ["leptos_macro v", "jsonschema v", "tiktoken-rs v"]) expect(notices).not.toContain(unbundled);
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("says what it needs, in both languages", async ({ app, page }) => {
    await page.goto(app.url);
    await expect(page.locator("#boot p:visible")).toHaveText([/needs JavaScript/, /braucht JavaScript/]);
  });
});

test("without WebAssembly, says what it needs, in both languages", async ({ app, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(globalThis, "WebAssembly"));
  await page.goto(app.url);
  await expect(page.locator("#boot p:visible")).toHaveText([/needs WebAssembly/, /braucht WebAssembly/]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
});

test.describe("over a network", () => {
  test.skip(({ build }) => build !== "site", "the single file loads nothing");

  test("shows that it is loading, and then that it failed", async ({ app, page }) => {
    const download = new Promise<() => Promise<void>>((resolve) => {
      void page.route("**/page-*.wasm.xz", (route) => resolve(() => route.abort()));
    });
    await page.goto(app.url);
    await expect(page.getByRole("progressbar")).toBeVisible();
    await (await download)();
    await expect(page.getByRole("alert")).toContainText("could not be loaded");
  });

  test("takes a paste before the engine has arrived", async ({ app, page }) => {
    await page.route("**/engine-*.wasm.xz", () => {});
    await page.goto(app.url);
    await expect(page.locator("textarea#tools")).toBeEditable();
    expect(page.workers()).toEqual([]);
  });
});
