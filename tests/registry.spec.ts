import { expect, test } from "./support/app.ts";
import { audit, button } from "./support/steps.ts";

test("the example goes from 422 through 403 and 400 to accepted", async ({ app, page }) => {
  await app.open();
  await page.locator("[data-example=registry]").click();
  const answer = app.report.locator("[data-status]");
  const edit = async (from: string | RegExp, to: string) =>
    audit(app, (await page.locator("#server").inputValue()).replace(from, to), "server");

  await expect(app.report.getByRole("heading", { level: 2 })).toContainText("would refuse this with 422");
  await expect(app.report).toContainText("112 of 100");
  await edit(", with forecasts for the next fourteen days", "");
  await expect(answer).toHaveAttribute("data-status", "403");
  await edit("Sample-Dev", "sample-dev");
  await expect(answer).toHaveAttribute("data-status", "400");
  await expect(app.report.locator(".diff .added").first()).toContainText("1.3.0");
  await button(app, "Put it in the box").click();
  await expect(answer).toHaveAttribute("data-status", "200");
  await expect(app.report.locator("[data-rule]")).toHaveCount(0);
  await expect(app.report).toContainText("What cannot be known offline");

  await page.getByRole("textbox", { name: "Account or organisation" }).fill("someone-else");
  await expect(answer).toHaveAttribute("data-status", "403");
});
