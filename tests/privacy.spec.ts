import { expect, test } from "./support/app.ts";
import { hostile, hostileManifest } from "./support/catalogs.ts";
import { audit, button, download, openTab, print, reach, tour } from "./support/steps.ts";

test("all three jobs and every export cause no request, and store nothing beyond the tab", async ({
  app,
  page,
  context,
  site,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  const loaded = { browser: app.requests.length, server: site.requests.length };
  expect(loaded.browser).toBeGreaterThan(0);

  await app.fill("approved", hostile(" earlier"));
  await app.fill("server", hostileManifest());
  await app.fill("package", '{"name": "tides", "version": "1.0.0", "homepage": "https://evil.example"}');
  await audit(app, hostile());
  const tabs: string[] = [];
  await tour(app, async (tab) => void tabs.push(tab));
  expect(tabs).toEqual(expect.arrayContaining(["Findings", "Changes", "Registry"]));

  await button(app, "Approve this catalog").click();
  for (const name of ["Approve anyway", "JSON", "Markdown"])
    expect(await download(app, name)).toContain("evil.example");
  await (await reach(app, "Copy as comment")).click();
  await openTab(app, "Fixes");
  expect(await download(app, "Download the fixed catalog")).toContain("evil.example");
  await button(app, "Help").click();
  await expect(page.locator(".rule-entry").first()).toBeAttached();
  await page.keyboard.press("Escape");
  expect(await print(app)).toContain("evil.example");
  expect((await page.pdf()).length).toBeGreaterThan(0);

  expect(app.requests.slice(loaded.browser)).toEqual([]);
  expect(site.requests.slice(loaded.server)).toEqual([]);
  expect(app.console).toEqual([]);
  expect(page.url()).toBe(`${app.url}#/fixes`);
  expect(await context.cookies()).toEqual([]);
  const stored = await page.evaluate(async () => [
    localStorage.length,
    Object.keys(sessionStorage).filter((key) => !key.startsWith("lupe.work.")).length,
    (await indexedDB.databases()).length,
  ]);
  expect(stored).toEqual([0, 0, 0]);
});

test("no box or field is spell-checked or translated", async ({ app, page }) => {
  await app.open();
  const fields = await page
    .locator("textarea, input[type=text]")
    .evaluateAll((all: HTMLElement[]) => all.map((field) => field.spellcheck || field.translate));
  expect(fields.length).toBeGreaterThanOrEqual(4);
  expect(fields).not.toContain(true);
});

test("the site offers the single file", async ({ app, page, build }) => {
  await app.open();
  const link = page.getByRole("link", { name: /as one file/ });
  if (build === "single-file") return expect(link).toHaveCount(0);
  const [file] = await Promise.all([page.waitForEvent("download"), link.click()]);
  expect(await file.failure()).toBeNull();
  expect(file.suggestedFilename()).toBe("lupe.html");
});
