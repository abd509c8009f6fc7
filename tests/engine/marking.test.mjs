// Every row that comes in goes out, with its score or its true problem.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import test from "node:test";
import Papa from "papaparse";
import { address, command, handIn, marked, packed, rowsOf, set } from "../support/classes.mjs";
import { seededBelow } from "../support/random.mjs";
import { scratchFolder } from "../support/site.mjs";
import { workbookOf, zipOf } from "../support/workbooks.mjs";

const [ada, bob, cy] = await Promise.all([handIn("Ada", 11, 4), handIn("Bob", 12, 2), handIn("Cy", 13, 1)]);
const bothForms = [[ada, bob, cy], [ada, bob, cy].map(packed)];
const setLink = `${address}#exercises=${set}`;
const column = (rows, name) => rows.map((row) => row[name]);
const scoresOf = async (text, name = "class.csv") => column((await marked({ [name]: text })).rows, "score");
const html = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
const wrapped = (link, width, gap) => link.match(new RegExp(`.{1,${width}}`, "g")).join(gap);

test("the first students stay, though they gave no whole link", async () => {
  const body = `Dee,\nEve,no link sorry\nFay,${ada.slice(0, 30)}\nGus,${ada.slice(0, -30)}\nAda,${ada}\n`;
  for (const [top, heading] of [
    ["Name,Link\n", "Name"],
    ["Week 1\n\nName,Link\n", "Name"],
    ["", "column 1"],
  ]) {
    const { rows } = await marked({ "class.csv": top + body });
    assert.deepEqual(column(rows, heading), ["Dee", "Eve", "Fay", "Gus", "Ada"]);
    assert.deepEqual(column(rows, "score"), ["", "", "", "", "4"]);
    for (const [index, problem] of [/No link/, /No link/, /holds no answers/, /cut short/, /^$/].entries())
      assert.match(rows[index].problem, problem);
  }
});

test("the set's own link is not marked, in a title, a heading or an earlier column", async () => {
  const { rows, notes } = await marked({
    "class.csv": `Homework: ${setLink}\nName,Set,Paste your link from ${setLink}\nDee,${setLink},\nAda,${setLink},${ada}\n`,
  });
  assert.partialDeepStrictEqual(rows, [
    { Name: "Dee", Set: setLink, problem: "No link was handed in." },
    { Name: "Ada", Set: setLink, score: "4" },
  ]);
  assert.match(notes.join(), /Homework.*read as a title/);
});

test("the address bar's link has no score, and one with no answers tried has 0", async () => {
  const bar = `${address}#v=1&exercises=${set}&step=hand-in&variant=7`;
  const { rows } = await marked({
    "links.txt": [bar, ada.replace(/answers=[^&]*/, "answers="), bob].join("\n"),
  });
  assert.deepEqual(column(rows, "score"), ["", "0", "2"]);
  assert.match(rows[0].problem, /from the address bar, and holds no answers/);
  assert.match(rows[1].flags, /No exercise was tried/);
});

test("an unquoted link that is cut anywhere gets no score, and takes nothing from its neighbours", async () => {
  for (let length = 0; length < ada.length; length++) {
    const text = `Name,Link,Group\nada,${ada.slice(0, length)},red\nbob,${bob},blue\n`;
    const { rows } = await marked({ "class.csv": text });
    const found = rows.map(({ Name, Group, score }) => [Name, Group, score].join());
    // Only a cut just after a comma leaves an empty cell, which moves the next one along.
    if (ada[length - 1] === ",") assert.match(JSON.stringify(rows[0]), /"red"/);
    else assert.equal(found[0], "ada,red,", text);
    assert.deepEqual([rows.length, rows[0].score, found[1]], [2, "", "bob,blue,2"], text);
  }
});

test("a packed link that is cut anywhere is said to be, and takes nothing from its neighbours", async () => {
  const [first, second] = bothForms[1];
  for (let length = first.indexOf("=") + 1; length < first.length; length++) {
    const { rows } = await marked({
      "class.csv": `Name,Link,Group\nada,${first.slice(0, length)},red\nbob,${second},blue\n`,
    });
    assert.deepEqual(
      rows.map(({ Name, Group, score }) => [Name, Group, score].join()),
      ["ada,red,", "bob,blue,2"],
    );
    assert.match(rows[0].problem, /cut short/);
  }
});

