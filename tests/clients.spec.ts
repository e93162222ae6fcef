import type { Locator } from "@playwright/test";
import { type App, expect, test } from "./support/app.ts";
import { catalog, tool } from "./support/catalogs.ts";
import { audit, button, openAfresh, openTab, row } from "./support/steps.ts";

const note = (name: string, fields: object = {}) => ({
  ...tool(name, "Returns one note from the archive."),
  ...fields,
});
const DRAFT_07 = { outputSchema: { $schema: "http://json-schema.org/draft-07/schema#", type: "object" } };
/** Between them, these trouble every client. */
const BROKEN = [
  note("get note", DRAFT_07),
  note("get_note", { icons: [{ src: "https://example.com/a.png", sizes: "48x48" }] }),
  note("get-note", { inputSchema: { type: "object", properties: { id: { type: "string", pattern: "^a\\:$" } } } }),
];

const card = (panel: Locator, id: string) => panel.locator(`[data-client="${id}"]`);

async function tick(app: App, id: string): Promise<Locator> {
  const panel = await openTab(app, "Clients");
  await card(panel, id).getByRole("checkbox").check();
  return panel;
}

test.beforeEach(({ app }) => app.open());

test("a fault in one client is an error only once that client is ticked, and the choice is remembered", async ({
  app,
}) => {
  const paste = catalog([note("get_note", DRAFT_07)]);
  const dialect = row(app, "clients/output-dialect");
  await audit(app, paste);
  await expect(dialect).toHaveAttribute("data-severity", "warning");
  await expect(dialect).toContainText("Claude Desktop");

  await tick(app, "cursor");
  await openTab(app, "Findings");
  await expect(dialect).toHaveCount(0);

  await tick(app, "claude-desktop");
  await openAfresh(app);
  await audit(app, paste);
  await openTab(app, "Findings");
  await expect(dialect).toHaveAttribute("data-severity", "error");

  await button(await openTab(app, "Clients"), "Untick all").click();
  await openTab(app, "Findings");
  await expect(dialect).toHaveAttribute("data-severity", "warning");
});

test("a row says where every request fails", async ({ app }) => {
  await audit(app, catalog([note("get note")]));
  await expect(row(app, "clients/name-characters")).toHaveAttribute("data-severity", "error");
  await expect(row(app, "clients/name-characters")).toContainText("every request fails in Anthropic API");
});

test("the grid fits 1280 pixels with every client, and leaves out the unticked ones", async ({ app }) => {
  await app.page.setViewportSize({ width: 1280, height: 900 });
  await audit(app, catalog(BROKEN));
  const panel = await openTab(app, "Clients");
  const grid = panel.locator(".client-grid");
  await expect(grid.locator("thead th")).toHaveCount(17);
  expect(await grid.evaluate(({ parentElement: frame }) => frame && frame.scrollWidth - frame.clientWidth)).toBe(0);
  await tick(app, "codex");
  await expect(grid.locator("thead th")).toHaveText([/./, "Codex"]);
});

test("each limit says whether it was measured, and on which version", async ({ app }) => {
  await audit(app, catalog(BROKEN));
  const panel = await openTab(app, "Clients");
  for (const [id, basis] of [
    ["codex", /^Measured on \d/],
    ["cursor", /^Not measured$/],
  ] as const) {
    await card(panel, id).getByRole("button", { expanded: false }).click();
    await expect(card(panel, id).locator(".card .tag").first()).toHaveText(basis);
  }
});
