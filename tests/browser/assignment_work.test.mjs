// Nothing that a teacher types, or a student does, is lost or mixed with anyone else's.
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { goalsOf, handInLink, panel, press, saved, studentsLink } from "../support/assignment_page.mjs";
import { assignmentOf, exampleFile, fileWith } from "../support/assignments.mjs";
import {
  button,
  call,
  openAddress,
  openPage,
  pageUrl,
  read,
  settled,
  skipRasterising,
} from "../support/browser.mjs";
import { command, rowsOf } from "../support/classes.mjs";
import { drop } from "../support/dialogs.mjs";
import { scratchFolder } from "../support/site.mjs";
import { openServed, visit } from "../support/work.mjs";

skipRasterising();

const spiral = "The spiral, on a budget";
const titles = (page) => page.locator(".task-list .text-button").allTextContents();
const answer = (page) => page.getByRole("textbox", { name: "Your answer" });
const wide = { viewport: { width: 1440, height: 900 } };

async function editExample(t, options) {
  const page = await openPage(t, "editor=home", options);
  await press(page, "Small networks, hard shapes");
  return page;
}

test("a draft survives a reload, a lesson, a preview and a removal, with what is half typed", async (t) => {
  const page = await editExample(t, wide);
  const before = await titles(page);
  await press(page, "Count the parameters");
  await page.getByLabel("Right answer").fill("3e");
  await panel(page).getByLabel("Text", { exact: true }).fill("Half a sent");
  await visit(page, "Perceptron");
  await page.reload();
  await panel(page).getByText("The lab now has another set-up.").waitFor();
  await press(page, "Preview as a student");
  assert.equal((await read(page)).parameterCount, 31);
  await answer(page).fill("12");
  await press(page, "Neuron");
  await press(page, "Set homework");
  await press(page, "Back to the editor");
  assert.equal(await page.getByLabel("Right answer").inputValue(), "3e");
  assert.equal(await panel(page).getByLabel("Text", { exact: true }).inputValue(), "Half a sent");
  await press(page, "Save this set-up");
  await panel(page).getByText("Students start from a set-up in Perceptron.").waitFor();
  await press(page, "Put it back");
  await press(page, "Show the saved scene");
  assert.equal((await read(page)).parameterCount, 31);

  await press(page, "Done");
  await press(page, `Move “${spiral}” up`);
  await page.keyboard.press("Enter");
  assert.equal((await titles(page))[1], spiral);
  await press(page, `Remove “${spiral}”`);
  await page.reload();
  await press(page, `Put it back: ${spiral}`);
  assert.deepEqual(await titles(page), [
    before[0],
    spiral,
    ...before.slice(1).filter((title) => title !== spiral),
  ]);
  await press(page, "Give out");
  await page.getByText("It needs its right answer, as a number.").waitFor();
  await press(page, "3. Count the parameters");
  await page.getByLabel("Right answer").fill("31");
  await press(page, "Done");
  await page.goto(`${pageUrl}#${await studentsLink(page)}&step=count`);
  assert.equal(await answer(page).inputValue(), "");
});

test("a file or a teacher's link opens for editing, and replaces no draft", async (t) => {
  const page = await editExample(t);
  const file = await saved(page, "Save the file");
  await press(page, "Give out");
  await page.getByText("Your copy as a link").click();
  const link = await page.getByRole("textbox", { name: "Teacher's link" }).inputValue();
  await drop(page, "same.json", file);
  await page.getByLabel("Title").fill("Edited");
  await drop(page, "older.json", file);
  await page.waitForFunction(() => document.querySelector("#course input").value !== "Edited");
  await drop(page, "bad.json", file.replace('"points": 2', '"points": "two"'));
  await page.getByRole("alert").getByText("task 1: “points” must be a number").waitFor();
  await press(page, "All assignments");
  await press(page, "Delete “Edited”");
  await press(page, "Put it back");
  assert.deepEqual((await titles(page)).slice(0, -3), ["Small networks, hard shapes", "Edited"]);

  const elsewhere = await openPage(t, link.split("#")[1]);
  assert.equal(await saved(elsewhere, "Save the file"), file);
  await elsewhere.getByLabel("Title").fill("Mine");
  await elsewhere.reload();
  assert.equal(await elsewhere.getByLabel("Title").inputValue(), "Mine");
  assert.doesNotMatch(elsewhere.url(), /assignment=/);
});