const manglings = {
  "as it is": (link) => link,
  "in a sentence": (link) => `Here it is (${link}). Thanks!`,
  "in angle brackets": (link) => `<${link}>`,
  "in Markdown": (link) => `[${link}](${link})`,
  "in HTML": (link) => `<p><a href="${html(link)}">${html(link)}</a></p>`,
  "without its address": (link) => link.split("#")[1],
  "with escaped commas": (link) => link.replaceAll(",", "%2C"),
  "with plain colons": (link) => link.replaceAll("%3A", ":"),
  "from a file": (link) => link.replace(address, "file:///C:/Users/me/lab%20(1).html"),
  "wrapped by mail": (link) => wrapped(link, 72, "\r\n"),
  "wrapped in a reply": (link) => wrapped(link, 50, "\n> "),
  "wrapped, then pasted on one line": (link) => wrapped(link, 76, " ").replace(/(?<=student=[^&]*) /, ""),
  "by Safe Links": (link) =>
    `https://eur01.safelinks.protection.outlook.com/?url=${encodeURIComponent(link)}&data=05%7C02&reserved=0`,
  "by Google": (link) => `https://www.google.com/url?q=${encodeURIComponent(link)}&sa=D&usg=AOv`,
  "by Proofpoint 2": (link) => {
    const target = encodeURIComponent(link).replace(/[-_]/g, (sign) => (sign === "-" ? "%2D" : "%5F"));
    return `https://urldefense.proofpoint.com/v2/url?u=${target.replaceAll("%2F", "_").replaceAll("%", "-")}&d=Dw&c=x&e=`;
  },
  "by Proofpoint 3": (link) => {
    const taken = Buffer.from(link.match(/[#%]/g).join("")).toString("base64url");
    return `https://urldefense.com/v3/__${link.replace(/[#%]/g, "*")}__;${taken}!!Ab-c!x_Y$`;
  },
  "by two redirectors": (link) => manglings["by Safe Links"](manglings["by Google"](link)),
};

for (const [how, mangle] of Object.entries(manglings)) {
  test(`a link ${how} is marked, in a cell and on a line`, async () => {
    for (const given of bothForms) {
      const links = given.map(mangle);
      assert.deepEqual(await scoresOf(links.join("\n"), "links.txt"), ["4", "2", "1"]);
      const table = Papa.unparse([["Name", "Link"], ...links.map((link, index) => [`S${index}`, link])]);
      assert.deepEqual(await scoresOf(table), ["4", "2", "1"]);
    }
  });
}

test("a link may be wrapped at any width", async () => {
  for (let width = 30; width < 130; width++) {
    for (const links of bothForms) {
      const text = links.map((link) => wrapped(link, width, "\n")).join("\n");
      assert.deepEqual(await scoresOf(text, "links.txt"), ["4", "2", "1"], text);
    }
  }
});

test("a second hand-in, a copied link, another set and other numbers are flagged, and still scored", async () => {
  const usual = await Promise.all([..."ABCDEF"].map((name) => handIn(name, 7, 3)));
  const rows = [
    ...usual.map((link, index) => [`s${index}@example.edu`, link]),
    ["S0@example.edu", await handIn("A", 7, 4)],
    ["copier@example.edu", usual[1]],
    ["short@example.edu", await handIn("G", 7, 2, ["score", "flip"])],
    ["other@example.edu", await handIn("H", 8, 1)],
  ];
  const result = await marked({ "class.csv": Papa.unparse([["Email", "Link"], ...rows]) });
  assert.deepEqual(column(result.rows, "score").join(""), "3333334321");
  const flags = [
    /2 rows.*number 1/,
    /same link/,
    /^$/,
    /^$/,
    /^$/,
    /^$/,
    /number 2/,
    /same link/,
    /another set/,
    /variant 7/,
  ];
  for (const [index, flag] of flags.entries()) assert.match(result.rows[index].flags, flag);
  assert.match(result.summary, /Rows: 10\. With a score: 10\..* 0\. Flagged to check: 6/);
});

test("a stray quotation mark, or headings sorted among the students, loses nobody", async () => {
  assert.deepEqual(await scoresOf(`Name,Link\n"Ada,${ada}\nBob,"${bob}"\nCy,${cy}`), ["4", "2", "1"]);
  assert.deepEqual(await scoresOf(`Abe,\nAda,${ada}\nName,Link\nZed,${cy}`), ["", "4", "1"]);
});

test("students' text stays text in the CSV", async () => {
  const { rows } = await marked({
    "class.csv": `Name,Score,Link\n=cmd(),9,${await handIn("@SUM(1)", 3, 1)}`,
  });
  assert.partialDeepStrictEqual(rows, [
    { Name: "'=cmd()", "Score (as given)": "9", "name in link": "'@SUM(1)", score: "1" },
  ]);
});

const downloads = {
  Moodle: {
    "Ada Lovelace_101_assignsubmission_onlinetext/onlinetext.html": `<!DOCTYPE html><html><body><p>Hello,</p><p><span>${html(ada.slice(0, 99))}</span><wbr>${html(ada.slice(99))}</p></body></html>`,
    "Ada Lovelace_101_assignsubmission_file/photo.jpg": "%PDF",
    "Bøb Ng_102_assignsubmission_file_answers.txt": `Dear teacher,\n${bob}\nBest, Bob`,
    "Dee_103_assignsubmission_file/work.pdf": "%PDF-1.7",
    "__MACOSX/._Dee": "",
  },
  Canvas: {
    "lovelaceada_101_link.html": `<html><head><meta http-equiv="Refresh" content="0; url=${html(ada)}"></head><body><a href="${html(ada)}">Click here</a></body></html>`,
    "ngbob_LATE_102_text.html": `<html><body><h1>Week 1: Bob</h1><div>${html(bob)}</div></body></html>`,
    "dee_103_9001_work.pdf": "%PDF-1.7",
  },
  "a folder for each": { "Ada/link.txt": ada, "Bob/homework.txt": bob, "Dee/work.pdf": "%PDF-1.7" },
  "a file for each": {
    "Ada.url": `[InternetShortcut]\nURL=${ada}`,
    "Bob.rtf": `{\\rtf1 ${bob}}`,
    "Dee.pdf": "%PDF",
  },
};

for (const [lms, files] of Object.entries(downloads)) {
  test(`${lms}: the zip and the unpacked folder give a row for each student`, async () => {
    const folder = join(scratchFolder, lms);
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    const { stdout, stderr, status } = command("mark", folder);
    assert.equal(status, 0);
    assert.match(stderr, /With a problem and no score: 1\./);
    for (const rows of [rowsOf(stdout), (await marked({ "week 1.zip": zipOf(files) })).rows]) {
      const found = rows.map(({ student, score }) =>
        `${/ada|b.b|dee/i.exec(student)} ${score}`.toLowerCase(),
      );
      assert.deepEqual(found.sort().join().replace("ø", "o"), "ada 4,bob 2,dee ");
      assert.match(rows.find(({ score }) => !score).problem, /This is a PDF document/);
    }
  });
}

test("several files are one class, and one that cannot be read is a row", async () => {
  const { rows } = await marked({
    "monday.csv": `Name,Link\nAda,${ada}\nDee,`,
    "tuesday.txt": `Bob\t${bob}\nEve\t`,
    "broken.zip": zipOf({ "a.txt": cy }).subarray(0, 60),
    "Cy.docx": zipOf({
      "word/document.xml": `<w:p><w:t>${html(cy.slice(0, 80))}</w:t><w:t>${html(cy.slice(80))}</w:t></w:p>`,
    }),
    "Fay.eml": `Content-Transfer-Encoding: quoted-printable\n\n${wrapped(cy.replaceAll("=", "=3D"), 75, "=\n")}`,
    "empty.zip": zipOf({ "Gus/": "" }),
  });
  assert.deepEqual(column(rows, "score"), ["4", "", "2", "", "", "1", "1", ""]);
  assert.match(rows[4].problem, /damaged/);
  assert.partialDeepStrictEqual(rows[7], { student: "Gus", problem: "This folder is empty." });
  await assert.rejects(marked({ "iris.csv": "a,b\n1,2" }), /No link from “Hand in” was found/);
});

test("no ordinary way of saving a class loses a student or changes a score", async () => {
  const below = seededBelow(19);
  const pick = (list) => list[below(list.length)];
  const names = ["Zoë Müller", "O'Brien", "José Núñez", "Lovelace, Ada", "Li Wei", "Renée", "Sam"];
  const delimited = (delimiter, options) => (rows) =>
    Papa.unparse(rows, { delimiter, newline: pick(["\n", "\r\n", "\r"]), ...options });
  const savings = [
    ["class.csv", delimited(",")],
    ["class.csv", delimited(";")],
    ["class.csv", delimited(",", { quotes: true })],
    ["class.tsv", delimited("\t")],
    ["class.txt", delimited("\t")],
    ["class.xlsx", (rows) => workbookOf({ Sheet1: rows.map((row) => row.map(html)) })],
    [
      "class.html",
      (rows) => `<table>${rows.map((row) => `<tr><td>${row.map(html).join("<td>")}`).join("")}</table>`,
    ],
  ];
  const encodings = [
    (text) => text,
    (text) => `\ufeff${text}`,
    (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
    (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
    (text) => Buffer.from(text, "latin1"),
  ];
  for (let round = 0; round < 400; round++) {
    const students = [];
    for (let index = 0; index < 3 + below(6); index++) {
      const [name, right] = [pick(names), below(5)];
      const link = pick([String, packed])(await handIn(name, 1 + below(999_999), right));
      const failures = ["", "forgot, sorry", link.slice(0, below(link.length)), setLink];
      const fails = below(3) === 0 && index !== 1 && index !== 2;
      const cell = fails ? pick(failures) : pick(Object.values(manglings))(link);
      students.push({ id: `s${round}x${index}`, name, cell, score: fails ? "" : `${right}` });
    }
    const turn = below(3);
    const inOrder = (row) => [...row.slice(turn), ...row.slice(0, turn)];
    const headings = pick([[], [["Id", "Name", "Link"]], [["Kennung", "Wer", "Abgabe"]]]).map(inOrder);
    const titles = headings.length > 0 ? pick([[], [["Week 1"], [""]], [[`Homework: ${setLink}`]]]) : [];
    const table = [
      ...titles,
      ...headings,
      ...students.map(({ id, name, cell }) => inOrder([id, name, cell])),
    ];
    const [name, save] = pick(savings);
    const saved = save(table);
    const { rows } = await marked({ [name]: typeof saved === "string" ? pick(encodings)(saved) : saved });
    const idOf = (row) => Object.values(row).find((cell) => /^s\d+x\d$/.test(cell));
    assert.deepEqual(
      rows.map((row) => [idOf(row), row.score]),
      students.map(({ id, score }) => [id, score]),
      `${name}: ${JSON.stringify(table)}`,
    );
  }
});

test("random damage to one student's cell leaves every other row as it was", async () => {
  const below = seededBelow(7);
  const pieces = [...'",;\t\n #&=%<>\\\0é\ue000', "&amp;", "https://", "step=hand-in", "v=1&", "%2"];
  for (let round = 0; round < 500; round++) {
    let cell = bothForms[round % 2][1];
    for (let edits = 1 + below(4); edits > 0; edits--) {
      const at = below(cell.length);
      cell = cell.slice(0, at) + pieces[below(pieces.length)] + cell.slice(at + below(3) * below(40));
    }
    const text = Papa.unparse([
      ["Name", "Link"],
      ["Ada", ada],
      ["Bob", cell],
      ["Dee", ""],
      ["Cy", cy],
    ]);
    const { rows } = await marked({ "class.csv": text });
    const others = rows.filter(({ Name }) => Name !== "Bob").map(({ Name, score }) => Name + score);
    assert.deepEqual(others, ["Ada4", "Dee", "Cy1"], text);
    assert.ok(rows[1].Name === "Bob" && (rows[1].score !== "") !== (rows[1].problem !== ""), text);
  }
});

test("marking reports its progress, and can be cancelled", async () => {
  const stop = new AbortController();
  const files = { "links.txt": `${ada}\n`.repeat(3000) };
  const onProgress = (done, total) => done > 0 && done < total && stop.abort();
  await assert.rejects(marked(files, { signal: stop.signal, onProgress }), { name: "AbortError" });
});

test("marking can be cancelled while it is still finding the links in one long file", async () => {
  const stop = new AbortController();
  const totals = [];
  const onProgress = (_, total) => totals.push(total) === 2 && stop.abort();
  const files = { "links.txt": `${packed(ada)}\n${packed(bob)}\n`.repeat(10_000) };
  await assert.rejects(marked(files, { signal: stop.signal, onProgress }), { name: "AbortError" });
  assert.deepEqual(totals, [0, 0]);
});

test("the command stops quietly when its reader does, and names a missing file", () => {
  const file = join(scratchFolder, "many.txt");
  writeFileSync(file, `${ada}\n`.repeat(3000));
  const piped = spawnSync("bash", ["-o", "pipefail", "-c", 'node dist/cli.mjs mark "$0" | head -1', file]);
  assert.equal(piped.status, 0);
  assert.match(`${piped.stderr}`, /^Rows: 3000\..*\n$/);
  assert.partialDeepStrictEqual(command("mark", "absent.csv"), {
    status: 1,
    stderr: "There is no file or folder named “absent.csv”.\n",
  });
});
