// The first screen, the verdict, Help and the toasts.

import { expect, test } from "./support/app.ts";
import { catalog, example, NOTES } from "./support/catalogs.ts";
import { audit, button } from "./support/steps.ts";

test("a phone starts with what tools/list is and an example, which lands on the verdict", async ({ app, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await app.open();
  await expect(page.getByText("is how an MCP server describes its tools")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("[data-example=poisoning]")).toBeInViewport({ ratio: 1 });
  await page.locator("[data-example=poisoning]").click();
  await expect(app.report.locator(".verdict")).toBeInViewport({ ratio: 1 });

  await button(app, "See the result").click();
  await expect(app.report.locator(".verdict")).toBeInViewport({ ratio: 1 });
});

test("the verdict names the server, and its sentence has the same counts as its chips", async ({ app }) => {
  await app.open();
  await audit(app, catalog(NOTES, { serverInfo: { name: "notes", version: "1.2.0" } }));
  const sentence = app.report.getByRole("heading", { level: 2 });
  await expect(sentence).toContainText("notes 1.2.0");
  for (const count of [/^\d+ errors?$/, /^\d+ warnings?$/]) {
    await expect(sentence).toContainText(await button(app.report.locator(".counts"), count).innerText());
  }
});

test("the main action fits the result", async ({ app }) => {
  await app.open();
  const first = app.report.getByRole("group", { name: "What to do next" }).getByRole("button").first();
  await audit(app, example("poisoning/tools.json"));
  await expect(first).toHaveText("Read the critical finding");
  await first.click();
  await expect(app.report.locator("[data-severity=critical] > button")).toBeFocused();
  await audit(app, catalog(NOTES));
  await expect(first).toHaveText("Go to the first error");
  await audit(app, catalog(NOTES.slice(0, 1)));
  await expect(first).toHaveText("Approve this catalog");
});

test("the exports share a menu, which Escape and a click elsewhere close", async ({ app, page }) => {
  await app.open();
  await audit(app, catalog(NOTES));
  await button(app, "Export").click();
  await button(app, "JSON").press("Escape");
  await expect(button(app, "JSON")).toBeHidden();
  await expect(button(app, "Export")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(button(app, "JSON")).toBeVisible();
  await page.locator("h1").click();
  await expect(button(app, "JSON")).toBeHidden();
});

test("Help's rules can be searched, and give their limits", async ({ app, page }) => {
  await app.open();
  await button(app, "Help").click();
  const search = page.getByRole("searchbox", { name: "Search the rules" });
  await search.pressSequentially("WIDE-schema qual");
  await expect(page.locator(".rule-entry")).toHaveCount(1);
  await expect(page.locator(".rule-entry")).toContainText(/Limits:.*\d/);
  await expect(search).toBeFocused();
  await search.fill("xyzzy");
  await expect(page.getByRole("dialog")).toContainText("No rule contains");
});

test("a toast shows above a dialog, and goes away unless it is pointed at", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await audit(app, catalog(NOTES));
  await button(app, "Clear").click();
  await button(app, "Help").click();
  await button(app, "Undo").hover();
  await page.clock.runFor(13_000);
  await expect(page.locator(".toast")).toBeVisible();
  await page.mouse.move(0, 0);
  await page.clock.runFor(13_000);
  await expect(page.locator(".toast")).toHaveCount(0);
});
