// Backpropagation on the network's diagram, and the panel of one weight's chain.
import assert from "node:assert/strict";
import test from "node:test";
import {
  button,
  call,
  isYellow,
  openPage,
  pixelsOf,
  rasteriseDuring,
  read,
  settled,
  skipRasterising,
  tabTo,
} from "../support/browser.mjs";
import { listScenes } from "../support/engine.mjs";
import { frameSizes, inspect } from "../support/layout.mjs";

skipRasterising();

const { presets } = (await listScenes()).find(({ key }) => key === "network");
const byHand = `${presets.find(({ label }) => label === "Backpropagation").link}&hide=presets&show=network,chain`;
const laptop = { viewport: { width: 1366, height: 768 } };
const still = { ...laptop, reducedMotion: "reduce" };

const number = (text) => Number(text.replace("−", "-"));
const toFourFigures = (value) => Number(value.toPrecision(4)) + 0;
const weightField = (page, name) => page.getByRole("textbox", { name: new RegExp(`^${name}`) }).first();

/** Presses a button, and gives what is on show at each change, in frames of a tenth of a second. */
function playedOut(page, name, seconds) {
  return page.evaluate(
    ([name, seconds]) => {
      inspector.press(new RegExp(`^${name}$`));
      const seen = [];
      for (let frame = 0; frame < 10 * seconds; frame++) {
        neuronLab.stage.layOut();
        const { nodes } = neuronLab.stage.mirror;
        const labels = nodes.map(({ label }) => label.replaceAll("\u00a0", " "));
        const caption =
          labels.find((label) => /^(Forward pass|Loss|Backward pass|Update):/.test(label)) ?? "";
        if (caption !== seen.at(-1)?.caption) seen.push({ caption, weights: [] });
        seen.at(-1).weights.push(Number(nodes.find(({ label }) => label.startsWith("Weight from")).value));
        seen.at(-1).texts = inspector.texts().map(({ text }) => text);
        seen.at(-1).height = nodes.find(({ label }) => label === "Network").rect[3];
        neuronLab.page.advance(0.1);
      }
      return seen;
    },
    [name, seconds],
  );
}

test("Step plays out four stages, and the weights move only in the last", async (t) => {
  const page = await openPage(t, `${byHand}&speed=1`, laptop);
  await inspect(page);
  const seen = await playedOut(page, "Step", 7);
  const [forward, loss, backward, update, rest] = seen;
  assert.deepEqual(
    seen.map(({ caption }) => caption.split(":")[0]),
    ["Forward pass", "Loss", "Backward pass", "Update", ""],
  );
  for (const { weights } of [forward, loss, backward]) assert.deepEqual(new Set(weights), new Set([0.5]));
  for (const { weights } of seen.slice(0, 4)) assert.ok(weights.length > 10, "a stage lasts over a second");
  assert.ok(!forward.texts.includes("L = 0.6931") && loss.texts.includes("L = 0.6931"));
  assert.ok(["δ", "−0.0625", "−0.25"].every((text) => backward.texts.includes(text)));
  assert.ok(update.texts.includes("→ 0.55") && update.weights.some((each) => each > 0.5 && each < 0.55));
  assert.equal(rest.weights[0], 0.55);
  assert.equal(new Set(seen.map(({ height }) => height)).size, 1, "the picture keeps its size");
});

test("a stage that is pressed in mid-animation holds the step that was being watched", async (t) => {
  const page = await openPage(t, byHand, laptop);
  await inspect(page);
  await playedOut(page, "Play", 1);
  const [held, ...later] = await playedOut(page, "Backward pass", 18);
  assert.deepEqual(
    [held.caption.split(":")[0], new Set(held.weights), later],
    ["Backward pass", new Set([0.5]), []],
  );
  assert.partialDeepStrictEqual(await read(page), { examplesSeen: 0, chain: { gradient: -0.125 } });
});

test("in slow motion, the weights wait until the batch is full", async (t) => {
  const page = await openPage(t, "scene=network&batch=2&speed=slow&row=1&show=network", laptop);
  const { update } = (await read(page)).chain;
  await inspect(page);
  const seen = await playedOut(page, "Play", 32);
  const rows = seen.flatMap(({ caption }) => caption.match(/values of row (\d)/)?.[1] ?? []);
  assert.deepEqual(rows.slice(0, 2).map(Number), update.rows, "it shows the rows that are trained on");
  const [first, second] = seen.filter(({ caption }) => caption.startsWith("Update"));
  assert.match(first.caption, /example 1 of 2 in its batch/);
  assert.equal(new Set(first.weights).size, 1);
  assert.match(second.caption, /mean gradient over 2 examples/);
  assert.ok(Math.abs(second.weights.at(-1) - update.weight) < 1e-6);
});

