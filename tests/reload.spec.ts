// The tab's work outlasts a reload, and "Start over" removes it.

import type { Page } from "@playwright/test";
import { type App, expect, test } from "./support/app.ts";
import { catalog, example, NOTES, tool } from "./support/catalogs.ts";
import { audit, button, openTab, settle } from "./support/steps.ts";

const stored = (page: Page) => page.evaluate(() => JSON.stringify({ ...sessionStorage }));

/** Reloads, and returns whether the browser asked first. */
async function reload(app: App): Promise<boolean> {
  await settle(app);
  let asked = false;
  app.page.once("dialog", (dialog) => {
    asked = dialog.type() === "beforeunload";
    void dialog.accept();
  });
  await app.page.reload();
  app.page.removeAllListeners("dialog");
  return asked;
}

test.beforeEach(({ app }) => app.open());

test("a reload brings back pastes, files, decisions, the tab and the search", async ({ app, page }) => {
  const buffer = Buffer.from(`\uFEFF${catalog(NOTES)}`, "utf16le");
  await page.locator("[data-input=tools] [type=file]").setInputFiles({ name: "notes.json", mimeType: "", buffer });
  await expect(app.report).toHaveAttribute("data-tools", "3");
  await audit(app, "Search first.", "instructions");
  await (await openTab(app, "Tools")).getByRole("searchbox").fill("archive");
  const panel = await openTab(app, "Approval");
  await button(panel.getByRole("group", { name: "delete_note" }), "Deny").click();
  await expect(panel).toContainText("1 denied");

  expect(await reload(app)).toBe(false);
  await expect(panel).toContainText("1 denied");
  await expect(page.locator("#tools")).toHaveValue(catalog(NOTES));
  await expect(page.locator("[data-input=tools] .file-name")).toHaveText("notes.json");
  await expect(page.locator("#instructions")).toHaveValue("Search first.");
  await expect((await openTab(app, "Tools")).getByRole("searchbox")).toHaveValue("archive");
});

test("a client configuration is never stored, in any box, whole or cut off", async ({ app, page }) => {
  const configuration = JSON.stringify({ mcpServers: { notes: { command: "node", env: { TOKEN: "s3cret" } } } });
  await audit(app, catalog(NOTES), "approved");
  await app.fill("tools", configuration);
  await app.fill("instructions", configuration.slice(0, -4));
  await app.reaches("error");
  await page.locator("h1").click();

  expect(await reload(app)).toBe(true);
  await expect(page.locator("#approved")).toHaveValue(catalog(NOTES));
  await expect(page.locator("#tools")).toHaveValue("");
  expect(await stored(page)).not.toContain("s3cret");
});

test("where a paste does not fit the storage, leaving asks first, and the rest is kept", async ({ app, page }) => {
  await audit(app, example("registry/server.json"), "server");
  await audit(app, catalog([tool("get_note", "Returns one note.")]) + " ".repeat(6_000_000));
  await page.locator("h1").click();
  expect(await reload(app)).toBe(true);
  await expect(page.locator("#server")).toHaveValue(example("registry/server.json"));
});

test("Start over clears boxes, decisions, login and storage, and can be undone", async ({ app, page }) => {
  await page.locator("[data-example=registry]").click();
  await audit(app, catalog(NOTES));
  const panel = await openTab(app, "Approval");
  await button(panel.getByRole("group", { name: "delete_note" }), "Deny").click();
  await expect.poll(() => stored(page)).toMatch(/sample-dev/);

  await button(app, "Start over").click();
  await app.reaches("empty");
  await button(app, "Undo").click();
  await expect(panel).toContainText("1 denied");

  await button(app, "Start over").click();
  await expect(page.getByLabel("How you log in")).toHaveValue("login.none");
  await expect(button(app, "Start over")).toBeHidden();
  await reload(app);
  await app.reaches("empty");
  expect(await stored(page)).toBe("{}");
  await audit(app, catalog(NOTES));
  await expect(await openTab(app, "Approval")).toContainText("0 denied");
});
