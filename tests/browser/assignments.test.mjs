// An assignment from the editor to the table of scores.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { goalsOf, handInLink, panel, press, saved, studentsLink } from "../support/assignment_page.mjs";
import { call, openPage, read, settled, skipRasterising } from "../support/browser.mjs";
import { command, rowsOf } from "../support/classes.mjs";
import { scratchFolder } from "../support/site.mjs";
import { solve } from "../support/student.mjs";

skipRasterising();

const markup = '<img src=x onerror="document.title=1">{points}';
const field = (page, name) => panel(page).getByRole("textbox", { name, exact: true });

async function addTask(page, kind, title, points) {
  await press(page, kind);
  await field(page, "Title").fill(title);
  await field(page, "Points").fill(`${points}`);
}

async function makeAssignment(page) {
  await press(page, "Set homework");
  await press(page, "New assignment");
  await field(page, "Title").fill("Week 3");
  await field(page, "Introduction").fill(markup);

  await addTask(page, "Challenge", "Circle", 4);
  await settled(page);
  await page.getByRole("combobox", { name: "Optimiser" }).selectOption({ label: "Momentum" });
  await panel(page).getByText("The lab now has another set-up.").waitFor();
  await press(page, "Save this set-up");
  await panel(page).getByText("Locked settings").click();
  await panel(page).getByLabel("Activation").check();
  await press(page, "Add a goal");
  await field(page, "Goal 1: percentage").fill("95");
  await press(page, "Add a goal");
  await panel(page).getByLabel("Goal 2: reading").selectOption({ label: "Hidden units" });
  await field(page, "Goal 2: number").fill("8");
  await panel(page)
    .getByText(`✓ now ${(await read(page)).hidden[0]}`)
    .waitFor();
  // Trying it out leaves the start alone.
  await call(page, "step", 30_000);
  await press(page, "Done");

  await addTask(page, "Question with choices", markup, 1);
  await field(page, "Choice 1").fill("Yes");
  await field(page, "Choice 2").fill(markup);
  await panel(page).getByLabel("Choice 2 is right").check();
  await press(page, "Done");

  await addTask(page, "Question with a number", "Score", 2);
  await field(page, "Right answer").fill("0,2");
  await field(page, "Tolerance, either way").fill("0.01");
  await press(page, "Add a scene");
  await press(page, "Done");

  await addTask(page, "Written answer", "Why", 3);
  await press(page, "Done");
  await panel(page).getByLabel("Exercise to add").selectOption("flip");
  await press(page, "Add this exercise");
  await press(page, "Done");
}

async function doAssignment(t, link, { name, choice, number, inLink = "", examples, solves }) {
  const page = await openPage(t, `${link}${inLink}`);
  if (!inLink) await press(page, "Next");
  assert.equal((await read(page)).examplesSeen, 0);
  assert.deepEqual(await goalsOf(page), [false, true]);
  await call(page, "step", examples);
  await panel(page)
    .getByText(examples > 0 ? /Every goal is met|Goals met: 2 of 2/ : "Goals met: 1 of 2")
    .waitFor();
  await press(page, "Submit this moment");
  await press(page, "Next");
  await panel(page).getByRole("radio").nth(choice).check();
  await press(page, "Next");
  await field(page, "Your answer").fill(number);
  await press(page, "Next");
  await field(page, "Your answer").fill(`${name} says, "so"\n${markup}`);
  await press(page, "Next");
  if (solves) {
    const facts = await page.evaluate(() => neuronLab.lab.sheet.exercise("flip").question.facts);
    await panel(page)
      .getByRole("textbox")
      .fill(`${solve.flip(facts)}`);
    await press(page, "Check");
  }
  await press(page, "Next");
  assert.equal(await page.locator("#course img").count(), 0);
  return handInLink(page, name);
}

