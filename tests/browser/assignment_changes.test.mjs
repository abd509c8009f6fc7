// What teachers and students are shown stays true as they change their minds, leave and come back.
import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { goalsOf, panel, press, saved } from "../support/assignment_page.mjs";
import { assignmentOf, attempt, fileWith } from "../support/assignments.mjs";
import { call, openPage, pageUrl, read, settled, skipRasterising } from "../support/browser.mjs";
import { rowsOf } from "../support/classes.mjs";
import { drop } from "../support/dialogs.mjs";
import { faultsInDialog } from "../support/figures.mjs";
import { scratchFolder } from "../support/site.mjs";
import { visit } from "../support/work.mjs";

skipRasterising();

const wide = { viewport: { width: 1440, height: 900 } };
const file = fileWith(
  {
    kind: "challenge",
    scene: "scene=network&data=circle",
    goals: [
      { reading: "testAccuracy", atLeast: 0.8 },
      { reading: "examplesSeen", atLeast: 1000 },
    ],
  },
  { kind: "number", answer: 5, tolerance: 0 },
  { kind: "written", points: 2 },
  { kind: "choice", choices: [{ text: "No" }, { text: "Yes", right: true }] },
);

async function openDraft(t, options) {
  const page = await openPage(t, "editor=home", options);
  await drop(page, "week-1.json", JSON.stringify(file));
  await page.getByRole("heading", { name: "Edit the assignment" }).waitFor();
  return page;
}

/** Gives the marking dialog a hand-in, in a file that is then deleted. */
async function addHandIn(t, page, student, changes = {}) {
  const assignment = await assignmentOf(t, file);
  const answers = { t1: await attempt(t, assignment, "t1", {}, 10_000), t2: 7, t3: "Because", t4: "Maybe" };
  const path = join(scratchFolder, `${student}.txt`);
  writeFileSync(path, `${pageUrl}#${assignment.handIn({ student, answers: { ...answers, ...changes } })}`);
  const boxes = page.getByLabel(`Points of ${student} for 3.`);
  const earlier = await boxes.count();
  await page.locator("dialog input[multiple]").setInputFiles(path);
  await boxes.nth(earlier).waitFor();
  rmSync(path);
}

const scores = async (page) => rowsOf(await saved(page, "Save as CSV")).map(({ score }) => score);
const asksToStay = (page) =>
  page.evaluate(() => !dispatchEvent(new Event("beforeunload", { cancelable: true })));

test("a class outlasts a reload and its files, and unsaved scores are not left without asking", async (t) => {
  const page = await openDraft(t);
  await press(page, "Give out");
  await press(page, "Mark a class");
  assert.equal(await asksToStay(page), false);
  await addHandIn(t, page, "Ada");
  await addHandIn(t, page, "Bob");
  assert.equal(await asksToStay(page), true);
  assert.deepEqual(await scores(page), ["1", "1"]);
  assert.equal(await asksToStay(page), false);
  await page.getByLabel("Points of Bob for 3.").fill("2");
  assert.equal(await asksToStay(page), true);

  await page.reload();
  await press(page, "Share");
  await page.getByRole("dialog").getByRole("button", { name: "Mark a class" }).click();
  await addHandIn(t, page, "Cy");
  assert.deepEqual(await scores(page), ["1", "3", "1"]);
});

test("points for a written answer follow the student's same words into a second hand-in", async (t) => {
  const page = await openDraft(t);
  await press(page, "Give out");
  await press(page, "Mark a class");
  const ada = page.getByLabel("Points of Ada for 3.");
  await addHandIn(t, page, "Ada");
  await ada.fill("2");
  await addHandIn(t, page, "Ada", { t2: 5 });
  await addHandIn(t, page, "Ada", { t3: "Why not" });
  await addHandIn(t, page, "Bob");
  assert.deepEqual(await scores(page), ["3", "4", "1", "1"]);
  await ada.first().fill("1.5");
  assert.equal(await ada.nth(1).inputValue(), "1.5");
  await page.getByRole("row", { name: /^Ada 3\.5 5/ }).waitFor();
  await ada.nth(1).fill("0");
  assert.deepEqual(await scores(page), ["2.5", "2", "1", "1"]);
});

test("rows with the same link each have their own points for a written answer", async (t) => {
  const page = await openDraft(t);
  await press(page, "Give out");
  await press(page, "Mark a class");
  const link = `${pageUrl}#${(await assignmentOf(t, file)).handIn({ student: "Ada", answers: { t3: "Because" } })}`;
  const boxes = page.getByLabel(/^Points of .* for 3\./);
  const mark = async (...names) => {
    const buffer = Buffer.from(["Name,Link", ...names.map((name) => `${name},${link}`)].join("\n"));
    await page
      .locator("dialog input[multiple]")
      .setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
    await boxes.nth(names.length - 1).waitFor();
  };
  await mark("Ada");
  await boxes.fill("2");
  await press(page, "Start another class");
  await mark("Bob", "Ada", "Bob");
  assert.deepEqual(await boxes.evaluateAll((all) => all.map(({ value }) => value)), ["", "2", ""]);
  await boxes.nth(0).fill("0");
  for (const key of ["Enter", "Enter", "1"]) await page.keyboard.press(key);
  assert.deepEqual(await scores(page), ["0", "2", "1"]);
  await press(page, "Start another class");
  await mark("Ada", "Bob", "Bob");
  assert.deepEqual(await scores(page), ["2", "0", "1"]);
});

