// The course has its own state, which no scene, Undo or reload disturbs.
import assert from "node:assert/strict";
import test from "node:test";
import { markLink, openExercise } from "../../dist/engine.mjs";
import { assignmentOf, fileWith } from "../support/assignments.mjs";
import { button, call, openAddress, read, settled, skipRasterising } from "../support/browser.mjs";
import { labSite, publish, uploadedLab } from "../support/site.mjs";
import { solve } from "../support/student.mjs";
import { openServed, press, reload, stepTitle, visit } from "../support/work.mjs";

skipRasterising();

const panelOf = (page) => page.getByRole("complementary");
const biasField = (page) => panelOf(page).getByRole("textbox", { name: "New bias" });

async function solveFlip(page, variant) {
  await biasField(page).fill(`${solve.flip((await openExercise("flip", variant)).question.facts)}`);
  await press(page, "Check");
  await panelOf(page).getByText("That is right").waitFor();
}

const nameField = (page) => page.getByRole("textbox", { name: "Your name" });
const listingField = (page) => page.getByRole("textbox", { name: "Python listing", exact: true });
const variantOf = (page) => page.evaluate(() => neuronLab.lab.sheet.variant);

async function newTab(page, fragment) {
  const tab = await page.context().newPage();
  await tab.goto(`${labSite}/index.html#${fragment}`);
  await settled(tab);
  return tab;
}

async function travel(page, way) {
  await page[way]();
  await page.waitForFunction(
    () => JSON.stringify(history.state.course) === JSON.stringify(neuronLab.lab.course),
  );
  await settled(page);
}

test("Undo stays within a step, and a lesson leaves free play alone", async (t) => {
  const page = await openServed(t, "scene=vote&b=2");
  await press(page, "Lessons");
  const first = await read(page);
  await press(page, "Show me");
  const shown = await read(page);
  await press(page, "Next");
  const [title, second] = [await stepTitle(page), await read(page)];
  await press(page, "Undo");
  assert.deepEqual([await stepTitle(page), await read(page)], [title, second]);

  await press(page, "Back");
  assert.deepEqual(await read(page), shown);
  await press(page, "Reset the scene");
  assert.deepEqual(await read(page), first);
  await press(page, "Undo");
  assert.deepEqual(await read(page), shown);
  await visit(page, "Vote");
  assert.equal((await read(page)).bias, 2);
});

test("Back and Forward move between steps, and the bare page goes on from the last", async (t) => {
  const page = await openServed(t, "");
  const titles = [await stepTitle(page)];
  for (let presses = 0; presses < 4; presses++) {
    await press(page, "Next");
    titles.push(await stepTitle(page));
  }
  await travel(page, "goBack");
  assert.equal(await stepTitle(page), titles[3]);
  await reload(page);
  await travel(page, "goBack");
  assert.equal(await stepTitle(page), titles[2]);
  await travel(page, "goForward");
  assert.equal(await stepTitle(page), titles[3]);
  await page.goto("about:blank");
  await page.goto(`${labSite}/index.html`);
  assert.equal(await stepTitle(page), titles[3]);
});

test("a prediction, typed answers and a name are kept, and Ctrl+Z in a box is the box's", async (t) => {
  const page = await openServed(t, "lesson=neuron&variant=7");
  await panelOf(page).getByRole("radio").nth(1).check();
  await panelOf(page).getByText("What happened?").click();
  await call(page, "set", { step: "flip" });
  await call(page, "set", { b: 3 });
  await biasField(page).pressSequentially("12");
  await biasField(page).press("Control+z");
  assert.deepEqual([await biasField(page).inputValue(), (await read(page)).bias], ["", 3]);
  await biasField(page).fill("0,25");
  await call(page, "set", { step: "hand-in" });
  await page.getByRole("textbox", { name: "Your name" }).fill("Ada");

  await reload(page);
  assert.equal(await page.getByRole("textbox", { name: "Your name" }).inputValue(), "Ada");
  await travel(page, "goBack");
  assert.equal(await biasField(page).inputValue(), "0,25");
  await travel(page, "goBack");
  assert.ok(await panelOf(page).getByRole("radio").nth(1).isChecked());
  assert.ok(
    await panelOf(page)
      .getByText(/you predicted/i)
      .isVisible(),
  );
});

test("a set of exercises is the same after a visit to a scene", async (t) => {
  const page = await openServed(t, "exercises=all&variant=7&step=flip");
  await solveFlip(page, 7);
  const shown = () => panelOf(page).locator("h2, .question, form, nav").allTextContents();
  const before = await shown();
  await visit(page, "Network");
  await reload(page);
  await press(page, "Lessons");
  assert.deepEqual(await shown(), before);
});

