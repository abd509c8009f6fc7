// <neuron-lab>, and the example page that uses it.
import assert from "node:assert/strict";
import test from "node:test";
import { openAddress, settled } from "../support/browser.mjs";
import { open } from "../support/engine.mjs";
import { colourIn, drawn, frameOf, litFigure } from "../support/figures.mjs";
import { coursePage, embedScript, labSite } from "../support/site.mjs";

const viewport = { width: 720, height: 600 };
const recordEvents = `<script>
  const heard = [];
  for (const type of ["ready", "change", "answer", "error"]) {
    addEventListener(type, ({ target, detail }) => heard.push([target.id, type, detail]), true);
  }
</script>`;

test("it has the engine's methods, follows its state, sizes itself and passes events on", async (t) => {
  const page = await openAddress(
    t,
    coursePage(`${recordEvents}${embedScript}<neuron-lab id="figure" state="scene=vote&b=-1"></neuron-lab>`),
    { viewport },
  );
  const lab = await open(t, "scene=dendrite&show=input");
  const methods = Object.entries(Object.getOwnPropertyDescriptors(Object.getPrototypeOf(lab)))
    .filter(([, { value }]) => value)
    .map(([name]) => name);
  // Only the reader runs a figure's listing.
  const lacking = await page.evaluate((names) => names.filter((name) => !figure[name]), methods);
  assert.deepEqual(lacking, ["runListing"]);

  assert.equal(await page.evaluate(async () => (await figure.read()).bias), -1);
  const frame = await drawn(page.locator("iframe"));
  assert.ok(await frame.locator("#header").isHidden());
  const fits = () => Math.abs(innerHeight - document.body.offsetHeight) <= 1;
  await frame.waitForFunction(fits);
  await frame.getByRole("switch", { name: "x₁" }).click();
  await page.waitForFunction(() => heard.at(-1)[2]?.score === -0.7);
  await frame.evaluate(() =>
    neuronLab.dispatchEvent(new CustomEvent("answer", { detail: { correct: true } })),
  );
  await page.waitForFunction(() => heard.at(-1)[1] === "answer" && heard.at(-1)[2].correct);
  assert.deepEqual(await page.evaluate(() => heard.map(([, type]) => type)), ["ready", "change", "answer"]);

  await assert.rejects(
    page.evaluate(() => figure.set({ b: "lots" })),
    /“b” must be a number/,
  );
  await page.evaluate(() => figure.setAttribute("state", "v=9"));
  await page.waitForFunction(() => heard.at(-1)[1] === "error" && /newer version/.test(heard.at(-1)[2]));

  const link = await page.evaluate(() => {
    figure.state = "scene=dendrite&show=input";
    figure.step(40);
    return figure.link();
  });
  lab.step(40);
  assert.equal(link, lab.link());
  await frame.waitForFunction(fits);

  const summary = await page.evaluate(() => {
    figure.open("scene=perceptron&show=weights&speed=10&epochs=1000");
    return figure.loadTable(new TextEncoder().encode("size,kind\n1,a\n2,b\n3,a\n4,b"), { label: "kind" });
  });
  assert.partialDeepStrictEqual(summary, { rows: 4, inputs: ["size"] });

  await page.evaluate(() => figure.play().then(() => heard.splice(0)));
  await page.waitForFunction(() => heard.length >= 2);
  assert.equal(await page.evaluate(() => figure.pause().then(() => figure.playing())), false);
  await assert.rejects(
    page.evaluate(() => figure.close().then(() => figure.read())),
    /closed/,
  );
});