test("a right answer that is corrected in the draft reaches the table", async (t) => {
  const page = await openDraft(t);
  await press(page, "Give out");
  await press(page, "Mark a class");
  await addHandIn(t, page, "Ada");
  await page.getByText("from your draft of it").waitFor();
  await page.getByText("The answer “Maybe” is not one of your choices.").waitFor();
  await press(page, "Close");
  await call(page, "set", { step: "t2" });
  await page.getByLabel("Right answer").fill("7");
  await press(page, "Share");
  await press(page, "Mark a class");
  await page.getByRole("row", { name: /^Ada 2 5/ }).waitFor();
  await page.getByLabel("Points of Ada for 4.").fill("1");
  assert.deepEqual(await scores(page), ["3"]);
});

for (const [width, colorScheme] of [
  [1366, "light"],
  [320, "dark"],
]) {
  test(`marking an assignment passes axe, and fits ${width} px`, async (t) => {
    const page = await openDraft(t, { viewport: { width, height: 740 }, colorScheme });
    await press(page, "Give out");
    await press(page, "Mark a class");
    await page.locator(".copy-choice summary").click();
    assert.deepEqual(await faultsInDialog(page), []);
    await addHandIn(t, page, "Ada");
    await page.getByLabel("Points of Ada for 3.").fill("9");
    await page.locator(".copy-choice summary").click();
    await press(page, "Add hand-ins");
    assert.deepEqual(await faultsInDialog(page), []);
    await page.getByRole("button", { name: "open the moment of Ada" }).click();
    await page.frameLocator("iframe").getByText("✓ 1 of 1").waitFor();
    assert.deepEqual(await faultsInDialog(page), []);
  });
}

test("a set-up that was not saved is pointed out until it is, also after a reload", async (t) => {
  const page = await openDraft(t, wide);
  await press(page, "Task 1");
  await page.getByText("Locked settings").click();
  await page.getByRole("checkbox", { name: "Activation function" }).check();
  await press(page, "Add a goal");
  assert.ok(await page.getByRole("checkbox", { name: "Activation function" }).isVisible());
  await press(page, "Remove goal 3");
  await call(page, "set", { data: "spiral" });
  await page.getByText("The lab now has another set-up.").waitFor();
  await press(page, "Done");
  await page.reload();
  await page.getByText("Its new set-up is not saved.").waitFor();
  await press(page, "Give out");
  await page.getByText("You left its lab with another set-up.").waitFor();
  await press(page, "1. Task 1");
  await visit(page, "Vote");
  await press(page, "Save this set-up");
  await page.getByText("The locks on settings that this scene lacks have gone.").waitFor();
  await press(page, "Done");
  assert.equal(await panel(page).locator(".unsaved").count(), 0);
});

test("a student whose weights must come from training can type none, and is not accused of it", async (t) => {
  const page = await openPage(t, `${(await assignmentOf(t, file)).link()}&step=t1`, wide);
  const byHand = page.getByText("The weights were loaded or set by hand");
  const weights = page.getByRole("textbox", { name: /^(Weight from|Bias of)/ });
  await weights.first().waitFor();
  assert.equal(await weights.and(page.locator(":enabled")).count(), 0);
  await call(page, "step", 10_000);
  await press(page, "Submit this moment");
  await press(page, "Next");
  await press(page, "Back");
  await page.getByText("Goals met: 2 of 2.").waitFor();

  await call(page, "restart");
  await press(page, "Submit this moment");
  await page.getByText("this one would earn no points").waitFor();
  await call(page, "step", 9000);
  await page.getByText("Every goal is met.").waitFor();
  assert.equal(await page.getByText("would earn no points").count(), 0);

  await press(page, "Show the submitted moment");
  await page.getByText("This is the moment that you submitted.").waitFor();
  await page.getByText("Undo brings that back.").waitFor();
  assert.doesNotMatch((await read(page)).explanation, /by hand|Press Play/);
  await page.reload();
  await settled(page);
  await press(page, "Submit this moment");
  await page.getByText("The moment that you submitted meets every goal.").waitFor();
  assert.deepEqual([await goalsOf(page), await byHand.count()], [[true, true], 0]);
  await call(page, "step", 1000);
  await byHand.waitFor();
});

test("a student who takes a scene tab is shown the way back, and is told of a choice that has gone", async (t) => {
  const page = await openPage(t, `${(await assignmentOf(t, file)).link()}&step=t1`, wide);
  await call(page, "step", 500);
  await visit(page, "Network");
  await press(page, "Back to the assignment");
  assert.equal((await read(page)).examplesSeen, 500);
  assert.equal(await page.locator("#notice").textContent(), "");

  await call(page, "set", { step: "t4" });
  await page.getByRole("radio", { name: "Yes" }).check();
  const choices = [{ text: "No" }, { text: "Yes, it is", right: true }];
  const tasks = file.tasks.with(3, { ...file.tasks[3], choices });
  await page.goto(`${pageUrl}#${(await assignmentOf(t, { ...file, tasks })).link()}&step=t4`);
  await page.getByText("You picked “Yes”, but").waitFor();
});