test("with reduced motion Step does not animate, and each stage can be held and shared", async (t) => {
  const page = await openPage(t, byHand, still);
  for (const [name, key] of Object.entries({
    "Forward pass": "forward",
    Loss: "loss",
    "Backward pass": "backward",
    Update: "update",
  })) {
    await button(page, name).click();
    await page.locator("#mirror").getByText(`${name}: `).waitFor({ state: "attached" });
    assert.match(await call(page, "setupLink"), new RegExp(`stage=${key}`));
  }
  await button(page, "Update").click();
  await inspect(page);
  assert.partialDeepStrictEqual(await playedOut(page, "Step", 1), [{ caption: "", weights: [0.55] }]);
});

test("the factors on screen are those of read(), for every kind of output", async (t) => {
  const page = await openPage(t, "scene=vote", still);
  await inspect(page);
  for (const setup of [
    "data=xor&input=0",
    "data=hills&hidden=3,1&unit=2&penalty=l2",
    "data=circle&method=playground&activation=gelu&layer=2",
    "data=iris&hidden=4,3&unit=3&input=4&penalty=l1&factor=1",
    "data=digits&layer=2&unit=7&input=30",
  ]) {
    const { chain, labels } = await page.evaluate((link) => {
      inspector.open(link, 13);
      return {
        chain: neuronLab.lab.read().chain,
        labels: neuronLab.stage.mirror.nodes.map(({ label }) => label),
      };
    }, `scene=network&${setup}&show=chain&nudge=1`);
    const numbersIn = (pattern) => labels.flatMap((label) => label.match(pattern)?.[1] ?? []).map(number);
    const shown = (values) => values.map(toFourFigures);
    assert.deepEqual(
      numbersIn(/^∂.* = (\S+)\. [A-Zh]/),
      shown(chain.factors.map(({ value }) => value)),
      setup,
    );
    assert.deepEqual(numbersIn(/^∂L\/∂[wb] = .*\d\)? = (\S+)$/), shown([chain.product]), setup);
    assert.deepEqual(numbersIn(/^Loss L = .* = (\S+)$/), shown([chain.loss]), setup);
    assert.deepEqual(numbersIn(/^Measured slope = .* = (\S+)$/), shown([chain.nudge.slope]), setup);
    assert.deepEqual(numbersIn(/^∂\(L \+ R\).* = (\S+)$/), chain.penaltySlope ? shown([chain.gradient]) : []);
    const paths = setup.includes("factor=1") ? chain.factors[0].paths : [];
    assert.deepEqual(numbersIn(/^Through .* = (\S+)$/), shown(paths.map((path) => path.delta * path.weight)));
  }
});

test("each factor lights a place of its own, by pointer and by keyboard", async (t) => {
  rasteriseDuring(t);
  const page = await openPage(t, byHand, still);
  const diagram = page.getByRole("img", { name: /^Network/ });
  const lights = async () => (await pixelsOf(page, diagram)).share(isYellow);
  assert.equal(await lights(), 0);
  const factors = await page.getByRole("button", { name: /^∂/ }).all();
  const shares = [];
  for (const factor of factors) {
    await factor.hover();
    shares.push(await lights());
  }
  assert.ok(
    shares.length === 5 && shares.every((share) => share > 0) && new Set(shares).size >= 4,
    `${shares}`,
  );

  await page.mouse.move(0, 0);
  await tabTo(page, factors[2]);
  assert.equal(await lights(), shares[2]);
  const box = await diagram.boundingBox();
  const field = await weightField(page, "Weight from h₁ to ŷ").boundingBox();
  const { at } = await pixelsOf(page, diagram);
  assert.ok(
    isYellow(at((field.x + field.width / 2 - box.x) / box.width, (field.y - 2 - box.y) / box.height)),
  );
});

