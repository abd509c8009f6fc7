// A reload keeps all the work, at any size, and nobody else gets it.
import assert from "node:assert/strict";
import { mkdtempSync } from "node:fs";
import test from "node:test";
import { call, read, settled, skipRasterising } from "../support/browser.mjs";
import { launchProfile } from "../support/chromium.mjs";
import { labSite, scratchFolder } from "../support/site.mjs";
import { loadTable, openServed, press, reload, tableOf, visit } from "../support/work.mjs";

skipRasterising();

/** Everything that outlasts the tab, as text. */
function lastingStorage(page) {
  return page.evaluate(async () => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("neuron-lab"));
    const chunks = await resultOf(database.transaction("chunks").objectStore("chunks").getAll());
    return (
      JSON.stringify(localStorage) + chunks.map((chunk) => new TextDecoder("latin1").decode(chunk)).join("")
    );
  });
}

/** Notes when each of these records was last in use, and gives the names of all that there are. */
function markAsUsed(page, records) {
  return page.evaluate(async (records) => {
    const resultOf = (request) =>
      new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
    const database = await resultOf(indexedDB.open("neuron-lab"));
    const used = database.transaction("used", "readwrite").objectStore("used");
    for (const [id, time] of records) used.put(time, id);
    return resultOf(used.getAllKeys());
  }, records);
}

test("a reload keeps every scene's work and the table", async (t) => {
  const page = await openServed(t, "scene=network&show=result");
  await loadTable(page, "width", 80);
  const readings = new Map();
  for (const scene of ["Network", "Perceptron", "Dendrite", "Spiking", "Vote"]) {
    await visit(page, scene);
    await call(page, "set", { show: "settings" });
    await call(page, "step", 90);
    readings.set(scene, await read(page));
  }
  await reload(page);
  // As when the address is rewritten just as a reload starts.
  await page.evaluate(() => history.replaceState(null, ""));
  await reload(page);
  for (const [scene, reading] of readings) {
    await visit(page, scene);
    assert.deepEqual(await read(page), reading, scene);
  }
});

test("a large table and a large model survive a reload straight away, and only in their own tab", async (t) => {
  // Without a profile on disk, Chromium keeps its databases in memory, and loses no write.
  const context = await launchProfile(mkdtempSync(`${scratchFolder}/profile-`));
  t.after(() => context.close());
  const page = await context.newPage();
  await page.goto(`${labSite}/index.html#scene=network&show=settings&hidden=128,128,128,128,128,128,128,128`);
  await settled(page);
  const link = await page.evaluate(
    async (table) => {
      const { lab } = neuronLab;
      const mayLeave = () => dispatchEvent(new Event("beforeunload", { cancelable: true }));
      neuronLab.update(() => lab.loadTable(table));
      if (mayLeave()) throw new Error("The page may be left before its table is stored.");
      while (!mayLeave()) await new Promise((resolve) => setTimeout(resolve, 20));
      lab.step(50);
      return lab.link();
    },
    tableOf("secretcolumn", 330_000),
  );
  const linkNow = () => page.evaluate(() => neuronLab.lab.link());
  const opened = () => page.waitForFunction(() => window.neuronLab);
  await page.reload();
  await opened();
  assert.equal(await page.getByRole("alert").textContent(), "");
  assert.ok((await linkNow()) === link);
  assert.match(
    await page.evaluate(() => neuronLab.lab.module.heldTable(neuronLab.lab.native).rows.toString()),
    /^330000$/,
  );

  const address = page.url();
  await page.close();
  const next = await context.newPage();
  await next.goto(address);
  await next.getByRole("button", { name: "Load the table" }).waitFor();
  const stored = await lastingStorage(next);
  assert.ok(stored.length > 14e6);
  assert.doesNotMatch(stored, /secretcolumn|down\n|weights/);
});

test("other tabs' records leave an open tab's table alone, until they are too large or too old", async (t) => {
  const page = await openServed(t, "scene=perceptron&show=weights");
  await call(page, "loadTable", tableOf("width", 30_000));
  await press(page, "Step");
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  const link = await page.evaluate(() => neuronLab.lab.link());
  const [now, dayMs] = [Date.now(), 24 * 3600_000];
  // A record's name ends in its size.
  const newer = Array.from({ length: 40 }, (_, tab) => [`newer${tab} 20000000`, now + 1000]);
  const older = [
    ["fits 900000000", now - dayMs],
    ["beyond 900000000", now - 2 * dayMs],
    ["idle", now - 31 * dayMs],
  ];
  await markAsUsed(page, [...newer, ...older]);

  const other = await page.context().newPage();
  await other.goto(`${labSite}/index.html#scene=vote`);
  await settled(other);
  const left = await markAsUsed(other, []);
  await reload(page);
  assert.equal(await page.getByRole("alert").textContent(), "");
  assert.ok((await page.evaluate(() => neuronLab.lab.link())) === link);
  assert.deepEqual(
    older.map(([id]) => left.includes(id)),
    [true, false, false],
  );
});

test("where the table cannot be stored, the page says so, and a reload keeps the model", async (t) => {
  const page = await openServed(t, "");
  await page.addInitScript(() => Object.defineProperty(window, "indexedDB", { value: undefined }));
  await reload(page);
  await call(page, "open", "scene=perceptron&show=weights");
  await call(page, "loadTable", tableOf("width", 30_000));
  await page.getByRole("alert").getByText("no room to keep your work").waitFor();
  await press(page, "Step");
  const { weights } = await read(page);
  await reload(page);
  await page.getByRole("alert").getByText("no room for your table").waitFor();
  assert.deepEqual((await read(page)).weights, weights);
});
