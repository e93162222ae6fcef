import { expect, test } from "./support/app.ts";
import { catalog, example, NOTES } from "./support/catalogs.ts";
import { audit, button, download, row, settle, tour } from "./support/steps.ts";

test("switching the language loses nothing, reaches the exports, and is remembered", async ({ app, page }) => {
  await app.open();
  await audit(app, catalog(NOTES));
  const finding = row(app, "annotations/contradicts-name");
  await finding.getByRole("button").click();
  await button(app, "DE, Deutsch").click();
  await expect(page.locator("html")).toHaveAttribute("lang", "de");
  await expect(app.report.getByRole("heading", { level: 2 })).toContainText("3 Tools geprüft");
  await expect(finding).toContainText("Abhilfe");
  await expect(page.locator("#tools")).toHaveValue(catalog(NOTES));
  expect(await download(app, "Markdown")).toContain("Prüfbericht");

  await app.open();
  await expect(button(app, "Hilfe")).toBeVisible();
  await app.open("?lang=en");
  await expect(button(app, "Help")).toBeVisible();
});

test("no view keeps a word of the earlier language", async ({ app, page }) => {
  await app.open();
  await app.fill("approved", example("drift/approved.json"));
  await app.fill("server", example("registry/server.json"));
  await audit(app, example("drift/tools.json"));
  const other = app.report.getByRole("tab", { selected: false }).first();
  await tour(app, async (tab) => {
    const own = page.locator(`#${await app.report.getByRole("tab", { selected: true }).getAttribute("id")}`);
    await button(app, "DE, Deutsch").click();
    await settle(app);
    const switched = await page.locator("main").ariaSnapshot();
    await other.click();
    await own.click();
    await settle(app);
    expect(switched, tab).toBe(await page.locator("main").ariaSnapshot());
    await button(app, "EN, English").click();
  });
});

test("?lang=de selects German", async ({ app }) => {
  await app.open("?lang=de");
  await expect(button(app, "Hilfe")).toBeVisible();
});

test.describe("in a Swiss browser", () => {
  test.use({ locale: "de-CH" });

  test("the page is German, with German numbers", async ({ app }) => {
    await app.open();
    await audit(app, catalog(NOTES));
    await app.report.getByRole("tab", { name: "Kontextkosten" }).click();
    await expect(app.report.getByRole("combobox").locator(":checked")).toHaveText("Fenster mit 200.000 Tokens");
  });
});