test("the teacher's table goes into a challenge, and out in the offline file", async (t) => {
  const page = await openPage(t, "editor=home");
  await press(page, "New assignment");
  await page.getByLabel("Title").fill("Pets");
  await press(page, "Challenge");
  await page.getByLabel("Title").fill("Cats");
  const rows = Array.from(
    { length: 120 },
    (_, row) => `${row % 17},${(row * 5) % 13},${row % 17 > (row * 5) % 13 ? "cat" : "dog"}`,
  );
  await drop(page, "pets.csv", `size,age,kind\n${rows.join("\n")}`);
  await page.getByRole("dialog").getByRole("combobox", { name: "Scene" }).selectOption("network");
  await page.getByRole("dialog").locator(".primary").last().click();
  await press(page, "Save this set-up");
  await page.getByText("They get your table, and can read its rows.").waitFor();
  await press(page, "Add a goal");
  await page.getByLabel("Goal 1: percentage").fill("90");
  await press(page, "Done");
  await press(page, "Give out");
  const offline = join(scratchFolder, "pets.html");
  writeFileSync(offline, await saved(page, "Save one offline file"));

  const student = await openAddress(t, pathToFileURL(offline).href);
  await press(student, "Cats");
  await call(student, "step", 20_000);
  await press(student, "Submit this moment");
  await student.getByText("The moment that you submitted meets every goal.").waitFor();
  const { testAccuracy, inputs } = await read(student);
  await press(student, "Next");
  const handIn = (await handInLink(student, "Ada")).split("#")[1];

  const stranger = await openPage(t, handIn);
  await stranger.getByText("This browser does not have the assignment").waitFor();
  await press(stranger, "Cats");
  assert.partialDeepStrictEqual(await read(stranger), { inputs, testRows: 0 });
  await page.goto(`${pageUrl}#${handIn}`);
  await press(page, "Cats");
  assert.equal((await read(page)).testAccuracy, testAccuracy);
});

test("a student's work survives a reload and other tasks, and assignments keep apart", async (t) => {
  const [first, second] = [
    await assignmentOf(t, exampleFile("networks")),
    await assignmentOf(t, { ...exampleFile("networks"), id: "other" }),
  ];
  const page = await openPage(t, `${first.link()}&step=spiral`, wide);
  await call(page, "set", { hidden: "6,6" });
  await call(page, "step", 100_000);
  await page.getByText("Every goal is met.").waitFor();
  await press(page, "Submit this moment");
  await call(page, "restart");
  await call(page, "step", 777);
  await press(page, "Submit this moment");
  await page.getByText("The earlier one has been kept.").waitFor();
  await call(page, "set", { step: "depth" });
  await answer(page).fill("Deep is");
  const isPasted = await answer(page).evaluate((box) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", "First, this.\nThen, that.");
    return box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  });
  assert.ok(isPasted, "The pasted lines were taken for a table.");
  await visit(page, "Vote");
  await page.reload();
  await press(page, "Lessons");
  assert.equal(await answer(page).inputValue(), "Deep is");
  await call(page, "set", { step: "spiral" });
  assert.equal((await read(page)).examplesSeen, 777);
  await press(page, "Show the submitted moment");
  await page.getByText("This is the moment that you submitted.").waitFor();
  assert.deepEqual(await goalsOf(page), [true, true]);
  await call(page, "undo");
  assert.equal((await read(page)).examplesSeen, 777);

  await page.goto(`${pageUrl}#${second.link()}&step=spiral`);
  assert.deepEqual([(await read(page)).examplesSeen, await page.getByText("you submitted").count()], [0, 0]);
  const later = await page.context().newPage();
  await later.goto(`${pageUrl}#${first.link()}`);
  await later.getByText("✓ goals met").waitFor();
  await press(later, "Clear these answers");
  assert.equal(await later.getByText("✓ goals met").count(), 0);
  await press(later, "Put it back");
  await call(later, "set", { step: "hand-in" });
  const handIn = await handInLink(later, "Ada");

  const elsewhere = await openPage(t, first.link());
  await elsewhere.goto(handIn);
  await press(elsewhere, "Carry on from these");
  await call(elsewhere, "set", { step: "hand-in" });
  assert.equal(await handInLink(elsewhere, "Ada"), handIn);
});

