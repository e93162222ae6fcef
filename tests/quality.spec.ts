import { expect, test } from "./support/app.ts";
import { audit, button, download, openTab, row } from "./support/steps.ts";

const PASSWORD = "madeUp4now";

function tool(name: string, description: string, properties: Record<string, unknown> = {}): unknown {
  return { name, description, inputSchema: { type: "object", properties } };
}

const TOOLS = [
  tool("list_tickets", "Returns the open tickets of one customer, the newest first."),
  tool("delete_ticket", "Deletes a ticket and its comments."),
  tool("run_report", "Runs any SQL on the ticket database.", { sql: { type: "string" } }),
];

test.beforeEach(({ app }) => app.open());

test("the table of tools shows effects, filters by them and names their evidence", async ({ app }) => {
  await audit(app, JSON.stringify({ tools: TOOLS }));
  const panel = await openTab(app, "Tools");
  await expect(panel.locator("tbody .effect")).toHaveText(["deletes", "runs code"]);
  await button(panel, /^runs code/).click();
  await expect(panel.locator("tbody .tool-name")).toHaveText(["run_report"]);
  await button(panel, "run_report").click();
  await expect(panel.locator(".tool-detail mark")).toHaveText("sql");
});

test("the score has five areas, and a row says what mending it gains", async ({ app }) => {
  await audit(app, JSON.stringify({ tools: TOOLS }));
  await expect(row(app, "annotations/missing").locator(".row-gain")).toHaveText("+9 points");
  const panel = await openTab(app, "Fixes");
  await expect(panel.locator(".area")).toHaveCount(5);
  await panel.locator('[data-area="hints"]').click();
  await expect(panel.locator(".area-detail .lines li").first()).toContainText("3 tools have no annotations");
});

test("a credential caps the score, and is in no view and no export", async ({ app, page }) => {
  const leaking = tool("count_rows", `Counts the rows in postgres://app:${PASSWORD}@db.example/prod.`);
  await audit(app, JSON.stringify({ tools: [...TOOLS, leaking] }));
  await expect(page.locator(".score")).toContainText("leaks a credential gets at most 49");
  await row(app, "quality/leaked-credential").locator(".fold-head").click();
  await expect(row(app, "quality/leaked-credential").locator("mark")).toHaveText("*".repeat(PASSWORD.length));
  for (const format of ["JSON", "Markdown"]) {
    expect(await download(app, format)).not.toContain(PASSWORD);
  }
  for (const tab of ["Source", "Approval"]) {
    const panel = await openTab(app, tab);
    await expect(panel).toContainText("count_rows");
    await expect(panel).not.toContainText(PASSWORD);
  }
});