test("a hand-in is a read-only copy, which never mixes with the reader's own answers", async (t) => {
  const page = await openServed(t, "exercises=flip,gate&variant=7");
  await solveFlip(page, 7);
  await call(page, "set", { step: "hand-in" });
  const own = await page.getByRole("textbox", { name: "Link to hand in" }).inputValue();

  await page.goto(`${labSite}/index.html#v=1&exercises=flip,gate&variant=7&student=Bo&answers=&step=hand-in`);
  for (const before of [settled, reload]) {
    await before(page);
    assert.match(await panelOf(page).textContent(), /that Bo handed in.*0 of 2 right/s);
  }
  await press(page, "Back");
  assert.equal(await panelOf(page).getByRole("textbox").first().isEditable(), false);
  await press(page, "Go to my own answers");
  await press(page, "Next");
  await panelOf(page).getByText("You have 1 of 2 right.").waitFor();

  // On another computer, the student's link lets them go on.
  const elsewhere = await openServed(t, own.split("#")[1]);
  await press(elsewhere, "Carry on from these");
  await reload(elsewhere);
  await panelOf(elsewhere).getByText("You have 1 of 2 right.").waitFor();
  assert.equal(await button(elsewhere, "Go to my own answers").count(), 0);
});

test("answers that are carried on to another computer are there for the class's own link, with the name", async (t) => {
  const page = await openServed(t, "exercises=flip,gate");
  await solveFlip(page, await page.evaluate(() => neuronLab.lab.sheet.variant));
  await call(page, "set", { step: "hand-in" });
  await page.getByRole("textbox", { name: "Your name" }).fill("Ada");
  const handIn = await page.getByRole("textbox", { name: "Link to hand in" }).inputValue();

  const elsewhere = await openServed(t, "exercises=flip,gate");
  await elsewhere.goto(`${labSite}/index.html#${handIn.split("#")[1]}`);
  await press(elsewhere, "Carry on from these");
  await elsewhere.goto(`${labSite}/index.html#exercises=flip,gate&step=hand-in`);
  await panelOf(elsewhere).getByText("You have 1 of 2 right.").waitFor();
  assert.equal(await elsewhere.getByRole("textbox", { name: "Link to hand in" }).inputValue(), handIn);
});

test("a step's link, and a course's tab, lead to them as they were left", async (t) => {
  const page = await openServed(t, "lesson=neuron");
  await press(page, "Show me");
  const shown = await read(page);
  await page.evaluate(
    () =>
      new Promise((resolve) => {
        addEventListener("hashchange", resolve);
        location.assign("#lesson=neuron");
      }),
  );
  assert.deepEqual(await read(page), shown);

  await press(page, "Next");
  const second = await stepTitle(page);
  await call(page, "open", "exercises=flip,gate&variant=7");
  const tab = (name) => panelOf(page).getByRole("button", { name, exact: true }).click();
  await tab("Neuron");
  assert.equal(await stepTitle(page), second);
  await tab("Exercises");
  await panelOf(page).getByText("Step 1 of 3").waitFor();
});

test("an explanation folds when Undo takes its evidence away", async (t) => {
  const page = await openServed(t, "lesson=neuron&step=xor");
  await press(page, "Show me");
  await panelOf(page).getByText("What happened?").click();
  await page.waitForFunction(() => neuronLab.lab.setupLink().includes("evidence=1"));
  await press(page, "Undo");
  assert.equal(await panelOf(page).locator(".explain").isVisible(), false);
});

test("answers that version 1 stored are read, and outlast a full storage", async (t) => {
  const page = await openServed(t, "scene=vote");
  const stored = "9 score:0:1:5:1";
  await page.evaluate((stored) => {
    localStorage.setItem("neuron-lab:answers:0", stored);
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  }, stored);
  await call(page, "open", "exercises=flip,score");
  await solveFlip(page, 9);
  assert.match(await page.evaluate(() => `${neuronLab.lab.sheet}`), /^score:0:1:5:1,flip:0:1:/);
  assert.equal(await page.evaluate(() => localStorage.getItem("neuron-lab:answers:0")), stored);
});

test("Hand in follows the answers that are given in another tab", async (t) => {
  const page = await openServed(t, "exercises=flip&variant=7&step=hand-in");
  await solveFlip(await newTab(page, "exercises=flip&variant=7"), 7);
  await panelOf(page).getByText("You have 1 of 1 right.").waitFor();
  const { score } = await markLink(await page.getByRole("textbox", { name: "Link to hand" }).inputValue());
  assert.equal(score, 1);
});

