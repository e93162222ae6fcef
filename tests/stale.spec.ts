// What was chosen for one paste must not pass to the next.

import { expect, test } from "./support/app.ts";
import { catalog, example, NOTES, tool } from "./support/catalogs.ts";
import { audit, button, download, openTab, row } from "./support/steps.ts";

const OWN = catalog(NOTES);
const ANOTHER = catalog([
  tool("get_weather", "Returns the weather at a place."),
  tool("get_tide", "Returns the tide."),
]);
const RULE = "annotations/contradicts-name";

test.beforeEach(({ app }) => app.open());

test("what an approval file set aside comes back when the file goes", async ({ app }) => {
  await audit(app, OWN);
  const file = JSON.parse(await download(app, "Approve this catalog"));
  file.triage.rulesOff = [RULE];
  await audit(app, JSON.stringify(file), "approved");
  await expect(button(app, "1 set aside")).toBeVisible();
  await audit(app, "", "approved");
  await openTab(app, "Findings");
  await expect(row(app, RULE)).toBeVisible();
  await expect(button(app, "1 set aside")).toHaveCount(0);
});

test("decisions stay with their server, and outlast added instructions", async ({ app }) => {
  await audit(app, OWN);
  const panel = await openTab(app, "Approval");
  await button(panel.getByRole("group", { name: "get_note" }), "Allow").click();
  await button(panel.getByRole("group", { name: "delete_note" }), "Deny").click();
  await audit(app, ANOTHER);
  await expect(panel).toContainText("0 allowed, 0 denied, 2 undecided");
  expect(await download(app, "Approve this catalog")).not.toContain("delete_note");
  await audit(app, OWN);
  await audit(app, "Search first.", "instructions");
  await expect(panel).toContainText("1 allowed, 1 denied, 1 undecided");
  await audit(app, OWN.replace("Returns the title", "Returns a title"));
  await expect(panel).toContainText("0 allowed, 1 denied, 2 undecided");
});

test("a filter and a server's name do not pass to another server", async ({ app, page }) => {
  await audit(app, OWN);
  await page.getByRole("searchbox", { name: "Filter by tool" }).fill("delete");
  const name = (await openTab(app, "Clients")).getByRole("textbox");
  await name.fill("notes");
  await audit(app, ANOTHER);
  await expect(name).toHaveValue("");
  await expect((await openTab(app, "Findings")).getByRole("searchbox")).toHaveValue("");
});

test("instructions follow their list when the sides are swapped", async ({ app }) => {
  await app.fill("approved", catalog(NOTES, { instructions: "Search first." }));
  await app.fill("instructions", "Search first, then create a note.");
  await audit(app, OWN);
  const panel = await openTab(app, "Changes");
  await panel.locator("[data-kind=instructions-changed] button").click();
  await expect(panel.locator("ins").last()).toContainText("create a note");
  await button(app, "Swap the lists").click();
  await expect(panel.locator("del").last()).toContainText("create a note");
  await button(app, "Swap the lists").click();
  await expect(panel.locator("ins").last()).toContainText("create a note");
});

test("an unreadable input shows in the verdict, and the list is still audited", async ({ app }) => {
  await app.fill("instructions", '{"jsonrpc":"2.0","id":1,"error":{"code":-32601,"message":"No"}}');
  await audit(app, OWN);
  await expect(app.report).toHaveAttribute("data-tools", "3");
  await expect(app.report.locator(".verdict")).toContainText("An input could not be read");
});

test("emptying another server's box leaves the next one where it is", async ({ app, page }) => {
  await audit(app, OWN, "others-0");
  await audit(app, ANOTHER, "others-1");
  await page.locator("#others-0").fill("");
  await expect(page.locator("#others-0-reading")).not.toContainText("3 tools");
  await expect(page.locator("#others-0")).toHaveValue("");
  await expect(page.locator("#others-1")).toHaveValue(ANOTHER);
});

test("a paste that is moved replaces the one that was read there", async ({ app, page }) => {
  const newer = example("registry/server.json").replace("{", "{ ");
  await app.fill("server", example("registry/server.json"));
  await app.fill("tools", newer);
  await button(app, "Move it to server.json").click();
  await expect(page.locator("#server")).toHaveValue(newer);
  await expect(page.locator("#tools")).toHaveValue("");
});
