import { expect, test } from "./support/app.ts";
import { catalog, example, NOTES, tool } from "./support/catalogs.ts";
import { audit, button, row, settle } from "./support/steps.ts";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ app }) => app.open());

test("a paste is audited without a button, and clearing it can be undone", async ({ app, page }) => {
  await app.reaches("empty");
  const stream = `event: message\ndata: ${JSON.stringify({ jsonrpc: "2.0", id: 1, result: { tools: NOTES } })}\n\n`;
  await page.evaluate((text) => navigator.clipboard.writeText(text), stream);
  await page.locator("#tools").press("ControlOrMeta+V");
  await app.reaches("done");
  await expect(app.report).toHaveAttribute("data-tools", "3");
  await expect(page.locator("#tools-reading")).toContainText(/event stream.*3 tools/);
  await expect(row(app, "annotations/contradicts-name")).toHaveAttribute("data-severity", "error");

  await button(app, "Clear").click();
  await app.reaches("empty");
  await button(app, "Undo").click();
  await expect(page.locator("#tools")).toHaveValue(stream);
  await app.reaches("done");
});

test("a picked file in UTF-16 is read, and shown as text", async ({ app, page }) => {
  const buffer = Buffer.from(`\uFEFF${catalog(NOTES)}`, "utf16le");
  await page.locator("[data-input=tools] [type=file]").setInputFiles({ name: "tools.json", mimeType: "", buffer });
  await expect(app.report).toHaveAttribute("data-tools", "3");
  await expect(page.locator("#tools")).toHaveValue(catalog(NOTES));
});

test("a dropped file fills the box that it lands on", async ({ app, page }) => {
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "server.json"));
    return transfer;
  }, example("registry/server.json"));
  await page.locator("#server").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#server")).toHaveValue(example("registry/server.json"));
  await expect(app.report.getByRole("heading", { level: 2 })).toContainText("422");
});

test("several files dropped on a box that takes one get a message", async ({ page }) => {
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    for (const name of ["1.json", "2.json"]) transfer.items.add(new File(["[]"], name));
    return transfer;
  });
  await page.locator("#server").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator(".toast")).toContainText("one file");
  await expect(page.locator("#server")).toHaveValue("");
});

test("a refusal names cause and place, keeps the paste, and spares the other inputs", async ({ app, page }) => {
  const cut = catalog(NOTES).slice(0, 700);
  await app.fill("server", example("registry/server.json"));
  await app.fill("tools", cut);
  await app.reaches("error");
  await expect(page.locator("#tools-reading")).toContainText(`Line ${cut.split("\n").length}:`);
  await expect(page.locator("#tools")).toHaveValue(cut);
  await expect(app.report).not.toHaveAttribute("data-tools");
  await expect(app.report.locator("[data-status]")).toHaveAttribute("data-status", "422");
});

test("a server.json in the wrong box is moved on request", async ({ app, page }) => {
  await app.fill("tools", example("registry/server.json"));
  await button(app, "Move it to server.json").click();
  await expect(page.locator("#tools")).toHaveValue("");
  await expect(page.locator("#server")).toHaveValue(example("registry/server.json"));
  await app.reaches("done");
});

test("instructions can be added by themselves", async ({ app, page }) => {
  await audit(app, catalog(NOTES));
  await page.getByText("Add instructions").click();
  await page.locator("#instructions").fill("Keeps notes. ".repeat(400));
  await expect(app.report.locator('[data-rule="instructions/cut"]')).toBeVisible();
});

test("another server's list brings colliding names and the combined cost", async ({ app, page }) => {
  await audit(app, catalog(NOTES));
  await page.getByText("Add your other servers").click();
  await page.locator("#others-0").fill(catalog([tool("get_note", "Plays one note of a scale.")]));
  await expect(app.report.locator('.row[data-rule^="names/"]')).toContainText("get_note");
  await expect(page.locator("#others-1")).toBeVisible();
  await button(app, "server-1").click();
  await app.report.getByRole("tab", { name: "Context cost" }).click();
  await expect(app.report).toContainText("All servers, 4 tools");
});

