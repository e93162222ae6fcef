import { expect, test } from "./support/app.ts";

/** Runs in the browser. `no-cors`, so that only the policy can refuse it. */
async function tryToFetch(url: string): Promise<string> {
  return fetch(url, { mode: "no-cors" }).then(
    () => "sent",
    () => "refused",
  );
}

test("the policy names no origin and allows only hashed code", async ({ app, build, page }) => {
  await app.open();
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").first().getAttribute("content");
  expect(policy?.replaceAll(/'sha256-[\w+/]+='/g, "HASH").split("; ")).toEqual([
    "default-src 'none'",
    "script-src HASH 'wasm-unsafe-eval'",
    "style-src HASH",
    "img-src data:",
    "worker-src blob:",
    build === "site" ? "connect-src 'self'" : "connect-src 'none'",
    "form-action 'none'",
    "base-uri 'none'",
  ]);
});

test("once loaded, neither the page nor its worker can connect, even to their own host", async ({
  app,
  page,
  site,
}) => {
  await page.goto(`${site.url}notices.txt`);
  expect(await page.evaluate(tryToFetch, `${site.url}without-policy`)).toBe("sent");

  await app.open();
  const [worker] = page.workers();
  expect(await page.evaluate(tryToFetch, `${site.url}probe-page`)).toBe("refused");
  expect(await worker?.evaluate(tryToFetch, `${site.url}probe-worker`)).toBe("refused");
  expect(site.requests.filter((path) => path.includes("probe"))).toEqual([]);
});

test("markup that got into the page could run no script and load no image", async ({ app, page, site }) => {
  await app.open();
  await page.evaluate(async (url) => {
    document.body.append(Object.assign(document.createElement("script"), { text: "document.title = 'ran'" }));
    await new Promise((onerror) => Object.assign(new Image(), { onerror, src: url }));
  }, `${site.url}probe-image`);
  await expect(page).not.toHaveTitle("ran");
  expect(site.requests.filter((path) => path.includes("probe"))).toEqual([]);
});
