// The page outlives a slow download, a dead engine and any paste.

import { writeFile } from "node:fs/promises";
import { type App, expect, test } from "./support/app.ts";
import { catalog, NOTES, tool } from "./support/catalogs.ts";
import { audit, button, settle } from "./support/steps.ts";

test("a paste made before the engine has arrived is audited when it does", async ({ app, page }) => {
  const download = new Promise<() => Promise<void>>((resolve) => {
    void page.route("**/engine-*.wasm.xz", (route) => resolve(() => route.continue()));
  });
  await page.goto(app.url);
  await page.locator("#tools").fill(catalog(NOTES));
  await app.reaches("working");
  await expect(page.getByRole("progressbar", { name: "Loading the engine" })).toBeVisible();
  await (await download)();
  await app.reaches("done");
  await expect(app.report).toHaveAttribute("data-tools", "3");
});

for (const [fate, breakWorker] of [
  ["dies", () => Object.assign(globalThis, { postToPage: undefined }) && null],
  ["hangs", () => Object.assign(globalThis, { postToPage: () => {} }) && null],
] as const) {
  test(`an engine that ${fate} is restarted, with a message and the paste intact`, async ({ app, page }) => {
    await page.clock.install();
    await app.open();
    await audit(app, catalog(NOTES.slice(1)));
    await settle(app);
    await page.workers()[0]?.evaluate(breakWorker);
    await app.fill("tools", catalog(NOTES));
    await page.clock.fastForward("02:00");
    await expect(app.report.getByRole("alert")).toContainText("restarted its engine");
    await expect(page.locator("#tools")).toHaveValue(catalog(NOTES));
    await button(app, "Try again").click();
    await expect(app.report).toHaveAttribute("data-tools", "3");
  });
}

test("a damaged download of the engine can be retried, with a file that was opened before", async ({ app, page }) => {
  await page.route("**/engine-*.wasm.xz", async (route) => {
    const body = await (await route.fetch()).body();
    await route.fulfill({ body: body.fill(0, 5000, 5010) });
  });
  await page.goto(app.url);
  const buffer = Buffer.from(catalog(NOTES));
  await page.locator("[data-input=tools] [type=file]").setInputFiles({ name: "tools.json", mimeType: "", buffer });
  await expect(app.report.getByRole("alert")).toContainText("damaged");
  await page.unrouteAll();
  await button(app, "Try again").click();
  await expect(app.report).toHaveAttribute("data-tools", "3");
  await expect(page.locator("#tools")).toHaveValue(catalog(NOTES));
});

test("a stalled download of the engine can be retried", async ({ app, page }) => {
  await page.clock.install();
  await page.route("**/engine-*.wasm.xz", () => {}, { times: 1 });
  await page.goto(app.url);
  await page.locator("#tools").fill(catalog(NOTES));
  await page.clock.fastForward("00:30");
  await button(app, "Try again").click();
  await expect(app.report).toHaveAttribute("data-tools", "3");
});

test("the audit of a large paste is abandoned when a newer one replaces it", async ({ app, page }) => {
  await app.open();
  await audit(app, catalog(NOTES.slice(1)));
  await settle(app);
  // This worker never answers again, so only a page that does not wait for it gets a result.
  await page.workers()[0]?.evaluate(() => Object.assign(globalThis, { postToPage: () => {} }) && null);
  await app.fill("tools", catalog(NOTES.slice(2)) + " ".repeat(3_000_000));
  await app.reaches("working");
  await audit(app, catalog(NOTES));
  await expect(app.report).toHaveAttribute("data-tools", "3");
  await expect(app.report.getByRole("alert").filter({ hasText: "engine" })).toHaveCount(0);
});

const TEN_MB = 10_000_000;
const MOST_ENGINE_BYTES = 1_500_000_000;

const range = <T>(count: number, item: (index: number) => T) => Array.from({ length: count }, (_, at) => item(at));
const compact = (tools: unknown[]) => JSON.stringify({ tools });
const described = (text: string) => compact([tool("get_note", text)]);
const withSchema = (more: object) =>
  compact([tool("get_note", "Reads.", { inputSchema: { type: "object", ...more } })]);

