import { readFileSync } from "node:fs";
import { type App, expect, test } from "./support/app.ts";
import { catalog, NOTES } from "./support/catalogs.ts";
import { audit, button, download, openTab } from "./support/steps.ts";

const TODAY = catalog(NOTES, { serverInfo: { name: "notes", version: "1.0.0" } });
const LATER = TODAY.replace("Returns the title", "Returns the author, the title").replace("1.0.0", "1.1.0");

async function remember(app: App, name: string): Promise<void> {
  await openTab(app, "Approval");
  await app.page.getByRole("textbox", { name: "Name of the approval" }).fill(name);
  await button(app, "Remember in this browser").click();
}

const storedKeys = (app: App) => app.page.evaluate(() => Object.keys(localStorage).sort());

test.beforeEach(({ app }) => app.open());

test("the example ranks its changes, opens to a diff, and swaps sides", async ({ app, page }) => {
  await page.locator("[data-example=drift]").click();
  const panel = app.report.getByRole("tabpanel");
  await expect(panel.getByRole("heading", { level: 3 })).toContainText(/alarms?, \d+ to review, \d+ ordinary/);
  const alarm = panel.locator("[data-rank=alarm][data-kind=poison-added]").first();
  await alarm.getByRole("button").click();
  await expect(alarm.locator("ins").first()).toBeVisible();
  await button(app, "Swap the sides").click();
  await expect(alarm).toHaveCount(0);
});

test("decisions travel in the approval file, and the next comparison leads with them", async ({ app, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await audit(app, TODAY);
  const panel = await openTab(app, "Approval");
  await expect(panel.locator(".candidate:has([data-tone=error]) .tool-name")).toHaveText(["delete_note"]);
  await button(panel.getByRole("group", { name: "get_note" }), "Allow").click();
  await button(panel.getByRole("group", { name: "delete_note" }), "Deny").click();
  await panel.getByRole("group", { name: "delete_note" }).getByRole("textbox").pressSequentially("Too risky");
  await button(app, "Copy the allowed names").click();
  await expect.poll(() => app.page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\[\s*"get_note"\s*\]\s*$/);
  const approval = await download(app, "Approve this catalog");
  expect(approval).toContain("Too risky");
  expect(await storedKeys(app)).toEqual([]);

  await app.open();
  await app.fill("approved", approval);
  await audit(app, TODAY);
  await expect((await openTab(app, "Changes")).getByRole("heading", { level: 3 })).toHaveText("Identical");
  await audit(app, LATER);
  await expect(app.report.locator(".decisions")).toContainText("1 allowed tool changed");
  await audit(app, approval.replace("Returns the title", "Returns a title"), "approved");
  await expect(app.page.locator("#approved-reading")).toContainText("fingerprint");
});

test("approve, reload, paste, compare, export, delete", async ({ app, page }) => {
  await audit(app, TODAY);
  await remember(app, "my notes");
  await expect.poll(() => storedKeys(app)).toEqual(["lupe.approval.my notes"]);

  await app.open();
  await audit(app, LATER);
  await button(app, "Compare with it").click();
  await expect(app.report.locator("[data-kind=description-changed]")).toContainText("get_note");

  await page.getByText("Remembered approvals").click();
  expect(JSON.parse(await download(app, "Export")).catalog.tools).toHaveLength(3);
  page.once("dialog", (dialog) => dialog.accept());
  await button(app, "Delete").click();
  await expect.poll(() => storedKeys(app)).toEqual([]);
});

test("what version 1 stored still opens, beside a damaged entry", async ({ app, page }) => {
  const sample = readFileSync(new URL("samples/stored-approval-v1.txt", import.meta.url), "utf8");
  await page.evaluate((stored) => {
    localStorage.setItem("lupe.approval.notes", stored);
    localStorage.setItem("lupe.approval.broken", stored.slice(0, 200));
  }, sample);
  await app.open();
  await expect(page.locator(".remembered li").first()).toContainText(/broken.*Damaged/);
  await audit(app, TODAY);
  await button(app, "Compare with it").click();
  await expect(app.report.getByRole("tabpanel").getByRole("heading", { level: 3 })).toHaveText("Identical");
  await expect(page.locator("#approved-reading")).toContainText("1 allowed, 1 denied");
  await expect(button(app, "1 set aside")).toBeVisible();
});

test("full storage gets a message and loses no other approval", async ({ app, page }) => {
  await audit(app, TODAY);
  await remember(app, "first");
  await expect.poll(() => storedKeys(app)).toEqual(["lupe.approval.first"]);
  await page.evaluate(() => {
    let filler = "";
    for (let size = 1 << 23; size >= 1; size >>= 1) {
      try {
        localStorage.setItem("filler", filler + "x".repeat(size));
        filler += "x".repeat(size);
      } catch {
        // Too much: try half of it.
      }
    }
  });
  await remember(app, "second");
  await expect(page.locator(".toast")).toContainText("storage is full");
  expect(await storedKeys(app)).toEqual(["filler", "lupe.approval.first"]);
});

test("blocked storage gets a message, and the file still works", async ({ app, page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await app.open();
  await audit(app, TODAY);
  await remember(app, "notes");
  await expect(page.locator(".toast")).toContainText("blocks storage");
  expect(JSON.parse(await download(app, "Download the approval file")).lupeApproval).toBe(1);
});