test("a weight is selected by its field or from the list, and the nudge leaves Redo alone", async (t) => {
  const page = await openPage(t, byHand, still);
  await call(page, "set", { rate: 0.1 });
  await button(page, "Undo").click();
  const before = await call(page, "weights");

  await weightField(page, "Bias of h₂").click();
  await settled(page);
  assert.partialDeepStrictEqual((await read(page)).chain, { layer: 1, unit: 2, input: 0 });
  await button(page, "Nudge the bias").waitFor();
  await page.getByRole("combobox", { name: "Weight or bias" }).selectOption("Weight from h₂ to ŷ");
  await settled(page);
  assert.partialDeepStrictEqual((await read(page)).chain, { layer: 2, unit: 1, input: 2, gradient: -0.25 });

  await button(page, "Nudge the weight").click();
  const said = (text) => page.locator("#mirror").getByText(text).waitFor({ state: "attached" });
  await said("That is within 1% of the chain's gradient, −0.25.");
  await tabTo(page, page.getByRole("textbox", { name: "Size of the nudge" }));
  await page.keyboard.type("2\n");
  await said("the loss bends over this nudge");
  assert.deepEqual(await call(page, "weights"), before);
  await button(page, "Redo").click();
  assert.match(await call(page, "setupLink"), /rate=0.1/);

  await call(page, "set", { activation: "step", layer: 1 });
  await said("backpropagation cannot train it");
});

test("no stage has text that is cut or covered, and the chain fits beside a lesson", async (t) => {
  for (const viewport of frameSizes) {
    const page = await openPage(t, "scene=vote", { viewport, reducedMotion: "reduce" });
    await inspect(page);
    const links = [
      byHand,
      "scene=network",
      "scene=network&data=penguins",
      "scene=network&hidden=2,1,2",
    ].flatMap((link) =>
      ["forward", "loss", "backward", "update"].map(
        (stage) => `${link}&show=network,chain&stage=${stage}&nudge=1&factor=1`,
      ),
    );
    const faults = await page.evaluate(
      (links) =>
        links.flatMap((link) => {
          inspector.open(link, 3);
          return inspector.faults().map((fault) => `${link}: ${fault}`);
        }),
      links,
    );
    assert.deepEqual(faults, [], `${viewport.width}`);
  }
  const page = await openPage(t, "exercises=chain&variant=3", still);
  await call(page, "set", { nudge: true, hide: "presets" });
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
});

test("each preset is the one that is lit once it has been pressed", async (t) => {
  const page = await openPage(t, "scene=network&show=result", still);
  for (const { label } of presets) {
    await button(page, label).click();
    await settled(page);
    assert.equal(await button(page, label).getAttribute("aria-pressed"), "true", label);
  }
});

test("the Backpropagation preset has the diagram and the whole chain on a laptop's first screen", async (t) => {
  const page = await openPage(t, "scene=network", still);
  await button(page, "Backpropagation").click();
  await settled(page);
  for (const part of [weightField(page, "Bias of h₂"), page.getByText(/^New w =/)]) {
    const { y, height } = await part.boundingBox();
    assert.ok(y + height <= laptop.viewport.height);
  }
  // Its one example is a tie, which would count as right.
  await page.getByText("There is only one class among the examples").waitFor({ state: "attached" });
  assert.equal(await page.getByText("100%").count(), 0);
});

test("the chain speaks of an example's batch only if the example is in it", async (t) => {
  const page = await openPage(t, "scene=network&data=curve&batch=4&show=chain", still);
  const { rows } = (await read(page)).chain.update;
  const laterRow = [1, 2, 3, 4, 5].find((row) => !rows.includes(row));
  const validationRow = 20;
  for (const row of [...rows, laterRow, validationRow]) {
    await call(page, "set", { row });
    const sentence = rows.includes(row) ? /mean over its batch of 4/ : /update does not use this example/;
    await page.getByText(sentence).waitFor();
  }
});

test("a small network fills a tall panel, and its layer and units are named at any size", async (t) => {
  const link = byHand.replace("hide=presets", "hide=presets,hidden");
  for (const viewport of [laptop.viewport, { width: 360, height: 740 }]) {
    const page = await openPage(t, link, { ...still, viewport });
    await inspect(page);
    const texts = await page.evaluate(() => inspector.texts().map(({ text }) => text));
    assert.ok(texts.some((text) => /^2 (hidden )?units$/.test(text)));
    assert.ok(["h₁", "h₂", "ŷ"].every((name) => texts.includes(name)));
    if (viewport !== laptop.viewport) continue;
    const [top, bottom] = [
      await weightField(page, "Bias of h₁").boundingBox(),
      await weightField(page, "Bias of h₂").boundingBox(),
    ];
    const { height } = await page.getByRole("img", { name: /^Network/ }).boundingBox();
    assert.ok(bottom.y - top.y > 0.4 * height);
  }
});
