import { AxeBuilder } from "@axe-core/playwright";
import { type App, expect, test } from "./support/app.ts";
import { catalog, example, NOTES } from "./support/catalogs.ts";
import { audit, row, tour } from "./support/steps.ts";

const WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

async function expectAccessible(app: App, view: string): Promise<void> {
  const { violations } = await new AxeBuilder({ page: app.page }).withTags(WCAG).setLegacyMode().analyze();
  expect
    .soft(
      violations.map(({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).slice(0, 3)}`),
      view,
    )
    .toEqual([]);
  const overflow = await app.page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  expect.soft(overflow, `${view} scrolls sideways`).toBeLessThanOrEqual(0);
}

for (const [colorScheme, width, language] of [
  ["light", 1440, "en"],
  ["dark", 360, "de"],
] as const) {
  test(`every view meets WCAG 2.2 AA: ${colorScheme}, ${width} px, ${language}`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 900 });
    await app.open(`?lang=${language}`);
    await expectAccessible(app, "empty");

    await page.locator(".masthead > .button").click();
    await expect(page.locator(".rule-entry").first()).toBeAttached();
    await expectAccessible(app, "help");
    await page.keyboard.press("Escape");

    await app.fill("tools", example("registry/server.json"));
    await app.reaches("error");
    await expectAccessible(app, "refusal");

    for (const extra of await page.locator(".extra summary:visible").all()) await extra.click();
    await app.fill("server", example("registry/server.json"));
    await app.fill("package", example("registry/package.json") + " ".repeat(100_000));
    await app.fill(
      "approved",
      example("poisoning/tools.json").replace("Converts a length", "Turns a length").replace('"add"', '"sum"'),
    );
    await audit(app, example("poisoning/tools.json"));
    await tour(app, (tab) => expectAccessible(app, tab));
  });
}

test("the result is announced, and reached by keyboard alone", async ({ app, page }) => {
  await app.open();
  await audit(app, catalog(NOTES));
  await expect(app.report.getByRole("status")).toContainText("3 tools checked");
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(app.report).toBeFocused();

  await app.report.getByRole("tab", { name: "Findings" }).focus();
  await page.keyboard.press("ArrowRight");
  await expect(app.report.getByRole("tab", { name: "Source", selected: true })).toBeFocused();
  await page.keyboard.press("Home");

  const finding = row(app, "annotations/contradicts-name");
  await finding.getByRole("button").press("Enter");
  await finding.getByRole("button", { name: "About this rule" }).press("Enter");
  await expect(page.locator('[id="help-annotations/contradicts-name"]')).toBeFocused();
  await expect(page.locator('[id="help-annotations/contradicts-name"]')).toBeInViewport();
  await page.keyboard.press("Escape");
  await expect(finding.getByRole("button", { name: "About this rule" })).toBeFocused();
});
