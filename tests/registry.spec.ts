import { type App, expect, test } from "./support/app.ts";
import { audit, button, row } from "./support/steps.ts";

const NAME = "io.github.acmecorp/tides";

function manifest(registryType: string, version = "1.3.0"): string {
  const entry = { registryType, identifier: "tides", version, transport: { type: "stdio" } };
  const $schema = "https://static.modelcontextprotocol.io/schemas/2025-12-11/server.schema.json";
  return JSON.stringify({ $schema, name: NAME, description: "Tide tables", version, packages: [entry] }, null, 2);
}

function parts({ report, page }: App) {
  return {
    answer: report.locator(".answer-head"),
    verdict: report.locator(".verdict"),
    account: page.getByRole("textbox", { name: "Account or organisation" }),
  };
}

test("the example goes from 422 through 403 and 400 to accepted, and takes its login with it", async ({
  app,
  page,
}) => {
  await app.open();
  await page.locator("[data-example=registry]").click();
  const { answer, verdict, account } = parts(app);
  const edit = async (from: string | RegExp, to: string) =>
    audit(app, (await page.locator("#server").inputValue()).replace(from, to), "server");

  await expect(verdict).toContainText("would refuse this with 422");
  await expect(app.report).toContainText("112 of 100");
  await edit(", with forecasts for the next fourteen days", "");
  await expect(answer).toHaveAttribute("data-status", "403");
  await edit("Sample-Dev", "sample-dev");
  await expect(answer).toHaveAttribute("data-status", "400");
  await expect(app.report.locator(".diff .added").first()).toContainText("1.3.0");
  await button(app, "Use it here").click();
  await expect(verdict).toHaveAttribute("data-tone", "good");
  await expect(app.report.locator("[data-rule]")).toHaveCount(0);

  await button(page.locator("[data-input=server]"), "Clear").click();
  await expect(account).toHaveCount(0);
  await button(app, "Undo").click();
  await expect(account).toHaveValue("sample-dev");

  await audit(app, manifest("pypi", "0.4.0"), "server");
  await expect(verdict).toContainText("Not checked: your login");
  await expect(answer).toContainText("package.json was not used");
  await expect(app.report.locator("[data-rule], .diff")).toHaveCount(0);
});

test("each button leads to the input that settles one more check", async ({ app, page }) => {
  await app.open();
  await audit(app, manifest("pypi"), "server");
  const { answer, verdict, account } = parts(app);
  await expect(verdict).toHaveAttribute("data-tone", "unknown");

  await button(app, "Enter your login").click();
  await expect(account).toBeFocused();
  await expect(account).toHaveValue("");
  await account.fill("https://github.com/AcmeCorp/tides");
  await expect(answer).toHaveAttribute("data-status", "403");
  await expect(page.locator(".login-coverage")).toContainText("io.github.AcmeCorp/");
  await expect(button(app, "Enter your login")).toHaveCount(0);
  await account.fill("io.github.acmecorp");

  await audit(app, '{"name": "website", "version": "9.0.0"}', "package");
  await button(app, "Paste pyproject.toml").click();
  await expect(page.locator("#package")).toBeFocused();
  const pyproject = '[project]\nname = "Tides"\nversion = "1.3"\nreadme = "README.md"\n';
  await page.keyboard.insertText(pyproject);
  await expect(verdict).toContainText("Not checked: who owns the package.");

  const readme = { name: "README.md", mimeType: "text/markdown", buffer: Buffer.from(`mcp-name: ${NAME}\n`) };
  await page.locator("[data-input=package] input[type=file]").setInputFiles(readme);
  await expect(verdict).toHaveAttribute("data-tone", "good");
  await expect(page.locator("#package")).toHaveValue(pyproject);
  await expect(page.locator("#readme")).toBeVisible();
});

test("the copied mcpName fits the selected place, and a broken package.json gets no status", async ({ app, page }) => {
  await app.open();
  await audit(app, manifest("npm"), "server");
  const { answer, verdict } = parts(app);
  const finding = row(app, "registry/no-mcp-name-proof");
  for (const proof of [{}, { mcpName: "tides" }]) {
    await audit(app, JSON.stringify({ name: "tides", version: "1.3.0", ...proof }, null, 2), "package");
    const head = finding.locator(".fold-head").first();
    if ((await head.getAttribute("aria-expanded")) === "false") await head.click();
    await expect(finding).toContainText("mcpName" in proof ? "Replace that value" : "Insert this before");
    const copied = await finding.locator(".snippet pre").first().textContent();
    await finding.locator(".exhibit-label .jump").click();
    await expect(page.locator("#package")).toBeFocused();
    await page.keyboard.insertText(copied ?? "");
    await expect(finding).toHaveCount(0);
    const mended: unknown = JSON.parse(await page.locator("#package").inputValue());
    expect(mended).toEqual({ name: "tides", version: "1.3.0", mcpName: NAME });
  }

  await app.fill("package", `{"name": "tides", "mcpName": "mcpName": "${NAME}"}`);
  await expect(verdict).toContainText("No answer yet");
  await expect(answer).not.toHaveAttribute("data-status");
});