test("Clear these answers leaves the next student nothing of the last one's, in any tab, and all can be brought back", async (t) => {
  const page = await openServed(t, "lesson=neuron&variant=7");
  const goTo = (step) => call(page, "follow", `exercises=flip,score,code&variant=7&step=${step}`);
  const seen = async () => {
    await call(page, "follow", "lesson=neuron&variant=7");
    const lesson = [await panelOf(page).getByRole("radio").nth(1).isChecked(), await read(page)];
    await goTo("score");
    const typed = await panelOf(page).getByRole("textbox").first().inputValue();
    await goTo("code");
    const code = await listingField(page).inputValue();
    await goTo("hand-in");
    return {
      lesson,
      typed,
      code,
      link: await page.getByRole("textbox", { name: "Link to hand" }).inputValue(),
    };
  };
  const fresh = await seen();
  assert.equal(await button(page, "Clear these answers").count(), 0);

  await call(page, "follow", "lesson=neuron&variant=7");
  await panelOf(page).getByRole("radio").nth(1).check();
  await press(page, "Show me");
  await goTo("flip");
  await solveFlip(page, 7);
  await goTo("score");
  await panelOf(page).getByRole("textbox").first().fill("12");
  const other = await newTab(page, "exercises=code&variant=7");
  await listingField(other).fill(`${fresh.code}# by Ada`);
  await settled(other);
  await goTo("code");
  await listingField(page).fill(`${fresh.code}# by Ada`);
  await goTo("hand-in");
  await nameField(page).fill("Ada");
  const worked = await seen();
  for (const part of Object.keys(fresh)) assert.notDeepEqual(worked[part], fresh[part], part);

  await press(page, "Clear these answers");
  assert.deepEqual(await seen(), fresh);
  await other.waitForFunction(() => !neuronLab.lab.read().listing.text.includes("Ada"));
  assert.equal(await listingField(other).inputValue(), fresh.code);

  await press(page, "Bring back what was cleared");
  assert.deepEqual(await seen(), worked);
  await other.goto("about:blank");
  await other.goto(`${labSite}/index.html#exercises=code&variant=7`);
  assert.equal(await listingField(other).inputValue(), worked.code);
});

test("lessons and an assignment are cleared apart, and brought back in either order", async (t) => {
  const assignment = (await assignmentOf(t, fileWith({ kind: "written" }))).link();
  const handIns = ["exercises=flip&variant=7", assignment].map((link) => `${link}&step=hand-in`);
  const page = await openServed(t, "lesson=neuron&variant=7");
  const visitEach = async (act) => {
    const results = [];
    for (const link of handIns) {
      await call(page, "follow", link);
      results.push(await act(link));
    }
    return results;
  };
  const seen = async () => {
    const names = await visitEach(() => nameField(page).inputValue());
    await call(page, "follow", "lesson=neuron&variant=7");
    return [...names, (await read(page)).bias];
  };
  const fresh = await seen();
  await call(page, "set", { b: 4 });
  await visitEach((link) => nameField(page).fill(link === handIns[0] ? "Ada" : "Ada L."));
  assert.deepEqual(await seen(), ["Ada", "Ada L.", 4]);

  await visitEach(() => press(page, "Clear these answers"));
  assert.deepEqual(await seen(), fresh);
  await call(page, "follow", handIns[0]);
  await press(page, "Bring back what was cleared");
  assert.deepEqual(await seen(), ["Ada", "", 4]);
  await call(page, "follow", assignment);
  await press(page, "Bring back what was cleared");
  assert.deepEqual(await seen(), ["Ada", "Ada L.", 4]);
});

test("a student who arrives at another's answers can clear them, gets new numbers, and loses nothing by bringing them back", async (t) => {
  const first = await openServed(t, "exercises=flip,gate");
  const variant = await variantOf(first);
  await solveFlip(first, variant);
  await press(first, "Next");
  assert.equal(await button(first, "Clear these answers").count(), 0, "they are the student's own");

  const page = await newTab(first, "exercises=flip,gate&step=gate");
  await first.close();
  assert.equal(await button(page, "Clear these answers").count(), 1);
  await press(page, "Back");
  await press(page, "Clear these answers");
  assert.deepEqual(
    [await biasField(page).inputValue(), await page.getByText("Worked solution").count()],
    ["", 0],
  );
  const next = await variantOf(page);
  assert.notEqual(next, variant);

  await solveFlip(page, next);
  await press(page, "Bring back what was cleared");
  assert.equal(await variantOf(page), variant);
  await press(page, "Put it back");
  assert.equal(await variantOf(page), next);
  await panelOf(page).getByText("That is right").waitFor();

  for (const keys of ["answers=flip:0:1:5", "scorm=1"]) {
    await call(page, "open", `exercises=flip,gate&variant=7&${keys}`);
    if (keys === "scorm=1") await solveFlip(page, 7);
    for (const step of ["hand-in", "flip"]) {
      await call(page, "set", { step });
      assert.equal(await button(page, "Clear these answers").count(), 0, `${keys} ${step}`);
    }
  }
});

test("code that was cleared on another page of a course does not come back with its figure", async (t) => {
  const [exercise, handIn] = ["code", "hand-in"].map((step) =>
    publish(
      `<iframe name="${step}" width="1200" height="700" src="${uploadedLab}#exercises=code&step=${step}"></iframe>`,
    ),
  );
  const page = await openAddress(t, exercise);
  const figure = page.frameLocator("iframe");
  const blank = await listingField(figure).inputValue();
  await listingField(figure).fill(`${blank}# by Ada`);
  await page.goto(handIn);
  await button(figure, "Clear these answers").click();
  await page.goto(exercise);
  assert.equal(await listingField(figure).inputValue(), blank);
});