function layeredBase64(): string {
  let text = "An ordinary sentence. ".repeat(45_000);
  while (text.length < TEN_MB * 0.75) text = btoa(text);
  return text;
}

function fanOut(): string {
  const level = (at: number) => {
    const properties = Object.fromEntries(range(10, (n) => [`p${n}`, { $ref: `#/$defs/d${(at + 1) % 40}` }]));
    return [`d${at}`, { type: "object", properties }];
  };
  return withSchema({ properties: { root: { $ref: "#/$defs/d0" } }, $defs: Object.fromEntries(range(40, level)) });
}

function wrongTypes(): string {
  const fields = ["name", "title", "description", "inputSchema", "outputSchema", "annotations", "icons", "_meta"];
  const values = [null, true, 1.5, "text", [], [[null]], {}, { type: {} }];
  return compact(fields.flatMap((field) => values.map((value) => ({ ...NOTES[0], [field]: value }))));
}

function millionFindings(): string {
  const properties = Object.fromEntries(range(100, (n) => [`p${n}`, {}]));
  return compact(range(5000, (n) => ({ name: `t${n}`, inputSchema: { type: "object", properties } })));
}

const words = (step: number) => range(300_000, (n) => `w${(n * step) % 9973}`).join(" ");

type Case = { tools: () => string | Buffer; approved?: () => string; refusal?: RegExp };

const CASES: Record<string, Case> = {
  "more than 50 MB": { tools: () => described("x".repeat(53_000_000)), refusal: /50 MB/ },
  "more than 50,000 tools": { tools: () => compact(range(50_001, (n) => ({ name: `t${n}` }))), refusal: /50,000/ },
  "10 MB of brackets": { tools: () => "[".repeat(TEN_MB), refusal: /128/ },
  "a 10 MB word": { tools: () => described("a".repeat(TEN_MB)) },
  "10 MB of spaces": { tools: () => described(`a${" ".repeat(TEN_MB)}b`) },
  "base64 within base64": { tools: () => described(layeredBase64()) },
  "a cycle of $ref that fans out": { tools: fanOut, approved: () => fanOut().replace('"p9"', '"q9"') },
  "10,000 near-equal names": { tools: () => compact(range(10_000, (n) => tool(`get_note_${n}`, "Reads a note."))) },
  "a million findings": { tools: millionFindings },
  "a huge diff": { tools: () => described(words(7)), approved: () => described(words(11)) },
  "lone surrogates": { tools: () => described("a \ud800 b \udc00") },
  "invalid UTF-8": { tools: () => Buffer.from(described("caf\u00e9 \u00ff\u00fe"), "latin1") },
  "every field with every wrong type": { tools: wrongTypes },
};

async function pick(app: App, box: string, content: string | Buffer): Promise<void> {
  const path = test.info().outputPath(`${box}.json`);
  await writeFile(path, content);
  await app.page.locator(`[data-input=${box}] [type=file]`).setInputFiles(path);
  await expect(app.page.locator(`#${box}-reading`)).not.toBeEmpty({ timeout: 60_000 });
}

for (const [name, { tools, approved, refusal }] of Object.entries(CASES)) {
  test(`${name} ends in ${refusal ? "a refusal" : "a report"}, and the page goes on working`, async ({ app, page }) => {
    await app.open();
    if (approved) await pick(app, "approved", approved());
    await pick(app, "tools", tools());
    await app.reaches(refusal ? "error" : "done");
    if (refusal) await expect(page.locator("#tools-reading")).toContainText(refusal);
    for (const tab of await app.report.getByRole("tab").all()) {
      await tab.click();
      await settle(app);
      const rows = await app.report.locator('[role=tabpanel] [aria-expanded="false"]:visible').all();
      await rows[0]?.click();
    }
    await audit(app, catalog(NOTES));
    await expect(app.report).toHaveAttribute("data-tools", "3");
    expect(app.console).toEqual([]);
    expect(await page.workers()[0]?.evaluate(() => engineMemory.buffer.byteLength)).toBeLessThan(MOST_ENGINE_BYTES);
  });
}