test("a teacher makes each kind of task, three students do them, and the page and the command mark alike", async (t) => {
  const teacher = await openPage(t, "");
  await makeAssignment(teacher);
  const link = await studentsLink(teacher);
  const copy = join(scratchFolder, "week-3.json");
  writeFileSync(copy, await saved(teacher, "Save the file"));
  const { tasks } = JSON.parse(readFileSync(copy, "utf8"));
  assert.deepEqual(
    tasks.map(({ kind }) => kind),
    ["challenge", "choice", "number", "written", "exercise"],
  );
  assert.partialDeepStrictEqual(tasks[0], {
    scene: "v=1&scene=network&data=circle&optimizer=momentum",
    locks: ["activation"],
    goals: [
      { reading: "testAccuracy", atLeast: 0.95 },
      { reading: "hiddenUnits", atMost: 8 },
    ],
  });

  const right = { choice: 1, number: "0.205", examples: 30_000, solves: true };
  const links = [
    await doAssignment(t, link, { ...right, name: "Ada" }),
    await doAssignment(t, link, { name: "Bob", choice: 0, number: ",2", examples: 0, solves: true }),
    await doAssignment(t, link, { ...right, name: "Cy", inLink: `&step=${tasks[0].id}&activation=relu` }),
  ];
  const form = join(scratchFolder, "week-3.csv");
  writeFileSync(
    form,
    `Name,Link\n${["Ada", "Bob", "Cy"].map((name, index) => `${name},${links[index]}\n`).join("")}`,
  );
  const printed = command("mark", form, "--assignment", copy).stdout;
  const rows = rowsOf(printed);
  assert.deepEqual(
    rows.map((row) => [row["1. Circle"], row.score, row["out of"], row["to read"]].join()),
    ["4,8,11,1", "0,3,11,1", "0,4,11,1"],
  );
  assert.deepEqual(
    rows.slice(0, 2).map(({ flags }) => flags),
    ["", ""],
  );
  assert.match(
    rows[2].flags,
    /^1\. Circle: A locked setting differs: “Activation[^”]*” is ReLU, but was set to \w+\.$/,
  );
  assert.equal(rows[1]["4. Why text"], `Bob says, "so"\n${markup}`);

  // On another computer, which has no draft.
  const marker = await openPage(t, "editor=home");
  const dialog = marker.getByRole("dialog", { name: "Mark a class" });
  const markClass = async () => {
    await press(marker, "Mark a class");
    await dialog.locator("input[multiple]").setInputFiles(form);
    await dialog.getByText("Give the teacher's copy to mark it.").first().waitFor();
    await dialog.locator('input[accept=".json"]').setInputFiles(copy);
    await dialog.getByText("With a score: 3.").waitFor();
  };
  await markClass();
  await dialog.getByRole("columnheader", { name: "5. Change the output with the bias" }).waitFor();
  assert.equal(await saved(marker, "Save as CSV"), printed);
  await dialog.getByLabel("Points of Bob for 4. Why").fill("2,5");
  await dialog.getByRole("button", { name: "open the moment of Cy" }).click();
  const viewer = marker.frameLocator("iframe");
  await viewer.getByText("A locked setting differs").waitFor();
  await viewer.getByRole("combobox", { name: "Activation", disabled: true }).waitFor();
  assert.ok(await marker.frames()[1].evaluate(() => neuronLab.lab.read().testAccuracy >= 0.95));
  await marker.keyboard.press("Escape");
  assert.match(await dialog.getByRole("row", { name: /^Bob/ }).textContent(), /^Bob5\.5110/);

  await marker.reload();
  await press(marker, "Mark a class");
  await dialog.getByText("With a score: 3.").waitFor();
  await press(marker, "Start another class");
  await marker.reload();
  await markClass();
  assert.deepEqual(
    rowsOf(await saved(marker, "Save as CSV")).map(({ score }) => score),
    ["8", "5.5", "4"],
  );
  assert.equal(await marker.locator("img").count(), 0);

  // The teacher's own browser has the draft.
  await teacher.goto(links[0]);
  await panel(teacher).getByText("Marked against your copy: 8 of 11 points").waitFor();
});
