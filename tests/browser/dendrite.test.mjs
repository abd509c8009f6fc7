import assert from "node:assert/strict";
import test from "node:test";
import {
  button,
  call,
  drag,
  isYellow,
  openPage,
  picture,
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
const isColoured = (pixel) => Math.max(...pixel) - Math.min(...pixel) > 70 && !isYellow(pixel);
const pixels = (page, name) => pixelsOf(page, picture(page, name));
const pad = (page, name) => page.getByLabel(name, { exact: true });
const shown = (page, text) => page.locator("#mirror").getByText(text).first().waitFor({ state: "attached" });

/** Takes over the page's frames. The result draws some, each this many seconds after the last. */
async function takeFrames(page) {
  await page.evaluate(() => {
    window.requestAnimationFrame = (draw) => {
      window.nextFrame = draw;
      return 1;
    };
    window.frameTime = 0;
  });
  return (count, seconds) =>
    page.evaluate(
      ([count, seconds]) => {
        for (let frame = 0; frame < count; frame++) {
          neuronLab.stage.refresh();
          window.frameTime += 1000 * seconds;
          nextFrame(frameTime);
        }
        delete document.querySelector("#stage").dataset.drawing;
      },
      [count, seconds],
    );
}

test("a large tree grows over a few frames, and its segments can then be picked", async (t) => {
  const page = await openPage(t, "scene=dendrite&segments=400&show=tree", still);
  for (const segments of [1000, 301]) {
    await call(page, "set", { segments, segment: 0 });
    const { x, y } = await pointOf(pad(page, "Segments of the tree"), 0.3, 0.3);
    await page.mouse.click(x, y);
    await settled(page);
    assert.match(await call(page, "setupLink"), /segment=[1-9]/);
  }
  const showsTreeAtOnce = (segments, isStill) =>
    page.evaluate(
      ([segments, isStill]) => {
        neuronLab.lab.set({ segments, segment: 0 });
        const { texts } = neuronLab.stage.drawWith({ listsTexts: true, isStill });
        return texts.some(({ text }) => text === "soma");
      },
      [segments, isStill],
    );
  assert.deepEqual([await showsTreeAtOnce(500, false), await showsTreeAtOnce(600, true)], [false, true]);
});

test("ten seconds' worth of patterns turn noise into bars, and a step then runs through its stages", async (t) => {
  rasteriseDuring(t);
  const page = await openPage(t, "scene=dendrite");
  for (const name of ["Dendritic tree", "Input", "Weights of every segment"]) {
    const box = await picture(page, name).boundingBox();
    assert.ok(box.y + box.height <= 800, `${name} is on the first screen`);
    assert.ok((await pixels(page, name)).share(isColoured) < 0.001);
  }
  const frames = await takeFrames(page);
  await page.getByRole("button", { name: "Play" }).dispatchEvent("click");
  // A busy machine cuts a frame's training short, so the patterns that are due are given by hand.
  await frames(1, 0.25);
  assert.match(
    await page.getByRole("slider", { name: "Speed" }).getAttribute("aria-valuetext"),
    /1,000 a second/,
  );
  await page.evaluate(() => neuronLab.lab.step(2000 - neuronLab.lab.read().examplesSeen));
  assert.equal((await read(page)).featuresFound, 0);
  await page.evaluate(() => neuronLab.lab.step(8000));
  // Reading also finishes the scoring, which two frames may not.
  assert.equal((await read(page)).featuresFound, 16);
  await frames(2, 0.25);
  await shown(page, "Learning without reward");
  await picture(page, "Features found.*16 of 16").waitFor({ state: "attached" });
  assert.ok((await pixels(page, "Weights of every segment")).share(isColoured) > 0.04);
  const tree = await pixels(page, "Dendritic tree");
  assert.ok(tree.share(isColoured) > 0.02);
  assert.ok(tree.share(isYellow) < 0.005, "at speed no segment lights up");

  // A copy tells how far off the next pattern is that fires the soma.
  await page.evaluate(() => {
    const { lab } = neuronLab;
    const start = lab.link();
    let steps = 0;
    for (; steps === 0 || lab.read().soma < 0.9; steps++) lab.step(1);
    lab.open(start);
    lab.step(steps - 1);
  });
  await frames(1, 0);
  await page.getByRole("button", { name: "Step", exact: true }).dispatchEvent("click");
  const light = [];
  for (const [count, caption] of [
    [1, "1. A pattern arrives"],
    [4, "2. Each segment adds its inputs"],
    [4, /3\. The jump: \d+ segments fire/],
    [4, "4. The soma fires"],
    [3, "5. The soma's output travels back"],
  ]) {
    await frames(count, 0.25);
    await shown(page, caption);
    light.push((await pixels(page, "Dendritic tree")).share(isYellow));
  }
  assert.ok(light[0] < 0.002 && light[2] > 0.02, String(light));
});

test("the pointer draws a pattern, selects a segment, rewards, and adds a feature", async (t) => {
  rasteriseDuring(t);
  const page = await openPage(t, "scene=dendrite", still);
  await call(page, "step", 12_000);
  const drawing = pad(page, "Drawing pad");
  await drag(page, await pointOf(drawing, 0.05, 0.3), await pointOf(drawing, 0.95, 0.3));
  const { input, features, segments, soma } = await read(page);
  assert.deepEqual(input, features[2]);
  const grid = await pixels(page, "Input");
  assert.ok(isYellow(grid.at(0.44, 0.31)) && !isYellow(grid.at(0.44, 0.44)));
  assert.ok((await pixels(page, "Dendritic tree")).share(isYellow) > 0.005);

  // The gallery draws that bar where the weights say that it is.
  const index = segments.findIndex(({ feature }) => feature === 2);
  const tile = (across, down) => [((index % 10) + across) / 10, (Math.floor(index / 10) + down) / 10];
  const gallery = await pixels(page, "Weights of every segment");
  assert.ok(isColoured(gallery.at(...tile(0.5, 0.33))) && !isColoured(gallery.at(...tile(0.5, 0.7))));
  const point = await pointOf(pad(page, "Segments"), ...tile(0.5, 0.5));
  await page.mouse.click(point.x, point.y);
  await shown(page, `Segment ${index + 1} has found row 3.`);
  await shown(page, "output, d: 1.000");

  for (let press = 0; press < 4; press++)
    await page.getByRole("button", { name: "Reward", exact: true }).first().click();
  assert.ok(soma < 0.5 && (await read(page)).soma > 0.5);
  for (let press = 0; press < 4; press++) await page.getByRole("button", { name: "Undo" }).click();
  assert.equal((await read(page)).soma, soma);

  await page.getByRole("button", { name: "Add as a feature" }).click();
  assert.match(await page.getByRole("alert").textContent(), /already has that feature/);
  await drawing.click({ position: { x: 5, y: 5 } });
  await page.getByRole("button", { name: "Add as a feature" }).click();
  assert.deepEqual((await read(page)).features.at(-1), [0, ...features[2]]);
  await shown(page, "a new neuron will look for yours in the task “Your own features”");
  await page.getByRole("button", { name: "Undo" }).click();
  assert.partialDeepStrictEqual(await read(page), { examplesSeen: 12_000, featuresFound: 16 });
});

test("a segment's numbers are all of one pattern, with a drawing or without", async (t) => {
  const page = await openPage(t, "scene=dendrite&probe=0,1,2,3&show=segment", still);
  const update = page.getByRole("table", { name: "The last update" });
  await call(page, "step", 9000);
  await shown(page, "These numbers are for your drawing");
  assert.equal(await update.count(), 0);

  await page.getByRole("button", { name: "Show the training pattern" }).click();
  await update.waitFor({ state: "attached" });
  const text = await page.locator("#mirror").textContent();
  const [above, inUpdate] = [/output, d: (\d\.\d+)/, /· x · ([\d.]+) ·/].map((d) => Number(d.exec(text)[1]));
  assert.ok(Math.abs(above - inUpdate) < 0.001, `${above} and ${inUpdate}`);
});

test("with only one right answer among the test patterns, no accuracy is shown", async (t) => {
  const page = await openPage(t, "scene=dendrite&experiment=c2&chance=1&show=answers", still);
  await shown(page, "There is no balanced accuracy");
  assert.doesNotMatch(await page.locator("#mirror").textContent(), /balanced accuracy: \d/);
});

test("the keyboard alone steps, selects a segment, draws, and rewards a feature", async (t) => {
  rasteriseDuring(t);
  const page = await openPage(
    t,
    "scene=dendrite&hide=settings,rules,sharing,gallery,found,presets,speed,seed",
    still,
  );
  await call(page, "step", 12_000);
  await tabTo(page, page.getByRole("button", { name: "Step", exact: true }));
  await pressKeys(page, "Enter");
  assert.equal((await read(page)).examplesSeen, 12_001);
  await page.getByRole("table", { name: "The last update" }).waitFor({ state: "attached" });

  await tabTo(page, pad(page, "Segments of the tree"));
  await pressKeys(page, "ArrowUp", "ArrowUp", "ArrowUp", "Enter");
  const selected = await page.getByRole("textbox", { name: "Segment number" }).inputValue();
  await page.getByRole("status").getByText(`Segment ${selected} `).waitFor();

  await tabTo(page, pad(page, "Drawing pad"));
  await pressKeys(page, "Enter", "Shift+ArrowRight", "ArrowDown", "Enter");
  assert.deepEqual((await read(page)).input, [36, 37, 45]);

  const dark = async () => (await pixels(page, "Dendritic tree")).share((pixel) => Math.min(...pixel) < 130);
  const unrewarded = await dark();
  await tabTo(page, page.getByRole("switch", { name: "Reward row 1", exact: true }));
  await pressKeys(page, "Space");
  await call(page, "step", 15_000);
  assert.ok((await read(page)).answers.balancedAccuracy > 0.98);
  await shown(page, "false alarms: 0%");
  assert.ok((await dark()) < 0.7 * unrewarded, "the other branches fade");
});

test("a broken rule is diagnosed, and one press mends it", async (t) => {
  const page = await openPage(t, "scene=dendrite&budgeted=0&show=diagnosis,found", still);
  await call(page, "step", 20_000);
  await shown(page, "Switch the budget on.");
  await page.getByRole("button", { name: "Do that and restart" }).click();
  await call(page, "step", 10_000);
  assert.partialDeepStrictEqual(await read(page), { featuresFound: 16, diagnosis: null });
});

test("a neuron that was given trained weights is not called untrained", async (t) => {
  const page = await openPage(t, "scene=dendrite&segments=4&show=tree");
  await call(page, "step", 100);
  const weights = await call(page, "weights");
  await call(page, "restart");
  const drawn = () =>
    page.evaluate(() => neuronLab.stage.drawWith({ listsTexts: true }).texts.map(({ text }) => text));
  assert.ok((await drawn()).includes("Untrained: press Play"));
  await call(page, "setWeights", weights);
  assert.ok((await drawn()).includes("Its weights were given to it"));
});

test("a large neuron's drawing is added once its trial has passed, as one step of Undo", async (t) => {
  const page = await openPage(t, "scene=dendrite&task=own&segments=120&show=input&probe=34,35,42,43");
  await call(page, "step", 20_000);
  const features = async () => (await read(page)).features.length;
  await button(page, "Add as a feature").click();
  await page.locator("#mirror").getByText("Each feature that was found").waitFor({ state: "attached" });
  assert.equal(await features(), 6);
  await page.waitForFunction(() => location.hash === `#${neuronLab.lab.setupLink()}`);
  await call(page, "undo");
  assert.equal(await features(), 5);
});
