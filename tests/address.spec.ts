// Back, Forward and links lead to the views of the page.

import { expect, test } from "./support/app.ts";
import { catalog, example, NOTES } from "./support/catalogs.ts";
import { audit, button, openTab } from "./support/steps.ts";

test("Back closes Help and returns to the last tab, and no address or title holds pasted text", async ({
  app,
  page,
}) => {
  await app.open();
  await audit(app, catalog(NOTES, { serverInfo: { name: "notes", version: "1" } }));
  await openTab(app, "Tools");
  await expect(page).toHaveURL(`${app.url}#/tools`);
  await expect(page).toHaveTitle("Tools · Lupe");
  await openTab(app, "Context cost");
  await button(app, "Help").click();
  await expect(page).toHaveURL(`${app.url}#/cost/help/checks`);

  await page.goBack();
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.goBack();
  await expect(app.report.getByRole("tab", { selected: true })).toContainText("Tools");
  await page.goForward();
  await page.goForward();
  await expect(page.getByRole("dialog")).toBeVisible();
  await expect(page.locator("#tools")).toHaveValue(/get_note/);
});

test("Back from an example shows the empty page, and Forward the example", async ({ app, page }) => {
  await app.open();
  await page.locator("[data-example=drift]").click();
  await app.reaches("done");
  await page.goBack();
  await app.reaches("empty");
  await expect(page.locator(".toast")).toHaveCount(0);
  await page.goForward();
  await expect(app.report.getByRole("tab", { selected: true })).toContainText("Changes");
  await expect(page.locator("#approved")).toHaveValue(example("drift/approved.json"));
});

test("no step through the history replaces what was pasted over an example", async ({ app, page }) => {
  await app.open();
  await page.locator("[data-example=poisoning]").click();
  await openTab(app, "Tools");
  await audit(app, catalog(NOTES));
  await expect(page).toHaveURL(`${app.url}#/tools`);
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(app.url);
  await expect(page.locator("#tools")).toHaveValue(catalog(NOTES));
});

test("a link opens a rule's entry, and switching the language keeps it", async ({ app, page }) => {
  await app.open("?lang=de#/help/names/generic");
  await expect(page.locator('[id="help-names/generic"]')).toBeInViewport();
  await page.goto(`${app.url}?lang=de#/example/registry/registry`);
  await app.reaches("done");
  await button(app, "EN, English").click();
  await expect(page).toHaveURL(`${app.url}?lang=en#/example/registry/registry`);
});
