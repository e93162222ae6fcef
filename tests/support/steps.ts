// What a user does, in the page's English words.

import { readFile } from "node:fs/promises";
import type { Locator } from "@playwright/test";
import { type App, type Box, expect } from "./app.ts";

export async function audit(app: App, text: string, box: Box = "tools"): Promise<void> {
  await app.fill(box, text);
  await app.reaches("done");
}

/** As in a new tab: what the browser remembers is there, and the work of this tab is not. */
export async function openAfresh(app: App): Promise<void> {
  await app.page.evaluate(() => {
    sessionStorage.clear();
    // The page would save its work again as it is left.
    Storage.prototype.setItem = () => {};
  });
  await app.open();
}

export function button(within: App | Locator, name: string | RegExp): Locator {
  return ("page" in within && "url" in within ? within.page : within).getByRole("button", { name, exact: true });
}

export function row(app: App, rule: string): Locator {
  return app.report.locator(`[data-rule="${rule}"]`);
}

export async function openTab(app: App, name: string): Promise<Locator> {
  await app.report.getByRole("tab", { name }).click();
  return app.report.getByRole("tabpanel");
}

/** Opens the menu of exports, if the button of this name is in there. */
export async function reach(app: App, name: string): Promise<Locator> {
  const menu = app.report.locator(".menu", { has: app.page.getByText(name, { exact: true }) });
  if ((await menu.count()) > 0) await menu.locator("> button").click();
  return button(app, name);
}

export async function download(app: App, name: string): Promise<string> {
  const control = await reach(app, name);
  const [file] = await Promise.all([app.page.waitForEvent("download"), control.click()]);
  return readFile(await file.path(), "utf8");
}

/** Presses Print and, in place of the browser's dialog, returns the text that the page has laid out. */
export async function print(app: App): Promise<string> {
  const printed = await app.page.evaluateHandle(() => ({
    text: new Promise<string>((done) => {
      window.print = () => done(document.getElementById("report")?.textContent ?? "");
    }),
  }));
  await (await reach(app, "Print")).click();
  return printed.evaluate(({ text }) => text);
}

/** Returns once the worker has answered all that the page asked, which shows in a result that holds still. */
export async function settle(app: App): Promise<void> {
  let last = "";
  const isStill = async () => {
    const before = last;
    last = await app.page.locator("#app").innerHTML();
    return before === last;
  };
  await expect.poll(isStill, { intervals: [150] }).toBe(true);
}

/** Calls `look` on every tab of the result, with every row open. */
export async function tour(app: App, look: (tab: string) => Promise<void>): Promise<void> {
  for (const tab of await app.report.getByRole("tab").all()) {
    await tab.click();
    const closed = app.report.locator('[role=tabpanel] [aria-expanded="false"]:visible');
    for (await settle(app); (await closed.count()) > 0; await settle(app)) {
      await closed.evaluateAll((rows: HTMLElement[]) => {
        for (const each of rows) each.click();
      });
    }
    await look(await tab.innerText());
  }
}
