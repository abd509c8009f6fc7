import assert from "node:assert/strict";
import test from "node:test";
import {
  button,
  call,
  drag,
  isBlue,
  isOrange,
  openPage,
  pixelsOf,
  pointOf,
  pressKeys,
  rasteriseDuring,
  read,
  settled,
  skipRasterising,
  tabTo,
} from "../support/browser.mjs";

skipRasterising();

const still = { reducedMotion: "reduce" };
const plane = (page) => page.getByLabel("Plane", { exact: true });
const shown = (page, text) => page.getByText(text).first().waitFor({ state: "attached" });
const isSolid = (pixel) => Math.max(...pixel) - Math.min(...pixel) > 120;

// A gate's plane is centred on (0.5, 0.5), is two units high, and has one unit on both axes.
async function sharesOf(page, x, y) {
  const { width, height } = await plane(page).boundingBox();
  return [0.5 + ((x - 0.5) * height) / 2 / width, 0.5 - (y - 0.5) / 2];
}
const placeOf = async (page, x, y) => pointOf(plane(page), ...(await sharesOf(page, x, y)));
const colourAt = async (page, x, y) =>
  (await pixelsOf(page, plane(page))).at(...(await sharesOf(page, x, y)));

async function click(page, x, y) {
  const place = await placeOf(page, x, y);
  await page.mouse.click(place.x, place.y);
  await page.mouse.move(0, 0);
  await settled(page);
}

test("steps show their arithmetic, and the field, the points and the weights agree", async (t) => {
  rasteriseDuring(t);
  const page = await openPage(t, "scene=perceptron", still);
  await button(page, "Step").click();
  await shown(page, "error = 0 − 1 = −1");
  await shown(page, "b ← 0 + 0.1 × (−1) = −0.1");

  await call(page, "step", 14);
  await shown(page, /Rounding decided this step.*−2\.8e-17/);
  await button(page, "Play").click();
  await shown(page, "Finished: epoch 4 had no mistakes.");
  await shown(page, "epoch 3: 3 errors");
  await button(page, "Play").waitFor();

  // These weights fire above x₂ = 0.7, which tells up from down and from across.
  await call(page, "setWeights", { weights: [0, 1], bias: -0.7 });
  assert.ok(isBlue(await colourAt(page, -0.3, 1.15)));
  assert.ok(isOrange(await colourAt(page, 1.3, -0.15)));
  const [firing, silent] = [await colourAt(page, 1, 1), await colourAt(page, 0, 1)];
  assert.ok(isSolid(firing) && isBlue(firing) && isSolid(silent) && isOrange(silent));
  assert.ok(Math.max(...(await colourAt(page, -0.3, 0.7))) < 140, "the line is drawn at x₂ = 0.7");
});

test("the note that there is no line moves off a point", async (t) => {
  const page = await openPage(t, "scene=perceptron&data=or", still);
  const noteIsAt = () =>
    page.evaluate(() => {
      const { stage } = neuronLab;
      const { texts } = stage.drawWith({ viewport: stage.bounds, listsTexts: true });
      return texts.find(({ text }) => text.startsWith("No line yet")).rect[1];
    });
  const atTheTop = await noteIsAt();
  await drag(page, await placeOf(page, 1, 1), await placeOf(page, 0.5, 1.38));
  assert.ok((await noteIsAt()) > atTheTop + 100);
});

test("a model without its rows says so, and can be chosen again after other data", async (t) => {
  const page = await openPage(t, "scene=perceptron", still);
  await call(page, "loadTable", "a,b,label\n0,1,no\n1,0,no\n3,3,yes\n4,2,yes");
  await call(page, "step", 40);
  const reader = await openPage(t, await call(page, "link"), still);
  await reader.getByText("This model came without the rows of its table.").waitFor({ state: "attached" });
  assert.doesNotMatch(await reader.locator("#mirror").ariaSnapshot(), /out of view|Press Step|0 examples/);
  const { weights } = await call(reader, "weights");
  await button(reader, "XOR").click();
  await settled(reader);
  assert.match(await reader.locator("#title p").textContent(), /^Press Play/);
  await button(reader.locator("#mirror"), "Data").click();
  await reader.getByRole("combobox", { name: "Data" }).selectOption("Your table");
  await settled(reader);
  assert.deepEqual((await call(reader, "weights")).weights, weights);
});

test("the pointer relabels, moves, adds and deletes points, and each can be undone", async (t) => {
  rasteriseDuring(t);
  const page = await openPage(t, "scene=perceptron&data=or", still);
  await button(page, "Relabel").click();
  await click(page, 1, 1);
  assert.equal((await read(page)).separable, false);
  for (const text of ["w₂ + b ≥ 0", "w₁ + b ≥ 0", "needs b < 0", "w₁ + w₂ + b < 0"]) await shown(page, text);
  assert.ok(Math.max(...(await colourAt(page, 0.5, 0.5))) < 60, "the point in both hulls is drawn");

  await button(page, "Move").click();
  await drag(page, await placeOf(page, 1, 1), await placeOf(page, 0.3, 0.3));
  assert.equal((await read(page)).separable, true);
  await page.mouse.move(0, 0);
  assert.ok(isSolid(await colourAt(page, 0.3, 0.3)));

  await button(page, "Add circle").click();
  await click(page, 1.3, 0.6);
  await button(page, "Delete").click();
  await click(page, 0, 0);
  await click(page, 0, 1);
  await call(page, "step", 5);
  const edited = await read(page);
  assert.equal(edited.rows, 3);
  const link = await call(page, "link");

  for (let edits = 0; edits < 5; edits++) await button(page, "Undo").click();
  assert.partialDeepStrictEqual(await read(page), { rows: 4, separable: true, wrongRows: 1 });
  await call(page, "open", link);
  assert.deepEqual(await read(page), edited);
});