test("a finding shows its place in the paste", async ({ app, page }) => {
  await audit(app, catalog(NOTES));
  const finding = row(app, "annotations/contradicts-name");
  await finding.getByRole("button").click();
  await button(finding, "Show in paste").first().click();
  await expect(page.locator("#tools")).toBeFocused();
  const before = await page
    .locator("#tools")
    .evaluate((area: HTMLTextAreaElement) => area.value.slice(0, area.selectionEnd));
  expect(before).toMatch(/delete_note(?:(?!archive_note)[\s\S])*"readOnlyHint": true$/);
});

test("a large paste stays out of its box, and can still be read and jumped to", async ({ app, page }) => {
  const many = Array.from({ length: 600 }, (_, index) =>
    tool(`get_page_${index}`, `Returns page ${index} of the book.`),
  );
  await page.evaluate((text) => navigator.clipboard.writeText(text), catalog([...many, ...NOTES]));
  await page.locator("#tools").press("ControlOrMeta+V");
  await expect(app.report).toHaveAttribute("data-tools", "603");
  await expect(page.locator("#tools")).toHaveValue("");
  await expect(page.locator(".source")).toContainText("get_page_0");

  await page.locator("#tools").press("x");
  const finding = row(app, "annotations/contradicts-name");
  await finding.getByRole("button").click();
  await button(finding, "Show in paste").first().click();
  await expect(page.locator(".source mark")).toHaveText("true");
  await expect(page.locator(".source mark")).toBeInViewport();
});

test("of inputs in quick succession, the last is the one shown", async ({ app }) => {
  for (const count of [3, 1, 2]) await app.fill("tools", catalog(NOTES.slice(0, count)));
  await app.reaches("done");
  expect(await app.report.getAttribute("data-tools")).toBe("2");
});

test("a large paste is replaced by Ctrl+V anywhere in its box", async ({ app, page }) => {
  await audit(app, catalog(NOTES) + " ".repeat(100_000));
  await page.evaluate((text) => navigator.clipboard.writeText(text), catalog(NOTES.slice(1)));
  await page.locator("[data-input=tools] .source").click();
  await page.keyboard.press("ControlOrMeta+V");
  await expect(app.report).toHaveAttribute("data-tools", "2");
});

test("the empty page takes Ctrl+V without a click into the box", async ({ app, page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), catalog(NOTES));
  await page.keyboard.press("ControlOrMeta+V");
  await expect(app.report).toHaveAttribute("data-tools", "3");
});

test("files dropped anywhere on the page go to the boxes that their names suggest", async ({ page }) => {
  const files = { "notes.json": catalog(NOTES), "server.json": example("registry/server.json") };
  const dataTransfer = await page.evaluateHandle((all) => {
    const transfer = new DataTransfer();
    for (const [name, text] of Object.entries(all)) transfer.items.add(new File([text], name));
    return transfer;
  }, files);
  await page.locator("h1").dispatchEvent("dragover", { dataTransfer });
  await expect(page.getByText("Drop the file anywhere")).toBeVisible();
  await page.locator("h1").dispatchEvent("drop", { dataTransfer });
  await expect(page.locator("#tools")).toHaveValue(files["notes.json"]);
  await expect(page.locator("#server")).toHaveValue(files["server.json"]);
  await expect(page.getByText("Drop the file anywhere")).toBeHidden();
});

test("a slow file does not overwrite what was pasted after it", async ({ app, page }) => {
  const reading = await page.evaluateHandle(() => {
    const gate = new EventTarget();
    const opened = new Promise((resolve) => gate.addEventListener("open", resolve));
    const read = Blob.prototype.arrayBuffer;
    Blob.prototype.arrayBuffer = function (this: Blob) {
      return opened.then(() => read.call(this));
    };
    return gate;
  });
  const buffer = Buffer.from(catalog(NOTES));
  await page.locator("[data-input=tools] [type=file]").setInputFiles({ name: "old.json", mimeType: "", buffer });
  await audit(app, catalog(NOTES.slice(1)));
  await reading.evaluate((gate) => gate.dispatchEvent(new Event("open")));
  await settle(app);
  await expect(page.locator("#tools")).toHaveValue(catalog(NOTES.slice(1)));
});
