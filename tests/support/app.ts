import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { DIST, Site } from "./site.ts";

export type Build = "site" | "single-file";
export type Options = { build: Build };
export type Box = "tools" | "instructions" | `others-${number}` | "approved" | "server" | "package";

export function addressOf(build: Build, site: Site): string {
  return build === "site" ? site.url : new URL("lupe.html", DIST).href;
}

/** Runs in the browser. */
export function fillBox({ box, text }: { box: Box; text: string }): void {
  const area = document.querySelector<HTMLTextAreaElement>(`textarea#${box}`);
  if (area === null) throw new Error(`The page has no textarea#${box}.`);
  area.value = text;
  area.dispatchEvent(new Event("input", { bubbles: true }));
}

/** Lupe in one of its two builds. */
export class App {
  readonly report: Locator;
  /** Every console message and uncaught error of the page and its workers, policy violations among them. */
  readonly console: string[] = [];
  /** Every address that the page or a worker asked for, but for blob: and data:, which stay in the tab. */
  readonly requests: string[] = [];

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.report = page.locator("#report");
    page.on("console", (message) => this.console.push(message.text()));
    page.on("pageerror", (error) => this.console.push(String(error)));
    page.context().on("request", (request) => {
      if (!/^(blob|data):/.test(request.url())) this.requests.push(request.url());
    });
  }

  /** Returns when the page is mounted and its worker has started, after which nothing more is loaded. */
  async open(query = ""): Promise<void> {
    await Promise.all([this.page.waitForEvent("worker"), this.page.goto(this.url + query)]);
    await expect(this.page.locator("#boot")).toHaveCount(0);
  }

  async fill(box: Box, text: string): Promise<void> {
    await this.page.evaluate(fillBox, { box, text });
  }

  async reaches(state: "empty" | "working" | "done" | "error"): Promise<void> {
    await expect(this.report).toHaveAttribute("data-state", state);
  }
}

export const test = base.extend<Options & { site: Site; app: App }>({
  build: ["site", { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's dependencies from this pattern.
  site: async ({}, use) => {
    const site = await Site.start();
    await use(site);
    site.stop();
  },
  app: async ({ page, build, site }, use) => {
    await use(new App(page, addressOf(build, site)));
  },
});

export { expect };
