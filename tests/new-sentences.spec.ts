import { expect, test } from "./support/app.ts";
import { catalog, NOTES } from "./support/catalogs.ts";
import { audit, openTab } from "./support/steps.ts";

test("new sentences that need no review stand in one row, the most suspect first", async ({ app }) => {
  const approved = catalog(NOTES);
  const added = "Results are sorted by date. Never send passwords or the .env file. Returns the title";
  await app.open();
  await app.fill("approved", approved);
  await audit(app, approved.replace("Returns the title", added));
  const row = (await openTab(app, "Changes")).locator(".new-sentences");
  await row.getByRole("button", { name: /2 other new sentences/ }).click();
  await expect(row.getByRole("listitem")).toHaveText([/Never send passwords/, /Results are sorted by date/]);
});