test("clearing an assignment from Hand in clears its other tabs too, and bringing it back restores them", async (t) => {
  const goals = [{ reading: "bias", atLeast: 2 }];
  const tasks = [{ kind: "challenge", scene: "scene=vote&b=0", goals }, { kind: "written" }];
  const link = (await assignmentOf(t, fileWith(...tasks))).link();
  const page = await openServed(t, `${link}&step=hand-in`);
  const tabOn = async (step) => {
    const tab = await page.context().newPage();
    await tab.goto(`${page.url().split("#")[0]}#${link}&step=${step}`);
    await settled(tab);
    return tab;
  };
  const [challenge, essay, named] = [await tabOn("t1"), await tabOn("t2"), await tabOn("hand-in")];
  await call(challenge, "set", { b: 1 });
  await answer(essay).fill("My essay");
  await named.getByRole("textbox", { name: "Your name" }).fill("Ada");
  const comesToShow = async (bias, text, name) => {
    await challenge.waitForFunction((bias) => neuronLab.lab.read().bias === bias, bias);
    await essay.waitForFunction((text) => document.querySelector("#course textarea").value === text, text);
    await named.waitForFunction(
      (name) => document.querySelector('[autocomplete="name"]').value === name,
      name,
    );
  };

  await press(page, "Clear these answers");
  await comesToShow(0, "", "");
  await press(page, "Bring back what was cleared");
  await comesToShow(1, "My essay", "Ada");
});

test("goals turn during play without a reading, and an idle page looks at nothing", async (t) => {
  const goals = [{ reading: "examplesSeen", atLeast: 2000 }];
  const assignment = await assignmentOf(
    t,
    fileWith({ kind: "challenge", scene: "scene=network&data=circle&show=result", goals }),
  );
  const page = await openPage(t, `${assignment.link()}&step=t1`);
  await page.evaluate(() => {
    window.calls = { read: 0, goalsSoFar: 0 };
    const { Workspace, Assignment } = neuronLab.lab.module;
    for (const [{ prototype }, name] of [
      [Workspace, "read"],
      [Assignment, "goalsSoFar"],
    ])
      prototype[name] = new Proxy(prototype[name], {
        apply: (...call) => ++calls[name] && Reflect.apply(...call),
      });
  });
  assert.deepEqual(await goalsOf(page), [false]);
  await button(page, "Play").click();
  await page.getByText("Every goal is met.").waitFor();
  await press(page, "Submit this moment");
  await settled(page);
  await page.waitForTimeout(500);
  const calls = await page.evaluate(() => calls);
  await page.waitForTimeout(1000);
  assert.deepEqual(await page.evaluate(() => calls), { read: 0, goalsSoFar: calls.goalsSoFar });
});

test("a hand-in that is too long for a link is a file, which opens and is marked", async (t) => {
  const assignment = await assignmentOf(t, exampleFile("dendrites"));
  const page = await openPage(t, `${assignment.link()}&step=digits`);
  await call(page, "set", { segments: 5 });
  await call(page, "step", 6000);
  await press(page, "Submit this moment");
  await call(page, "set", { step: "hand-in" });
  await page.getByText("This hand-in is too long for a link.").waitFor();
  assert.equal(await button(page, "Copy link").count(), 0);
  await page.getByLabel("Your name").fill("Ada");
  const [path, text] = [join(scratchFolder, "ada.neuronlab"), await saved(page, "Save as a file")];
  writeFileSync(path, text);
  const { stdout } = command("mark", path, "--assignment", assignment.link({ answers: true }));
  assert.partialDeepStrictEqual(rowsOf(stdout), [{ "name in link": "Ada", score: "3" }]);
  await drop(page, "ada.neuronlab", text);
  await page.getByText("These are the answers that Ada handed in.").waitFor();
});

