// Long exports and loads show their progress, can be cancelled, and give what the engine module gives.
import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { openLab } from "../../dist/engine.mjs";
import { button, call, openPage } from "../support/browser.mjs";
import { frameOf } from "../support/figures.mjs";
import { digitTable } from "../support/large_tables.mjs";
import { workbookOf } from "../support/workbooks.mjs";

async function pageWithTable(t) {
  const page = await openPage(t, "scene=network&show=header,loss", { viewport: { width: 760, height: 600 } });
  await call(page, "loadTable", `${digitTable(20_000, 40)}`);
  return page;
}

async function saved(page, name) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
  return readFile(await download.path(), "utf8");
}

/** Arranges for this to happen as soon as a progress bar shows, which a busy test could otherwise miss. */
function onProgress(page, action) {
  return page.evaluate((action) => {
    const observer = new MutationObserver(() => {
      const bar = document.querySelector("dialog :not([hidden]) > progress");
      if (!bar) return;
      observer.disconnect();
      globalThis.sawProgress = true;
      globalThis.disabled = [...document.querySelectorAll('dialog [aria-disabled="true"]')].map(
        (each) => each.textContent,
      );
      globalThis.above = bar.parentElement.previousElementSibling?.textContent;
      if (action === "cancel") bar.parentElement.querySelector("button").click();
      if (action === "edit") neuronLab.update(() => neuronLab.lab.restart());
    });
    globalThis.sawProgress = false;
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  }, action);
}

test("saving a large sheet can be cancelled, never mixes two moments, and gives the engine's text", async (t) => {
  const page = await pageWithTable(t);
  let downloads = 0;
  page.on("download", () => downloads++);
  await button(page, "Export").click();
  await onProgress(page, "cancel");
  await button(page, "Save predictions").click();
  await page.waitForFunction(() => sawProgress && !document.querySelector("progress"));
  assert.deepEqual(await page.evaluate(() => disabled), ["Save predictions"]);
  assert.match(await page.evaluate(() => above), /Save predictions/);
  await onProgress(page, "edit");
  await button(page, "Save predictions").click();
  await page.getByText("The lab changed while its table was being saved.").waitFor();
  const text = await saved(page, "Save predictions");
  assert.ok(text === (await page.evaluate(() => neuronLab.lab.csv("predictions"))));
  assert.equal(downloads, 1);

  const names = [];
  page.on("download", (download) => names.push(download.suggestedFilename()));
  await page.evaluate(() => {
    for (const label of ["Save predictions", "Save history"])
      [...document.querySelectorAll("dialog button")].find((each) => each.textContent === label).click();
  });
  while (names.length < 2) await page.waitForEvent("download");
  assert.match(names.join(), /predictions.*history/);
});

test("a large table is packed in the background, and nothing can be saved until a file would hold it", async (t) => {
  const page = await pageWithTable(t);
  await button(page, "Share").click();
  const tick = page.getByLabel("Include my table");
  await onProgress(page, "cancel");
  await tick.click();
  await page.waitForFunction(() => sawProgress && !document.querySelector("progress"));
  assert.equal(await tick.isChecked(), false);
  assert.deepEqual(await page.evaluate(() => disabled), [
    "Download this figure",
    "Copy link",
    "Save as a file",
  ]);
  assert.match(await page.evaluate(() => above), /^Include my table/);
  await tick.click();
  await page.getByText("too large for a link").waitFor();
  assert.equal(await tick.isChecked(), true);
  const link = await page.evaluate(() => neuronLab.lab.link({ table: true }));
  assert.ok((await saved(page, "Save as a file")) === `neuron-lab#${link}\n`);
});

test("Embed's preview opens a large table once, and what is changed in it goes into the figure", async (t) => {
  const page = await pageWithTable(t);
  await button(page, "Embed").click();
  const tick = page.getByLabel("Include my table");
  await tick.click();
  const preview = await frameOf(page.locator("dialog iframe"));
  await preview.waitForFunction(() => window.neuronLab?.lab.native.lacksRows() === false);
  const opens = () => preview.evaluate(() => neuronLab.lab.native.linksOpened());
  const opensAtFirst = await opens();

  await onProgress(page, "watch");
  await button(preview, "Step").press("Enter");
  await page.waitForFunction(() => sawProgress && !document.querySelector("progress"));
  await page.getByLabel("Caption").pressSequentially("Digits");
  await preview.getByText("Digits", { exact: true }).waitFor();
  assert.equal(await opens(), opensAtFirst);
  const figure = await openLab((await saved(page, "Download this figure")).match(/data-link="(v=.*?)"/)[1]);
  assert.equal(figure.native.lacksRows(), false);
  assert.ok(figure.read().examplesSeen > 0);
  assert.deepEqual(figure.weights(), await preview.evaluate(() => neuronLab.lab.weights()));

  await tick.click();
  await preview.waitForFunction(() => neuronLab.lab.native.lacksRows());
  assert.deepEqual(figure.weights(), await preview.evaluate(() => neuronLab.lab.weights()));
});

test("Cancel ends the thread that is reading a workbook", async (t) => {
  const page = await openPage(t, "scene=vote");
  await page.evaluate(() => {
    const { terminate } = Worker.prototype;
    Worker.prototype.terminate = function () {
      globalThis.ended = true;
      terminate.call(this);
    };
  });
  await button(page, "Data").click();
  await onProgress(page, "cancel");
  const buffer = workbookOf({
    Long: Array.from({ length: 20_000 }, (_, row) => [row % 7, row % 5, row % 2]),
  });
  await page.locator("dialog input[type=file]").setInputFiles({ name: "long.xlsx", mimeType: "", buffer });
  await page.waitForFunction(() => sawProgress && globalThis.ended && !document.querySelector("dialog"));
  await button(page, "Data").click();
  await button(page, "Choose a file").waitFor();
});