test("the pointer moves and turns the line", async (t) => {
  const page = await openPage(t, "scene=perceptron&w=1,0&b=-0.5", still);
  const foot = await pointOf(page.getByRole("slider", { name: "Move the line" }));
  await drag(page, await pointOf(page.getByRole("slider", { name: "Turn the line" })), {
    x: foot.x + 60,
    y: foot.y - 60,
  });
  await drag(page, foot, await placeOf(page, 0.75, 0.75));
  const { weights, bias, wrongRows } = await read(page);
  assert.ok(Math.abs(weights[0] / weights[1] - 1) < 0.05 && Math.abs(bias / weights[0] + 1.5) < 0.05);
  assert.equal(wrongRows, 0);
});

test("the keyboard alone trains, edits points and moves the line", async (t) => {
  const page = await openPage(t, "scene=perceptron&rate=1", still);
  await tabTo(page, button(page, "Epoch"));
  await pressKeys(page, ...Array(6).fill("Enter"));
  assert.partialDeepStrictEqual(await read(page), { converged: true, weights: [2, 1], bias: -3 });
  await page.getByRole("status").getByText("Finished: epoch 6 had no mistakes.").waitFor();

  await tabTo(page, page.getByRole("slider", { name: "Move the line" }));
  await pressKeys(page, ...Array(8).fill("Shift+ArrowLeft"));
  assert.ok((await read(page)).bias > -2);

  await tabTo(page, button(page, "Add circle"));
  await pressKeys(page, "Enter");
  await tabTo(page, plane(page));
  await pressKeys(page, ...Array(3).fill("ArrowDown"));
  await pressKeys(page, "Enter");
  assert.partialDeepStrictEqual(await read(page), { rows: 5, separable: false });
  await pressKeys(page, "r");
  assert.equal((await read(page)).separable, true);

  await tabTo(page, page.getByRole("textbox", { name: "Point x₁" }));
  await page.keyboard.type("1\n");
  await tabTo(page, page.getByRole("textbox", { name: "Point x₂" }));
  await page.keyboard.type("1\n");
  await shown(page, "Rows 4 and 5 are both (1, 1), with opposite targets.");

  await tabTo(page, page.getByRole("textbox", { name: "New row x₁" }));
  await page.keyboard.type("2,5\n");
  assert.partialDeepStrictEqual((await read(page)).probe, { inputs: [2.5], output: 1 });
});

test("with four inputs, each species is drawn on the side that its score puts it", async (t) => {
  rasteriseDuring(t);
  const page = await openPage(t, "scene=perceptron&data=iris&inputs=all", still);
  await call(page, "step", 100_000);
  await shown(page, "With 4 inputs, the boundary cannot be drawn directly");
  const pixels = await pixelsOf(page, page.getByLabel("Projection", { exact: true }));
  const found = new Set();
  for (let across = 0; across < 1; across += 0.005) {
    for (let down = 0; down < 1; down += 0.005) {
      const pixel = pixels.at(across, down);
      const isPoint = isSolid(pixel) && pixel[1] < 130 && Math.abs(down - 0.5) > 0.02;
      if (isPoint) found.add(`${isBlue(pixel) ? "setosa" : "other"} ${down < 0.5 ? "above" : "below"}`);
    }
  }
  assert.deepEqual([...found].sort(), ["other below", "setosa above"]);
});

test("a run that ran out of epochs says so, and can be given more", async (t) => {
  const page = await openPage(t, "scene=perceptron&data=iris&across=1&up=2&epochs=100&speed=max", still);
  await button(page, "Play").click();
  await shown(page, "The cause is the number of epochs.");
  await button(page, "Allow 1,000 epochs").click();
  await button(page, "Play").click();
  await shown(page, "Finished: epoch 694 had no mistakes.");
});

test("names label the two inputs, keep the run, and stay with their data", async (t) => {
  const page = await openPage(t, "scene=perceptron&data=or&names=Sunny");
  await page.evaluate(() => neuronLab.update(() => neuronLab.lab.step(3)));
  const before = await read(page);
  await page.getByRole("button", { name: "Names" }).click();
  await page.getByRole("textbox", { name: "Name of input 2" }).click();
  await page.keyboard.type("Weekend\n");
  const plotted = (by) => page.getByRole("img", { name: `Rows plotted by ${by}.` }).waitFor();
  await plotted("Sunny (x₁) and Weekend (x₂)");
  assert.deepEqual(await read(page), before);

  const choose = (data) => page.evaluate((data) => neuronLab.update(() => neuronLab.lab.set({ data })), data);
  await choose("xor");
  await plotted("x₁ and x₂");
  await choose("or");
  await plotted("Sunny (x₁) and Weekend (x₂)");
});