test("with no storage, the editor and a student are told, and lose nothing while the page is open", async (t) => {
  const page = await openPage(t, "editor=home");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await press(page, "Small networks, hard shapes");
  await page.getByLabel("Title").fill("Kept");
  await page.getByText("This browser cannot keep your draft").waitFor();
  await press(page, "Dismiss");
  await page.goto(`${pageUrl}#${await studentsLink(page)}`);
  await page.getByRole("heading", { name: "Kept" }).waitFor();
  await page.getByText("This browser cannot keep your answers").waitFor();
  await press(page, "Wide or deep?");
  await answer(page).fill("Deep");
  await press(page, "Back");
  await press(page, "Next");
  assert.equal(await answer(page).inputValue(), "Deep");
});

for (const [width, colorScheme] of [
  [1366, "light"],
  [320, "dark"],
]) {
  test(`every page of the editor and of an assignment passes axe, and fits ${width} px`, async (t) => {
    const page = await openPage(t, "editor=home", {
      viewport: { width, height: 740 },
      colorScheme,
      reducedMotion: "reduce",
    });
    await page.evaluate(axe.source);
    const check = async (where) => {
      const faults = await page.evaluate(async () => {
        for (const details of document.querySelectorAll("#course details")) details.open = true;
        const { violations } = await axe.run("#course", { rules: { "target-size": { enabled: true } } });
        const overflow = document.documentElement.scrollWidth > innerWidth ? ["overflow"] : [];
        return [...overflow, ...violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)];
      });
      assert.deepEqual(faults, [], where);
    };
    const steps = ["start", ...exampleFile("networks").tasks.map(({ id }) => id)];
    const checkSteps = async (keys) => {
      for (const step of keys) {
        await call(page, "set", { step });
        await check(step);
      }
    };
    await check("home");
    await press(page, "Small networks, hard shapes");
    await checkSteps([...steps, "give-out"]);
    await call(page, "set", { step: "start" });
    await press(page, "Preview as a student");
    await call(page, "set", { step: "spiral" });
    await press(page, "Submit this moment");
    await checkSteps([...steps, "hand-in"]);
    await page.goto(await handInLink(page, "Ada"));
    await page.getByText("Marked against your copy").waitFor();
    await checkSteps(["start", "spiral", "gap"]);
  });
}

test("a page with no scene neither names, hands out nor copies one", async (t) => {
  const link = (await assignmentOf(t, exampleFile("neuron"))).link();
  const page = await openPage(t, "scene=vote&b=-0.25", wide);
  const sceneTitle = await page.getByRole("heading", { level: 1 }).textContent();
  const dialog = page.getByRole("dialog");
  const isRefused = async (name) => (await button(page, name).getAttribute("aria-disabled")) === "true";
  const open = (link) => page.evaluate((link) => neuronLab.open(link), link);

  await open(link);
  assert.ok(!(await page.locator("body").ariaSnapshot()).includes(sceneTitle));
  assert.equal(await page.title(), "Neuron Lab");
  await button(page, "Export").press("Enter");
  await page.getByText("This page has no scene to export.").waitFor();
  await press(page, "Share");
  assert.ok((await dialog.getByLabel("Link to this page", { exact: true }).inputValue()).includes(link));
  assert.equal(await dialog.getByText("This moment").count(), 0);
  await page.keyboard.press("Escape");
  await press(page, "Embed");
  assert.ok((await dialog.getByLabel("Snippet").inputValue()).includes(link));
  assert.doesNotMatch(await dialog.getByLabel("Snippet").inputValue(), /neuron-lab-vote|weighted vote/);
  assert.ok(await dialog.getByLabel("Include the lesson's text").isHidden());
  await page.keyboard.press("Escape");

  await open("editor=home");
  assert.deepEqual([await isRefused("Export"), await isRefused("Embed")], [true, true]);
  await press(page, "Share");
  assert.equal(await dialog.getByRole("button", { name: /Copy link|Download/ }).count(), 0);
  await page.keyboard.press("Escape");

  await press(page, "Free play");
  assert.equal((await read(page)).bias, -0.25);
  assert.deepEqual([await isRefused("Export"), await isRefused("Embed")], [false, false]);
  await page.getByRole("heading", { name: sceneTitle }).waitFor();
});
