// The Embed dialog, and what it makes.
import assert from "node:assert/strict";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { call, openAddress, openPage, read, settled } from "../support/browser.mjs";
import { drawn, frameOf, markup, openDialog, progressOf, saved, snippetFor } from "../support/figures.mjs";
import { inspect } from "../support/layout.mjs";
import { coursePage, labSite, publish, uploadedLab } from "../support/site.mjs";

async function assertCaptionIsText(frame) {
  await frame.getByText(markup, { exact: true }).waitFor();
  assert.equal(await frame.locator("img, #caption *").count(), 0);
  assert.notEqual(await frame.title(), "run");
}

test("a caption full of markup stays text in the preview, every snippet and the downloaded file", async (t) => {
  const page = await openPage(t, "scene=vote&b=-0.25&show=neuron");
  const dialog = await openDialog(page, "Embed");
  await dialog.getByLabel("Caption").fill(markup);
  await dialog.getByLabel("Lock the set-up").check();
  await assertCaptionIsText(await frameOf(dialog.locator("iframe")));
  const preview = await drawn(dialog.locator("iframe"));
  assert.ok(await preview.getByRole("textbox", { name: "Bias" }).isDisabled());
  assert.ok(await preview.locator("#header").isHidden());
  assert.equal(await page.locator("#caption").textContent(), "", "the lab itself is left alone");

  await dialog.getByText("Other people cannot open this copy").waitFor();
  assert.match(await snippetFor(dialog, "iframe"), /src="neuron-lab-vote\.html#v=1/);
  await dialog.getByLabel("Hosted at").fill(`${labSite}/index.html`);
  const snippets = [];
  for (const host of ["iframe", "canvas", "moodle", "element"]) snippets.push(await snippetFor(dialog, host));
  for (const host of ["quarto", "myst", "reveal"]) {
    const lines = (await snippetFor(dialog, host)).split("\n");
    assert.doesNotMatch(lines.slice(1).join("").replace(/```$/, ""), /<img|<\/script|`|\{\{|\$/);
    assert.match(lines.join(""), /caption=%3C%2Fscript%3E/);
  }
  const file = await saved(dialog.getByRole("button", { name: "Download this figure" }));

  const course = await openAddress(t, coursePage(snippets.join("")), {
    viewport: { width: 740, height: 800 },
  });
  assert.equal(await course.locator("img").count(), 0);
  assert.equal(await course.locator("iframe").count(), snippets.length);
  for (const iframe of await course.locator("iframe").all()) {
    assert.equal(await iframe.getAttribute("title"), markup);
    const frame = await drawn(iframe);
    await assertCaptionIsText(frame);
    await frame.waitForFunction(() => document.documentElement.scrollHeight <= innerHeight);
  }

  const offline = await openAddress(t, pathToFileURL(file).href, { offline: true });
  await assertCaptionIsText(offline);
  assert.equal((await read(offline)).bias, -0.25);
});

test("a downloaded figure opens on its trained moment, and leads to the full lab", async (t) => {
  const page = await openPage(t, "scene=dendrite&show=input");
  await call(page, "step", 300);
  const dialog = await openDialog(page, "Embed");
  const file = await saved(dialog.getByRole("button", { name: "Download this figure" }));

  const figure = await openAddress(t, pathToFileURL(file).href, { offline: true });
  await settled(figure);
  assert.deepEqual(await read(figure), await read(page));
  assert.ok(await figure.locator("#header").isHidden());
  await call(figure, "step", 20);
  const opening = figure.waitForEvent("popup");
  await figure.getByRole("link", { name: "Open in Neuron Lab" }).click();
  const lab = await opening;
  await lab.getByRole("button", { name: "Share", exact: true }).waitFor();
  assert.deepEqual(await read(lab), await read(figure));
});

test("in a reveal.js deck a figure starts on its slide, stops off it, and is as it was left", async (t) => {
  const page = await openPage(t, "scene=perceptron&data=xor&epochs=1000&show=plane&speed=30");
  const dialog = await openDialog(page, "Embed");
  await dialog.getByLabel("Hosted at").fill(uploadedLab);
  await dialog.getByLabel("Play when it comes into view").check();
  const lazySlide = await snippetFor(dialog, "reveal");
  await page.keyboard.press("Escape");

  // With no transition, a slide that was left stays where it is, and only "slide:stop" tells it so.
  const deck = await openAddress(
    t,
    publish(`<!doctype html><link rel="stylesheet" href="reveal.css">
      <div class="reveal"><div class="slides"><section>First</section>${lazySlide}
      ${lazySlide.replace("data-src", "src").replace(/name="[^"]*"/, "")}<section>Last</section></div></div>
      <script src="reveal.js"></script><script>Reveal.initialize({ transition: "none" })</script>`),
    { viewport: { width: 720, height: 480 } },
  );
  await deck.waitForFunction(() => Reveal.isReady());
  const [lazy, eager] = await deck.locator("iframe").all();
  const visit = async (slide, iframe) => {
    await deck.evaluate((slide) => Reveal.slide(slide), slide);
    const frame = await frameOf(iframe);
    await frame.waitForFunction(
      () => window.neuronLab?.page.playing() && neuronLab.lab.native.revision() > 4,
    );
    return frame;
  };

  await (await visit(1, lazy)).getByRole("button", { name: "Pause" }).press("Enter");
  const left = await read(await drawn(lazy));
  const frame = await visit(2, eager);
  await deck.evaluate(() => Reveal.next());
  await frame.waitForFunction(
    () => document.querySelector("#canvas-holder").style.visibility === "hidden",
    null,
    {
      polling: 100,
    },
  );
  const stopped = await progressOf(frame);
  assert.equal(await progressOf(frame), stopped);
  await deck.evaluate(() => Reveal.prev());
  await frame.waitForFunction((stopped) => neuronLab.lab.native.revision() > stopped, stopped);

  await deck.emulateMedia({ reducedMotion: "reduce" });
  await deck.evaluate(() => Reveal.slide(1));
  assert.deepEqual(await read(await drawn(lazy)), left);
});

const fragmentIn = (snippet) => snippet.match(/src="[^#]*#([^"]*)"/)[1].replaceAll("&amp;", "&");
const headingsIn = (figure) => figure.locator("#mirror").getByRole("heading").allTextContents();

test("each scene's figure starts small, and fits the height in its snippet on one page", async (t) => {
  const page = await openPage(t, "scene=vote");
  const figure = await openPage(t, "scene=vote", { viewport: { width: 720, height: 480 } });
  await inspect(figure);
  for (const { key, smallFigure } of await page.evaluate(() => neuronLab.lab.module.scenes())) {
    await call(page, "visit", key);
    const dialog = await openDialog(page, "Embed");
    const snippet = await snippetFor(dialog, "iframe");
    assert.match(snippet, /height="480"/);
    assert.match(snippet, /fit=true/);
    assert.doesNotMatch(await snippetFor(dialog, "canvas"), /fit=/, "Canvas gives a figure its height");
    await page.keyboard.press("Escape");
    const seen = await figure.evaluate((link) => {
      inspector.open(link);
      return [
        ...inspector.faults(),
        ...inspector.buttons(/^Next (panels|part)/).map((each) => each.ariaLabel),
      ];
    }, fragmentIn(snippet));
    assert.deepEqual(seen, [], key);
    assert.equal((await headingsIn(figure)).length, smallFigure.split(",").length, key);
  }
});

test("a figure without its table's rows starts on a new row, and claims nothing that needs them", async (t) => {
  const rows = Array.from(
    { length: 24 },
    (_, i) => `${i % 2},${(i >> 1) % 2},${(i >> 2) % 2},${i % 2 ? "yes" : "no"}`,
  );
  const panelsIn = async (dialog) =>
    new URLSearchParams(fragmentIn(await snippetFor(dialog, "iframe"))).get("show");
  for (const [scene, withoutRows, withRows] of [
    ["perceptron", "predict,weights", "plane,mistakes"],
    ["network", "forward,result", "output,result"],
    ["dendrite", "tree,input", "tree,gallery"],
  ]) {
    const page = await openPage(t, `scene=${scene}`);
    await call(page, "loadTable", `a,b,c,label\n${rows.join("\n")}`);
    await call(page, "step", 200);
    const dialog = await openDialog(page, "Embed");
    assert.equal(await panelsIn(dialog), withoutRows);
    await dialog.getByLabel("Include my table").check();
    assert.equal(await panelsIn(dialog), withRows);
    await dialog.getByRole("button", { name: "Show all" }).click();
    await dialog.getByLabel("Include my table").uncheck();
    assert.equal(await panelsIn(dialog), null, "the user's own choice stays");
    await page.keyboard.press("Escape");

    const reader = await openPage(t, await call(page, "link"));
    assert.doesNotMatch(await reader.locator("#mirror").ariaSnapshot(), /never fire|0 of 0|Press Run/);
    if (scene === "dendrite") assert.equal((await read(reader)).silent, null);
    const share = await openDialog(reader, "Share");
    await share.getByText("It holds no rows of your table.").waitFor();
    assert.equal(await share.getByLabel("Include my table").isVisible(), false);
  }
});

test("what is changed in the preview goes into the snippet, and leaves the lab alone", async (t) => {
  const page = await openPage(t, "scene=perceptron&show=plane,settings");
  const dialog = await openDialog(page, "Embed");
  const snippet = dialog.getByRole("textbox", { name: "Snippet" });
  const preview = await drawn(dialog.locator("iframe"));
  const until = async (pattern) =>
    page.waitForFunction(
      ([box, pattern]) => pattern.test(box.value),
      [await snippet.elementHandle(), pattern],
    );
  await preview.getByRole("textbox", { name: "Learning rate" }).fill("0.5");
  await page.keyboard.press("Enter");
  await until(/rate=0\.5/);
  await preview.getByRole("button", { name: "Epoch" }).click();
  await until(/m=/);
  await dialog.getByLabel("Caption").fill("After one epoch");
  await dialog.getByLabel("Height in pixels").fill("520");
  await preview.getByText("After one epoch").waitFor();

  assert.match(await snippet.inputValue(), /height="520"/);
  assert.equal(await preview.evaluate(() => innerHeight), 520);
  const figure = await openPage(t, fragmentIn(await snippet.inputValue()));
  assert.equal((await read(figure)).examplesSeen, 4);
  assert.deepEqual(await read(figure), await read(preview));
  assert.equal((await read(page)).examplesSeen, 0);

  const left = fragmentIn(await snippet.inputValue());
  await preview.getByRole("button", { name: "Epoch" }).press("Escape");
  await dialog.waitFor({ state: "detached" });
  const again = await snippetFor(await openDialog(page, "Embed"), "iframe");
  assert.match(again, /height="520"/);
  assert.deepEqual(await read(await openPage(t, fragmentIn(again))), await read(await openPage(t, left)));
});

test("from a lesson, the caption lasts through its steps, or the text can be left out", async (t) => {
  const page = await openPage(t, "lesson=neuron&step=learning");
  const dialog = await openDialog(page, "Embed");
  await dialog.getByLabel("Caption").fill("Week 2");
  assert.ok(
    await dialog.getByLabel("The last step", { exact: true }).isHidden(),
    "each step chooses its own panels",
  );
  const lesson = await openPage(t, fragmentIn(await snippetFor(dialog, "iframe")));
  await lesson.getByRole("button", { name: "Next", exact: true }).click();
  await lesson.getByRole("heading", { name: "Take one learning step" }).waitFor();
  assert.equal(await lesson.locator("#caption").textContent(), "Week 2");
  assert.ok(await lesson.locator("#header").isHidden());
  assert.equal(await lesson.evaluate(() => neuronLab.stage.fit), "frame");

  await dialog.getByLabel("Include the lesson's text").uncheck();
  await dialog.getByLabel("The last step", { exact: true }).uncheck();
  const preview = await drawn(dialog.locator("iframe"));
  await preview.waitForFunction(() => document.querySelectorAll("#mirror h2").length === 1);
  const figure = await openPage(t, fragmentIn(await snippetFor(dialog, "iframe")));
  for (const each of [figure, preview]) {
    assert.ok(await each.locator("#course").isHidden());
    assert.deepEqual(await headingsIn(each), ["Points and boundary"]);
  }
});

test("an embedded exercise has its own scene, whatever the teacher has pressed", async (t) => {
  const page = await openPage(t, "exercises=update&variant=3");
  const asked = await read(page);
  await page.getByRole("button", { name: "Epoch" }).click();
  const figure = await openPage(t, fragmentIn(await snippetFor(await openDialog(page, "Embed"), "iframe")));
  assert.deepEqual(await read(figure), asked);
});

test("an answer that is tried in the preview is not the teacher's own, and larger type gets a taller frame", async (t) => {
  const page = await openPage(t, "exercises=score&variant=3");
  const stored = () => page.evaluate(() => JSON.stringify(localStorage));
  const before = await stored();
  const dialog = await openDialog(page, "Embed");
  const preview = await drawn(dialog.locator("iframe"));
  await preview.locator("#course").getByLabel("Score", { exact: true }).fill("777");
  await preview.locator("#course").getByRole("radio").first().check();
  await preview.getByRole("button", { name: "Check" }).click();
  await preview.getByText("You have one more try").waitFor();
  assert.equal(await stored(), before);

  await dialog.getByLabel("Text size").selectOption("1.65");
  assert.match(await snippetFor(dialog, "iframe"), /height="1160"/);
});
