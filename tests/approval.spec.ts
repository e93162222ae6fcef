import { readFileSync } from "node:fs";
import { App, expect, test } from "./support/app.ts";
import { catalog, NOTES, tool } from "./support/catalogs.ts";
import { audit, button, download, openAfresh, openTab } from "./support/steps.ts";

const TODAY = catalog(NOTES, { serverInfo: { name: "notes", version: "1.0.0" } });
const LATER = TODAY.replace("Returns the title", "Returns the author, the title").replace("1.0.0", "1.1.0");

async function remember(app: App, name: string): Promise<void> {
  await openTab(app, "Approval");
  await app.page.getByRole("textbox", { name: "Name of the server" }).fill(name);
  await button(app, /^(Remember in this browser|Replace the remembered approval)$/).click();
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
  await button(app, "Swap the lists").click();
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
  await button(panel.getByRole("group", { name: "Client" }), "JSON").click();
  await button(panel, "Copy").click();
  await expect.poll(() => app.page.evaluate(() => navigator.clipboard.readText())).toMatch(/^\[\s*"get_note"\s*\]\s*$/);
  const approval = await download(app, "Approve this catalog");
  expect(approval).toContain("Too risky");
  expect(await storedKeys(app)).toEqual([]);

  await openAfresh(app);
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

  await openAfresh(app);
  await audit(app, LATER);
  await button(app, "Compare with it").click();
  await expect(app.report.locator("[data-kind=description-changed]")).toContainText("get_note");

  await page.getByText("Remembered approvals").click();
  expect(JSON.parse(await download(app, "Download")).catalog.tools).toHaveLength(3);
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

const decide = (app: App, name: string, choice: "Allow" | "Deny") =>
  button(app.report.getByRole("group", { name }), choice).click();

const stored = (app: App) => app.page.evaluate(() => localStorage.getItem("lupe.approval.notes"));

test("replacing a remembered approval asks first, also about another tab's, and can be undone", async ({
  app,
  page,
}) => {
  await audit(app, TODAY);
  await openTab(app, "Approval");
  const other = new App(await page.context().newPage(), app.url);
  await other.open();
  await audit(other, TODAY);
  await openTab(other, "Approval");
  await decide(other, "delete_note", "Deny");
  await button(other, "Remember in this browser").click();
  await expect.poll(() => stored(app)).toContain("deny");

  await button(app, "Replace the remembered approval").click();
  await expect(page.getByRole("alertdialog")).toContainText("would be lost for delete_note");
  await decide(other, "get_note", "Deny");
  await button(other, "Replace the remembered approval").click();
  await expect(other.page.locator(".toast")).toContainText("was replaced");
  const theirs = await stored(other);
  await expect.poll(() => stored(app)).toBe(theirs);
  await button(app, "Save anyway").click();
  await expect(page.locator(".toast")).toContainText("Another tab has just saved");

  await button(app, "Replace the remembered approval").click();
  await expect(page.getByRole("alertdialog")).toContainText("delete_note and get_note");
  await button(app, "Save anyway").click();
  await expect.poll(() => stored(app)).not.toContain("deny");
  await button(app, "Undo").click();
  await expect.poll(() => stored(app)).toBe(theirs);
});

test("an unrelated server is not compared with the last one's approval", async ({ app }) => {
  await audit(app, TODAY);
  await remember(app, "notes");
  await button(app, "Compare with it").click();
  await expect(app.report.getByRole("tab", { name: "Changes" })).toBeVisible();
  await audit(app, catalog([tool("get_tide", "Returns the tide."), NOTES[0]]));
  await expect(app.report.getByRole("tab", { name: "Changes" })).toHaveCount(0);
  await button(app, "Same server: compare").click();
  await expect(app.report.getByRole("tab", { name: "Changes" })).toBeVisible();
});

test("a denial in a file that is pasted later shows as a conflict with an earlier click", async ({ app }) => {
  await audit(app, TODAY);
  const panel = await openTab(app, "Approval");
  await decide(app, "get_note", "Deny");
  const file = await download(app, "Download the approval file");
  await decide(app, "get_note", "Allow");
  await audit(app, file, "approved");
  await expect(panel.getByRole("group", { name: "get_note" })).toContainText("You allowed this tool, but");
  await expect(panel).toContainText("0 allowed, 1 denied, 2 undecided");
  await decide(app, "get_note", "Allow");
  await expect(panel).toContainText("1 allowed, 0 denied, 2 undecided");
  await expect(app.page.locator("#approved-reading")).toContainText("does not cover decisions");
});

test("a click on Approve never approves a list that is pasted in the same moment", async ({ app, page }) => {
  await audit(app, TODAY);
  await openTab(app, "Approval");
  const downloads: unknown[] = [];
  page.on("download", (file) => downloads.push(file));
  const control = await button(app, "Download the approval file").elementHandle();
  await control?.evaluate((approve: HTMLElement, text) => {
    const area = document.querySelector("textarea#tools") as HTMLTextAreaElement;
    area.value = text;
    area.dispatchEvent(new Event("input", { bubbles: true }));
    approve.click();
  }, LATER);
  await app.reaches("done");
  await download(app, "Download the approval file");
  expect(downloads).toHaveLength(1);
});