test("each side ignores messages from another window, or of another shape", async (t) => {
  const page = await openAddress(
    t,
    coursePage(`${recordEvents}<script type="module" src="${labSite}/embed.js"></script>
      <neuron-lab id="first" state="${litFigure}"></neuron-lab>
      <neuron-lab id="second" state="${litFigure}&b=1" sandbox="allow-scripts"></neuron-lab>
      <iframe srcdoc="A neighbour"></iframe>`),
    { viewport },
  );
  await page.evaluate(() => Promise.all([first.read(), second.read()]));
  const [frame, , neighbour] = await Promise.all((await page.locator("iframe").all()).map(frameOf));
  const set = { neuronLab: "call", id: 99, method: "set", values: [{ b: 5 }] };
  await neighbour.evaluate((set) => {
    parent[0].postMessage(set, "*");
    parent.postMessage({ neuronLab: "answer", detail: {} }, "*");
    parent.postMessage({ subject: "lti.frameResize", height: 7 }, "*");
  }, set);
  await page.evaluate((set) => {
    const odd = [null, "set", { ...set, id: "99" }, { ...set, values: {} }, { neuronLab: "toString" }];
    for (const method of ["close", "constructor", "native", "toString"]) odd.push({ ...set, method });
    for (const message of odd) frames[0].postMessage(message, "*");
  }, set);
  await frame.evaluate(() => {
    const odd = [
      null,
      { neuronLab: "change" },
      { neuronLab: "failed" },
      { subject: "lti.frameResize", height: "7" },
    ];
    for (const message of odd) parent.postMessage(message, "*");
  });

  assert.deepEqual(
    await page.evaluate(async () => [(await first.read()).bias, (await second.read()).bias]),
    [-0.6, 1],
  );
  assert.deepEqual(await page.evaluate(() => heard.map(([, type]) => type)), ["ready", "ready"]);
  assert.ok(await page.evaluate(() => first.offsetHeight > 100));
  await drawn(page.locator("#second iframe"));
});

test("from file://, the example page's prose drives its figures and follows them", async (t) => {
  const page = await openAddress(t, new URL("../../examples/course.html", import.meta.url).href, {
    viewport,
  });
  await drawn(page.locator("#vote iframe"));
  await page.getByRole("button", { name: "lower the bias to −1" }).click();
  await page.locator("#vote-result").getByText("−0.2, so the neuron stays silent").waitFor();

  await page.getByRole("button", { name: "sixteen bends" }).click();
  await drawn(page.locator("#bends iframe"));
  assert.match(await page.evaluate(() => document.querySelector("#bends").setupLink()), /units=16/);

  await page.getByRole("button", { name: "skip ahead" }).click();
  await page
    .locator("#dendrite-result")
    .getByText(/found [1-9]\d* of/)
    .waitFor();
});

test("on a laptop, the example page's dendrite is seen whole, with no blank under it", async (t) => {
  const page = await openAddress(t, new URL("../../examples/course.html", import.meta.url).href, {
    viewport: { width: 1366, height: 768 },
  });
  const iframe = page.locator("#dendrite iframe");
  await page.locator("#dendrite").scrollIntoViewIfNeeded();
  const figure = await frameOf(iframe);
  await settled(figure);
  const frame = await iframe.boundingBox();
  const gallery = await figure.getByRole("img", { name: /^Weights of every segment/ }).boundingBox();
  assert.ok(frame.height < 768);
  assert.ok(frame.y + frame.height - (gallery.y + gallery.height) < 100);
});

test("a figure keeps its work when it is moved, and prints while it is out of sight", async (t) => {
  const figures = `<neuron-lab id="figure" state="${litFigure}"></neuron-lab><p style="height:3000px"></p>`;
  const page = await openAddress(t, coursePage(embedScript + figures), { viewport });
  const frame = await drawn(page.locator("iframe"));
  await page.evaluate(() => figure.set({ b: 3 }));
  await page.evaluate(() => document.body.moveBefore(figure, null));
  assert.equal(await page.evaluate(async () => (await figure.read()).bias), 3);

  await page.evaluate(() => scrollTo(0, 0));
  const isLost = () => document.querySelector("canvas").getContext("webgl2").isContextLost();
  await frame.waitForFunction(isLost, null, { polling: 100 });
  const still = await frame.evaluate(() => {
    const shown = [...document.querySelectorAll("canvas")].filter((canvas) =>
      canvas.checkVisibility({ visibilityProperty: true }),
    );
    return shown[0].toDataURL().split(",")[1];
  });
  assert.ok(colourIn(Buffer.from(still, "base64")) > 0.002);
  await drawn(page.locator("iframe"));
  assert.equal(await frame.locator("canvas").count(), 1);
});
