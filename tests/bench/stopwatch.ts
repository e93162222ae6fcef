import type { Page } from "@playwright/test";
import type { App, Box } from "../support/app.ts";

export type Timing = { audit: number; drawn: number };

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export async function jsonParseTime(page: Page, text: string): Promise<number> {
  const times = await page.evaluate((json) => {
    return Array.from({ length: 9 }, () => {
      const start = performance.now();
      JSON.parse(json);
      return performance.now() - start;
    });
  }, text);
  return median(times);
}

/** Puts `text` on the clipboard and the cursor in an emptied box. */
export async function preparePaste(app: App, box: Box, text: string): Promise<void> {
  await app.fill(box, "");
  await app.reaches(box === "tools" ? "empty" : "done");
  await offerPaste(app, box, text);
}

/** Puts `text` on the clipboard, and selects whatever the box holds. */
export async function offerPaste(app: App, box: Box, text: string): Promise<void> {
  await app.page.evaluate((clip) => navigator.clipboard.writeText(clip), text);
  await app.page.locator(`textarea#${box}`).focus();
  await app.page.keyboard.press("ControlOrMeta+A");
}

/** Presses the paste key, and times the page from the browser's paste event to the frame that shows the result. */
export async function timePaste(app: App): Promise<Timing> {
  const watch = await app.page.evaluateHandle(() => {
    const frame = () => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)));
    async function time(): Promise<Timing> {
      const start = await new Promise<number>((pasted) => {
        addEventListener("paste", () => pasted(performance.now()), { capture: true, once: true });
      });
      const audits = () => performance.getEntriesByName("audit").filter((entry) => entry.startTime >= start);
      const state = () => document.getElementById("report")?.dataset.state;
      do {
        await frame();
        if (state() === "error") throw new Error("The page refused the catalog.");
      } while (state() !== "done" || audits().length === 0);
      return { audit: audits().reduce((sum, entry) => sum + entry.duration, 0), drawn: performance.now() - start };
    }
    return { timing: time() };
  });
  await app.page.keyboard.press("ControlOrMeta+V");
  return watch.evaluate(({ timing }) => timing);
}

/** The longest main-thread task during `action`, or 0 if none reached the 50 ms from which browsers report them. */
export async function longestTask(page: Page, action: () => Promise<void>): Promise<number> {
  const durations = await page.evaluateHandle(() => {
    const seen: number[] = [];
    const observer = new PerformanceObserver((list) => seen.push(...list.getEntries().map((task) => task.duration)));
    observer.observe({ type: "longtask" });
    return seen;
  });
  await action();
  await page.waitForTimeout(1000);
  return durations.evaluate((seen) => Math.max(0, ...seen));
}

export async function peakEngineBytes(page: Page): Promise<number> {
  const [worker] = page.workers();
  if (worker === undefined) throw new Error("The page has no worker.");
  return worker.evaluate(() => engineMemory.buffer.byteLength);
}
