// Playwright drives only its own patched Firefox, so here it is just the runner and Puppeteer speaks WebDriver BiDi.

import { launch, type Page } from "puppeteer-core";
import { addressOf, type Box, test as base, expect, fillBox } from "../support/app.ts";

const test = base.extend<{ firefox: Page }>({
  firefox: async ({ build, site }, use) => {
    const browser = await launch({ browser: "firefox", executablePath: process.env.LUPE_FIREFOX, timeout: 90_000 });
    try {
      const page = await browser.newPage();
      await page.goto(addressOf(build, site));
      await page.waitForSelector("textarea#tools");
      await use(page);
    } finally {
      await browser.close();
    }
  },
});

async function fill(page: Page, box: Box, value: unknown): Promise<void> {
  await page.evaluate(fillBox, { box, text: JSON.stringify(value, null, 2) });
}

async function expectFinding(page: Page, rulePrefix: string): Promise<void> {
  const rules = () =>
    page.$$eval("#report[data-state=done] [data-rule]", (rows) => rows.map((row) => row.getAttribute("data-rule")));
  await expect.poll(rules).toContainEqual(expect.stringMatching(`^${rulePrefix}`));
}

function catalog(name: string, readOnlyHint: boolean) {
  const description = "Works on one note of the signed-in user.";
  return { tools: [{ name, description, inputSchema: { type: "object" }, annotations: { readOnlyHint } }] };
}

for (const build of ["site", "single-file"] as const) {
  test.describe(build, () => {
    test.use({ build });

    test("starts its engine and then connects to nothing", async ({ firefox, site }) => {
      const outcome = await firefox.evaluate(
        () => new Promise((settle) => lupeHost.startEngine(({ kind }) => kind === "loading" || settle(kind))),
      );
      expect(outcome).toBe("ready");
      await firefox.evaluate((url) => fetch(url, { mode: "no-cors" }).then(String, String), `${site.url}probe`);
      expect(site.requests.filter((path) => path.includes("probe"))).toEqual([]);
    });

    test("audits a catalog", async ({ firefox }) => {
      await fill(firefox, "tools", catalog("delete_note", true));
      await expectFinding(firefox, "annotations/contradicts-name");
    });

    test("compares with an approved catalog", async ({ firefox }) => {
      await fill(firefox, "tools", catalog("get_note", false));
      await fill(firefox, "approved", catalog("get_note", true));
      await expectFinding(firefox, "drift/");
    });

    test("checks a server.json", async ({ firefox }) => {
      await fill(firefox, "server", { name: "no-namespace", description: "Keeps notes.", version: "^1.0.0" });
      await expectFinding(firefox, "registry/");
    });
  });
}
