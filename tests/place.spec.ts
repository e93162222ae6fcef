// An author who goes round many times keeps their place, and sees their progress.

import type { Locator } from "@playwright/test";
import { expect, test } from "./support/app.ts";
import { catalog, example, NOTES, tool } from "./support/catalogs.ts";
import { audit, button, openTab, row, settle } from "./support/steps.ts";

const UNDESCRIBED = "quality/no-description";
const THINGS = "apple brick cloud drum eagle flute grape house island jacket kettle lemon mirror needle".split(" ");
const MANY = THINGS.map((thing) => tool(`get_${thing}`, ""));

const top = async (part: Locator) => Math.round((await part.boundingBox())?.y ?? Number.NaN);

test.beforeEach(({ app }) => app.open());

test("a half-typed edit keeps the result, its page, scroll and focus, with the actions off", async ({ app, page }) => {
  await page.setViewportSize({ width: 1280, height: 600 });
  await audit(app, catalog(MANY));
  const finding = row(app, UNDESCRIBED);
  await finding.getByRole("button").click();
  await button(finding, "Next").click();
  await expect(finding).toContainText("11–14 of 14");
  await page.locator("#tools").evaluate((area: HTMLTextAreaElement) => {
    area.focus({ preventScroll: true });
    area.setSelectionRange(30, 30);
  });
  await settle(app);
  const place = await top(finding);
  expect(await page.evaluate(() => scrollY)).toBeGreaterThan(0);

  await page.keyboard.type('"');
  await app.reaches("error");
  await expect(app.report.getByText("Outdated.")).toBeInViewport();
  await expect(button(app, "Approve this catalog")).toBeDisabled();
  await expect(button(app, "Export")).toBeDisabled();
  await button(finding, "Accept …").first().dispatchEvent("click");
  await settle(app);
  await expect(finding.getByRole("textbox")).toHaveCount(0);
  await expect(finding).toContainText("11–14 of 14");
  expect(await top(finding)).toBe(place);

  await page.keyboard.press("Backspace");
  await app.reaches("done");
  await settle(app);
  await expect(app.report.getByText("Outdated.")).toHaveCount(0);
  await expect(button(app, "Export")).toBeEnabled();
  await expect(finding).toContainText("11–14 of 14");
  await expect(page.locator("#tools")).toBeFocused();
  expect(await top(finding)).toBe(place);
});

test("a half-typed server.json keeps the registry's last answer", async ({ app }) => {
  await audit(app, example("registry/server.json"), "server");
  await app.fill("server", example("registry/server.json").replace('"name":', '"name" "'));
  await app.reaches("error");
  await expect(app.report.getByText("Outdated.")).toBeVisible();
  await expect(app.report.locator("[data-status]")).toHaveAttribute("data-status", "422");
});

test("accepting a finding keeps the place, the focus and a reason half typed elsewhere", async ({ app, page }) => {
  await audit(app, catalog(MANY));
  const finding = row(app, UNDESCRIBED);
  await finding.getByRole("button").click();
  await button(finding, "Accept …").nth(7).click();
  await finding.getByRole("textbox").fill("Half a rea");
  await button(finding, "Accept …").nth(6).click();
  await finding.getByRole("textbox").first().fill("Internal.");
  const scrolled = await page.evaluate(() => scrollY);
  await page.keyboard.press("Enter");
  await expect(button(app, "1 set aside")).toBeAttached();
  await settle(app);
  await expect(finding.getByRole("textbox")).toHaveValue("Half a rea");
  await expect(finding.locator(":focus")).toBeInViewport();
  expect(Math.abs((await page.evaluate(() => scrollY)) - scrolled)).toBeLessThan(scrolled / 2);
});

test("unticked tools and fixes, search and sort outlast other tabs and a newer list", async ({ app }) => {
  const inputSchema = { type: "object", properties: { note_id: { title: "Note Id", type: "string" } } };
  const tools = [...NOTES, tool("pin_note", "Pins one note.", { inputSchema })];
  await audit(app, catalog(tools));
  await (await openTab(app, "Context cost")).getByRole("checkbox", { name: "Count get_note" }).uncheck();
  await (await openTab(app, "Fixes")).getByRole("checkbox").first().uncheck();
  const panel = await openTab(app, "Tools");
  await panel.getByRole("searchbox").fill("e_note");
  await button(panel, "Tool").click();
  await openTab(app, "Findings");

  await audit(app, catalog(tools.toReversed()));
  await expect((await openTab(app, "Tools")).getByRole("rowheader")).toHaveText(["archive_note", "delete_note"]);
  await expect((await openTab(app, "Fixes")).getByRole("checkbox").first()).not.toBeChecked();
  await openTab(app, "Context cost");
  await expect(panel.getByRole("checkbox", { checked: false })).toHaveAccessibleName("Count get_note");
});

test("a newer list says what was fixed and what is new, and marks the new", async ({ app }) => {
  await audit(app, catalog(MANY));
  await expect(app.report.locator(".progress")).toHaveCount(0);
  const described = THINGS.map((thing) => tool(`get_${thing}`, `Returns the ${thing} that has the given identifier.`));
  await audit(app, catalog([...described.slice(0, 3), ...MANY.slice(3), tool("get_oboe", "")]));
  // An empty description is two findings: one of quality, and one of the clients that refuse it.
  await expect(app.report.locator(".progress")).toContainText(/6 fixed, \d+ new, score \d+ → \d+/);

  await button(app, /^\d+ new$/).click();
  const finding = row(app, UNDESCRIBED);
  await expect(finding).toContainText("get_oboe");
  await expect(finding).not.toContainText("get_drum");
  await expect(finding.locator(".tag.new")).toBeVisible();

  // With nothing new, "Only new" would hide every finding.
  await audit(app, catalog([...described.slice(0, 3), ...MANY.slice(3)]));
  await expect(finding).toContainText("get_drum");

  await audit(app, catalog(NOTES));
  await expect(app.report.locator(".progress")).toHaveCount(0);
});
