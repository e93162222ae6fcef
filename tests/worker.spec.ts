import type { Page } from "@playwright/test";
import { expect, test } from "./support/app.ts";

/** A second engine beside the page's own, so that these tests need not know what the page sends. */
async function startEngine(page: Page) {
  const handle = await page.evaluateHandle(() => {
    const events: string[] = [];
    return { events, engine: lupeHost.startEngine((event) => events.push(event.kind)) };
  });
  const lastEvent = expect.poll(() => handle.evaluate(({ events }) => events.at(-1)));
  return { handle, lastEvent };
}

test("a worker out of memory dies without a word of the paste, and restarts without a request", async ({
  app,
  page,
}) => {
  await app.open();
  const loaded = [...app.requests];
  const [worker, { handle, lastEvent }] = await Promise.all([page.waitForEvent("worker"), startEngine(page)]);
  await lastEvent.toBe("ready");

  await worker.evaluate(() => {
    const PAGES_IN_4_GB = 65_536;
    engineMemory.grow(PAGES_IN_4_GB - engineMemory.grow(0));
  });
  await handle.evaluate(({ engine }) => engine.send(new Uint8Array(), "confidential ".repeat(2_000_000)));
  await lastEvent.toBe("died");

  await handle.evaluate(({ engine }) => engine.restart());
  await lastEvent.toBe("ready");
  expect(app.requests).toEqual(loaded);
  expect(app.console.join()).not.toContain("confidential");
});

test("an engine that failed to download says so, and a restart tries again", async ({ app, build, page }) => {
  test.skip(build !== "site", "the single file loads nothing");
  await page.route("**/engine-*.wasm.xz", (route) => route.fulfill({ status: 503 }));
  await page.goto(app.url);
  await expect(page.locator("#boot")).toHaveCount(0);
  const { handle, lastEvent } = await startEngine(page);
  await lastEvent.toBe("load-failed");

  await page.unrouteAll();
  await handle.evaluate(({ engine }) => engine.restart());
  await lastEvent.toBe("ready");
});
