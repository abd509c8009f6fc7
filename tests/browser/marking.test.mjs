import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { button, openPage, read, skipRasterising } from "../support/browser.mjs";
import { command, handIn } from "../support/classes.mjs";
import { faultsInDialog } from "../support/figures.mjs";
import { scratchFolder } from "../support/site.mjs";

skipRasterising();

const markup = "<img src=x onerror=alert(1)>";
const links = await Promise.all([handIn("Ada", 11, 4), handIn("Bob", 12, 1), handIn(markup, 13, 2)]);

async function openMarking(t) {
  const page = await openPage(t, "scene=vote&b=-0.25");
  await button(page, "Share").click();
  await button(page, "Mark a class").click();
  return page;
}

async function choose(page, label, files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), button(page, label).click()]);
  await chooser.setFiles(files);
}

const students = (page) => page.getByRole("dialog").getByRole("rowheader").allTextContents();

async function savedCsv(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Save as CSV").click()]);
  return readFileSync(await download.path(), "utf8");
}

test("a form's export gives a table that sorts, opens a hand-in, and saves what the command prints", async (t) => {
  const file = join(scratchFolder, "form.csv");
  writeFileSync(file, `Name,Link\nDee,\nAda,${links[0]}\nBob,${links[1]}\n${markup},${links[2]}\n`);
  const page = await openMarking(t);
  const before = await read(page);
  assert.deepEqual(await faultsInDialog(page), []);
  await choose(page, "Choose files", file);
  await page.getByText("Rows: 4. With a score: 3.").waitFor();
  assert.deepEqual(await students(page), ["Dee", "Ada", "Bob", markup]);
  assert.deepEqual((await page.getByRole("dialog").getByRole("columnheader").allTextContents()).slice(4, 6), [
    "Work out a score",
    "Change the output with the bias",
  ]);
  const byScore = page.getByRole("dialog").getByRole("columnheader").nth(1).getByRole("button");
  await byScore.click();
  assert.deepEqual(await students(page), ["Bob", markup, "Ada", "Dee"]);
  await byScore.click();
  assert.deepEqual(await faultsInDialog(page), []);

  await button(page, "Bob").click();
  await page.frameLocator("iframe").getByText("This copy has 1 of 4 right.").waitFor();
  await page.keyboard.press("Escape");
  assert.deepEqual(await students(page), ["Ada", markup, "Bob", "Dee"]);
  assert.equal(await savedCsv(page), command("mark", file).stdout);

  await button(page, "Close").click();
  assert.deepEqual(await read(page), before);
  await button(page, "Share").click();
  await button(page, "Mark a class").click();
  assert.equal((await students(page)).length, 4);
});

test("a folder, a dropped file and pasted links add up to one class", async (t) => {
  const folder = join(scratchFolder, "week 1");
  for (const [index, name] of ["Ada Lovelace", "Bob Ng"].entries()) {
    mkdirSync(join(folder, name), { recursive: true });
    writeFileSync(join(folder, name, "link.txt"), links[index]);
  }
  const page = await openMarking(t);
  await choose(page, "Choose a folder", folder);
  await page.getByText("Rows: 2.").waitFor();
  const dataTransfer = await page.evaluateHandle((link) => {
    const data = new DataTransfer();
    data.items.add(new File([link], "Cy.txt"));
    return data;
  }, links[2]);
  await page.getByRole("dialog").dispatchEvent("drop", { dataTransfer });
  await page.getByText("Rows: 3.").waitFor();
  await button(page, "Add hand-ins").click();
  await page.getByRole("textbox", { name: "paste links" }).fill(await handIn("Dee", 14, 3));
  await button(page, "Mark these links").click();
  await page.getByText("Rows: 4. With a score: 4.").waitFor();
  assert.deepEqual(await students(page), ["Ada Lovelace", "Bob Ng", "Cy", "Dee"]);

  await button(page, "Start another class").click();
  await button(page, "Bring back the last class").click();
  assert.equal((await students(page)).length, 4);
});

test("a long run shows its progress, and Cancel keeps the table that was there", async (t) => {
  const page = await openMarking(t);
  const file = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
  await choose(page, "Choose files", file("first.txt", links[0]));
  await button(page, "Add hand-ins").click();
  await choose(page, "Choose files", file("many.txt", `${links[1]}\n${links[2]}\n`.repeat(10_000)));
  await page.getByText(/Marked \d+ of 20001/).waitFor();
  await button(page, "Cancel").click();
  await page.getByText("Marking was cancelled.").waitFor();
  assert.deepEqual(await students(page), ["Ada"]);
});

test("a large class's table is built a few rows at a time, in order, even if it is sorted meanwhile", async (t) => {
  const page = await openMarking(t);
  const names = Array.from({ length: 450 }, (_, index) => `Student ${449 - index}`);
  const buffer = Buffer.from(`Name,Link\n${names.map((name) => `${name},${links[1]}\n`).join("")}`);
  await page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const table = document.querySelector(".scores");
      if (!table) return;
      observer.disconnect();
      window.rowsAtFirst = table.querySelectorAll("tbody tr").length;
      table.querySelector("thead button").click();
    }).observe(document.body, { subtree: true, childList: true });
  });
  await choose(page, "Choose files", { name: "form.csv", mimeType: "text/csv", buffer });
  await page.locator(".scores > button").click();
  await page.waitForFunction(() => document.querySelectorAll(".scores tbody tr").length === 450);
  assert.ok((await page.evaluate(() => rowsAtFirst)) < 100);
  assert.deepEqual(await page.locator(".scores tbody th").allTextContents(), names.toReversed());
});
