// Prints figures beside their targets. A missed target does not fail the run, since a busy machine can cause one.

import { cpus } from "node:os";
import { type App, type Box, expect, test } from "../support/app.ts";
import { openAfresh } from "../support/steps.ts";
import { catalogText, earlierVersion, generatedTools, realTools, type Tool } from "./catalogs.ts";
import {
  jsonParseTime,
  longestTask,
  median,
  offerPaste,
  peakEngineBytes,
  preparePaste,
  type Timing,
  timePaste,
} from "./stopwatch.ts";

const WARM_UP_ROUNDS = 2;
const ROUNDS = 5;

const table: string[] = [];
const ms = (time: number) => `${time.toFixed(1)} ms`;
const mb = (bytes: number) => `${(bytes / 1e6).toFixed(1)} MB`;

function row(what: string, measured: string, target: string, met: boolean): void {
  table.push(`| ${what} | ${measured} | ≤ ${target} | ${met ? "yes" : "NO"} |`);
}

function ratioRow(what: string, time: number, base: number, limit: number): void {
  const times = (ratio: number) => `${ratio.toFixed(ratio < 1 ? 2 : 1)} ×`;
  row(what, `${ms(time)} / ${ms(base)} = ${times(time / base)}`, times(limit), time <= limit * base);
}

async function medianPaste(app: App, box: Box, tools: Tool[]): Promise<Timing> {
  const timings: Timing[] = [];
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    await preparePaste(app, box, catalogText(tools, round));
    timings.push(await timePaste(app));
    await expect(app.report).toHaveAttribute("data-tools", String(tools.length));
  }
  const warm = timings.slice(WARM_UP_ROUNDS);
  return { audit: median(warm.map(({ audit }) => audit)), drawn: median(warm.map(({ drawn }) => drawn)) };
}

/** Pastes over the list that is in the box, as an author does after an edit. */
async function auditAgain(app: App, tools: Tool[]): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const edit = (tool: Tool) => ({ ...tool, description: `Revision ${round}. ${tool.description}` });
    await offerPaste(
      app,
      "tools",
      catalogText(
        tools.map((tool, at) => (at === 0 ? edit(tool) : tool)),
        0,
      ),
    );
    times.push((await timePaste(app)).audit);
  }
  return median(times);
}

async function againstJsonParse(app: App, kind: string, tools: Tool[]): Promise<void> {
  const text = catalogText(tools, 0);
  const catalog = `1,000 ${kind} tools (${mb(Buffer.byteLength(text))})`;
  const { audit, drawn } = await medianPaste(app, "tools", tools);
  const parse = await jsonParseTime(app.page, text);
  ratioRow(`Audit of ${catalog} / JSON.parse`, audit, parse, 20);
  ratioRow(`Paste to drawn result, ${catalog} / JSON.parse`, drawn, parse, 24);
  ratioRow(`Audit again with one tool changed, ${catalog} / first audit`, await auditAgain(app, tools), audit, 1 / 3);
}

async function auditAndComparison(app: App, count: number): Promise<{ audit: number; comparison: number }> {
  const tools = generatedTools(count);
  await openAfresh(app);
  const { audit } = await medianPaste(app, "tools", tools);
  return { audit, comparison: (await medianPaste(app, "approved", earlierVersion(tools))).audit };
}

test.afterAll(({ browser }) => {
  console.log(`\nChromium ${browser.version()}, ${cpus().length} × ${cpus()[0]?.model}; medians of ${ROUNDS} pastes\n`);
  console.log(["| | Measured | Target | Met |", "|---|---|---|---|", ...table, ""].join("\n"));
});

test("1,000 real tools", async ({ app }) => {
  const folder = process.env.LUPE_CATALOGS ?? "";
  test.skip(folder === "", "no folder of catalogs was given");
  await app.open();
  await againstJsonParse(app, "real", realTools(folder, 1000));
});

test("1,000 generated tools", async ({ app }) => {
  await app.open();
  await againstJsonParse(app, "generated", generatedTools(1000));
});

test("10,000 tools against 1,000", async ({ app }) => {
  await app.open();
  const small = await auditAndComparison(app, 1000);
  const large = await auditAndComparison(app, 10_000);
  ratioRow("Audit, 10,000 tools / 1,000", large.audit, small.audit, 12);
  ratioRow("Comparison, 10,000 tools / 1,000", large.comparison, small.comparison, 12);
});

test("memory and main thread at 10,000 tools", async ({ app, page }) => {
  const text = catalogText(generatedTools(10_000), 0);
  await app.open();
  await preparePaste(app, "tools", text);
  const longest = await longestTask(page, async () => {
    await timePaste(app);
    await expect(app.report).toHaveAttribute("data-tools", "10000");
    await app.report.locator("[data-rule]").first().hover();
    for (let turn = 0; turn < 30; turn++) await page.mouse.wheel(0, 600);
    await app.report.locator("input[type=search]").first().pressSequentially("get_open", { delay: 100 });
  });
  const parse = await jsonParseTime(page, text);
  const what = "Longest task while pasting, scrolling and filtering 10,000 tools / JSON.parse";
  if (longest > 0) ratioRow(what, longest, parse, 3);
  else row(what, `under 50 ms / ${ms(parse)}`, "3 ×", 50 <= 3 * parse);

  const [peak, input] = [await peakEngineBytes(page), Buffer.byteLength(text)];
  const allowed = 40e6 + 15 * input;
  row(`Peak wasm memory at 10,000 tools (${mb(input)})`, mb(peak), mb(allowed), peak <= allowed);
});
