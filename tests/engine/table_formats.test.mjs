import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { strToU8, Zip, ZipPassThrough } from "fflate";
import { readWorkbook } from "../../dist/engine.mjs";
import { open } from "../support/engine.mjs";
import { rowsOf, textOf } from "../support/tables.mjs";
import { workbookOf, workbookParts, zipOf } from "../support/workbooks.mjs";

const network = (t) => open(t, "scene=network");
const header = ["mass", "length", "sprouted"];
const body = [
  [1.25, 12, 0],
  [3.5, 7, 1],
  [-0.5, 15, 0],
  [4.75, 9, 1],
  [2.5, 11, 1],
];
const asText = body.map((row) => row.map(String));
const lines = (write) => body.map(write).join("\n");
const arff = `% Seeds, weighed; dry\n\n@RELATION seeds\n@ATTRIBUTE 'mass' REAL\n@attribute length\tinteger\n@attribute sprouted{0, 1}\n@DATA\n`;

const named = {
  "single spaces": `mass length sprouted\n${lines((row) => row.join(" "))}`,
  "no-break spaces": `mass\u00a0length sprouted\n${lines((row) => row.join("\u00a0"))}`,
  "NumPy's header": `# Seeds of one tray, weighed when dry\n# mass length sprouted\n${lines((row) => row.join(" "))}`,
  "R's row names": `"mass" "length" "sprouted"\n${lines((row, i) => `"tray \\"${i}\\" a" ${row.join(" ")}`)}`,
  "R's row names with commas": `mass,length,sprouted\n${lines((row, i) => [i + 1, ...row])}`,
  "spaces and decimal commas": `mass length sprouted\n${lines((row) => row.join(" ").replace(".", ","))}`,
  ARFF: `${arff}${lines((row) => `${row.join(", ")} % checked`)}`.replaceAll("\n", "\r\n"),
  Orange: `sprouted\tmass\tlength\tpot\n0 1\tc\tcontinuous\tc\nclass\t\t\tmeta\n${lines(([a, b, c]) => [c, a, b, b].join("\t"))}`,
  "Orange's short header": `cD#sprouted,C#mass,length,mS#pot\n${lines(([a, b, c]) => [c, a, b, b].join(","))}`,
  "single quotes": `'mass','length','sprouted'\n${lines((row) => row.map((cell) => `'${cell}'`))}`,
  "Orange with no roles": `mass\tlength\tsprouted\nc\tc\td\n\t\t\n${lines((row) => row.join("\t"))}`,
};
const unnamed = {
  aligned: lines((row) => row.map((cell) => `${cell}`.padStart(8)).join("")),
  exponents: lines((row) => row.map((cell) => cell.toExponential(18)).join(" ")),
  "a doubled tab": lines((row, i) => row.join(i === 3 ? "\t\t" : "\t")),
  "spaces, a tab and a name": lines((row, i) => `${row.join("   ")}\t"pot ${"abcde"[i]}"`),
};

test("spaces, ARFF and Orange's header give the same examples as CSV", async (t) => {
  const lab = await network(t);
  for (const [way, text] of Object.entries({ ...named, ...unnamed })) {
    lab.loadTable(text);
    const [names, ...rows] = rowsOf(lab.csv("data"));
    assert.deepEqual(rows, asText, way);
    if (way in named) assert.deepEqual(names, header, way);
  }
});

test("rows keep their numbers through a long file of spaces or ARFF", async (t) => {
  const lab = await network(t);
  const rows = "1.5 2 0\r\n2.5 3 1\r\n".repeat(20_000);
  assert.match(lab.loadTable(`a b y\r\n${rows}? 1 1`).notes[0], /row 40002 /);
  assert.match(lab.loadTable(`${arff}${rows}? 1 1`).notes[0], /row 40008 /);
});

test("spaces inside cells do not become separators, unless the user says so", async (t) => {
  const lab = await network(t);
  const tabs = "1 200\tNew Town\ta\n3 400\tOld Town\tb\n2 100\tNew Town\ta\n5 000\tOld Town\tb";
  lab.loadTable(tabs);
  assert.deepEqual(rowsOf(lab.csv("data"))[1], ["1200", "1", "0", "a"]);
  assert.equal(lab.loadTable("a\tb\ty\n1\t\t0\n2\t5\t1\n3\t6\t0\n").skipped, 1);
  assert.deepEqual(lab.loadTable("a;b y\n1 0\n5 1\n", { separator: " " }).inputs, ["a;b"]);
});

test("valid UTF-8 is never read in another way, and any other encoding is a guess that can be changed", async (t) => {
  const lab = await network(t);
  for (const name of ["durée", "größe", "µm", "°C"]) {
    const bytes = Buffer.from(`${name},number of leaves,label\n1,2,oak\n5,3,ash\n`);
    for (const options of [{}, { encoding: "koi8-r" }]) {
      const { inputs, notes } = lab.loadTable(bytes, options);
      assert.deepEqual([inputs[0], notes], [name, []]);
    }
  }
  const legacy = Buffer.from("d\xe8lka \x80,label\n1,oak\n5,ash\n", "latin1");
  assert.match(lab.loadTable(legacy).notes.at(-1), /its encoding is a guess: \w/);
  const { inputs, notes } = lab.loadTable(legacy, { encoding: "windows-1250" });
  assert.deepEqual([inputs, notes], [["dčlka €"], []]);
  assert.deepEqual(lab.loadTable(legacy, { encoding: "windows-1252" }).inputs, ["dèlka €"]);
});

test("a format that is not read is named, and a faulty row is found", async (t) => {
  const lab = await network(t);
  const utf32 = Buffer.from(
    Uint32Array.from("\ufeffa,b\n1,x\n2,y\n", (letter) => letter.codePointAt(0)).buffer,
  );
  for (const [source, message, options] of [
    [utf32, /in UTF-32LE, which cannot be read here/],
    ["2 3:1 7:0.25\n1 2:1e-3 3:4\n", /LIBSVM/],
    [gzipSync("a,b\n1,2\n"), /gzip/],
    [Buffer.from("\x93NUMPY\x01\0", "latin1"), /NumPy/],
    ["<!DOCTYPE html>\n<p>a,b", /web page/],
    [`${arff}{0 1.5, 2 1}`, /sparse ARFF/],
    [`${arff}1,2,0\n1,2`, /Row 9 has 2 values, but the file declares 3/],
    [`${arff}1,'2,0`, /Row 8 has a quotation mark/],
    ["a b y\n1 2 0\n3 1\n4 5 1\n6 7 0\n", /Row 3 has 2 cells.*Write NA/],
    ["a,b\n1,x\n2,y", /“separator” must be/, { separator: "ab" }],
    ["a,b\n1,x\n2,y", /“missing” must be/, { missing: true }],
    [Buffer.from("a,b\n1,x\n2,y"), /“encoding” must be/, { encoding: "runes" }],
  ]) {
    assert.throws(() => lab.loadTable(source, options), message);
  }
});

test("a workbook's sheets are read as their CSV would be", async (t) => {
  const lab = await network(t);
  const other = [
    ["a; b, c", "y"],
    [1.234, true],
    [null, true],
    [2.345, false],
  ];
  const sheets = await readWorkbook(workbookOf({ Blank: [], Seeds: [header, ...body], Other: other }));
  assert.deepEqual(
    sheets.map(({ name }) => name),
    ["Seeds", "Other"],
  );
  assert.equal(sheets[0].text, textOf([header, ...body]));
  assert.equal(lab.loadTable(sheets[1].text).skipped, 1);
  assert.deepEqual(rowsOf(lab.csv("data")), [
    ["a; b, c", "y"],
    ["1.234", "true"],
    ["2.345", "false"],
  ]);
});

test("a workbook's numbers keep their value beside text with decimal commas", async (t) => {
  const lab = await network(t);
  const [{ text }] = await readWorkbook(
    workbookOf({ Mixed: [header, [1.234, "0,5", 0], [2.345, "1,5", 1]] }),
  );
  lab.loadTable(text);
  assert.deepEqual(rowsOf(lab.csv("data"))[1], ["1.234", "0.5", "0"]);
});

test("a sound workbook is read, however it was zipped and whatever else it holds", async () => {
  const parts = workbookParts({ Seeds: [header, ...body], Chart: [] });
  const [sheet, links] = ["xl/worksheets/0.xml", "xl/_rels/workbook.xml.rels"];
  // A zip that is written as a stream gives each size after the part, which here holds the mark of a new part.
  const pieces = [];
  const stream = new Zip((_, piece) => pieces.push(piece));
  for (const [name, text] of Object.entries({
    "xl/media/image1.png": "..PK\x03\x04".padEnd(90, "\x7f"),
    ...parts,
  })) {
    const part = new ZipPassThrough(name);
    stream.add(part);
    part.push(strToU8(text), true);
  }
  stream.end();
  for (const [name, bytes] of Object.entries({
    streamed: Buffer.concat(pieces),
    "a sheet that is a chart": zipOf({
      ...parts,
      [links]: parts[links].replace(/worksheet(?=" Target="worksheets.1)/, "chartsheet"),
    }),
    "no addresses": zipOf({ ...parts, [sheet]: parts[sheet].replace(/ r="\w+"/g, "") }),
  })) {
    const sheets = await readWorkbook(bytes);
    assert.deepEqual(
      sheets.map(({ text }) => text),
      [textOf([header, ...body])],
      name,
    );
  }
});

test("a sheet that is longer than its zip file says is never read in part", async () => {
  const parts = workbookParts({ Seeds: [header, ...body] });
  const bytes = zipOf(parts);
  bytes.writeUInt32LE(
    parts["xl/worksheets/0.xml"].indexOf('<row r="5"'),
    bytes.lastIndexOf("PK\x01\x02") + 24,
  );
  await assert.rejects(readWorkbook(bytes), /damaged/);
});

test("a signal ends the reading of a workbook, and the caller keeps their bytes", async () => {
  const bytes = workbookOf({ Seeds: [header, ...body] });
  const controller = new AbortController();
  const reading = readWorkbook(bytes, controller);
  controller.abort();
  await assert.rejects(reading, { name: "AbortError" });
  assert.equal((await readWorkbook(bytes))[0].rows, 6);
});

test("a note beside a sheet's table is left out, unless it could be the row's own cell", async (t) => {
  const lab = await network(t);
  const rows = [header, ...body, ...body, ...body];
  const load = async (place, ...note) => {
    const [{ text }] = await readWorkbook(workbookOf({ Seeds: rows.with(place, [...rows[place], ...note]) }));
    return lab.loadTable(text);
  };
  for (const place of [0, 1, 2, 15]) {
    const { notes, label } = await load(place, null, "weighed twice");
    assert.equal(label, "sprouted");
    assert.deepEqual(rowsOf(lab.csv("data")), [header, ...asText, ...asText, ...asText]);
    if (place > 0)
      assert.match(
        notes.join(" "),
        new RegExp(`left out as notes, such as “weighed twice” in row ${place + 1}`),
      );
  }
  await assert.rejects(
    load(2, "weighed twice"),
    /Row 3 .* If that is a note, delete it or give its column a name/,
  );
  rows[0] = [...header, "remark"];
  assert.partialDeepStrictEqual(await load(2, "weighed twice"), { rows: 15, label: "sprouted" });
});

test("a workbook past the limits, a damaged one and other zip files are refused by their cause", async () => {
  const huge = workbookOf({ Huge: " ".repeat(101_000_000) });
  const understated = Buffer.from(huge);
  understated.writeUInt32LE(1000, understated.lastIndexOf("PK\x01\x02") + 24);
  for (const [bytes, message] of [
    [huge, /more than 100 MB/],
    [understated, /damaged/],
    [workbookOf({ Far: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }), /25 million cells/],
    [workbookOf({ Far: '<row r="4e9"/>' }), /25 million cells/],
    [workbookOf({ Seeds: body }).subarray(0, 300), /damaged/],
    [workbookOf({ Blank: [] }), /empty/],
    [zipOf({ "content.xml": "<a/>" }), /OpenDocument/],
    [zipOf({ "seeds.csv": "a,b" }), /a zip file.*Unpack it/],
    [Buffer.from("d0cf11e0a1b11ae1", "hex"), /old Excel workbook/],
  ]) {
    await assert.rejects(readWorkbook(bytes), message);
  }
});

test("randomly damaged text and workbooks give finite examples, or a message of ours", async (t) => {
  const lab = await network(t);
  let state = 1;
  const below = (count) => {
    state = (state * 48271) % 2147483647;
    return state % count;
  };
  const pieces = [..." \t\n\r\"'\\,;#%{}?<>/09e-.A", "", "", "@data", "NA", "class"];
  const damage = (text) => {
    const at = below(text.length);
    const changed = text.slice(0, at) + pieces[below(pieces.length)] + text.slice(at + below(3));
    return below(3) === 0 ? changed : damage(changed || " ");
  };
  const damagedWorkbook = () => {
    const parts = workbookParts({ Seeds: [header, ...body] });
    const name = Object.keys(parts)[below(3)];
    const bytes = zipOf({ ...parts, [name]: damage(parts[name]) });
    if (below(3) === 0) bytes[below(bytes.length)] = below(256);
    return bytes;
  };
  const texts = Object.values({ ...named, ...unnamed });
  const trials = Number(process.env.TABLE_TRIALS ?? 400);
  let loaded = 0;
  for (let trial = 0; trial < trials; trial += 1) {
    let text = damage(texts[below(texts.length)]);
    try {
      if (trial % 4 === 0) [{ text }] = await readWorkbook(damagedWorkbook());
      lab.loadTable(text, { missing: trial % 3 ? "skip" : "fill" });
    } catch (error) {
      assert.match(error.message, /^[A-Z].*\.$/s, text);
      assert.ok(!(error instanceof TypeError), text);
      continue;
    }
    loaded += 1;
    const inputs = rowsOf(lab.csv("data"))
      .slice(1)
      .flatMap((row) => row.slice(0, -1));
    assert.ok(
      inputs.every((cell) => cell !== "" && Number.isFinite(Number(cell))),
      text,
    );
  }
  assert.ok(loaded > trials / 10);
});

test("a workbook's percentages and dates are read as they are shown", async () => {
  const cells = [
    's="1"><v>0.14</v>',
    's="2" t="n"><f>A1/2</f><v>0.07125</v>',
    's="3"><v>5</v>',
    's="4"><v>45352</v>',
    's="4"><v>45352.423611111</v>',
  ];
  const parts = workbookParts({
    Sheet: `<row r="1">${cells.map((cell, i) => `<c r="${"ABCDE"[i]}1" ${cell}</c>`).join("")}</row>`,
  });
  parts["xl/styles.xml"] = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="0.0%"/>
    <numFmt numFmtId="165" formatCode="0&quot;%&quot;"/></numFmts><cellStyleXfs><xf numFmtId="9"/></cellStyleXfs>
    <cellXfs>${[0, 9, 164, 165, 14].map((id) => `<xf numFmtId="${id}"/>`).join("")}</cellXfs></styleSheet>`;
  const [{ text }] = await readWorkbook(zipOf(parts));
  assert.equal(text, "14%,7.1250%,5,2024-03-01,2024-03-01 10:10:00");
});

test("numbers as names, genotypes and a class with no whole row are not misread in silence", async (t) => {
  const lab = await network(t);
  const rows = (write) => Array.from({ length: 12 }, (_, i) => write(i, (i * 7) % 5, "pq"[i % 2])).join("\n");
  for (const names of ["2019,2020,result", "450,610,label"]) {
    const summary = lab.loadTable(`${names}\n${rows((i, x, label) => [i * 1.5, x, label])}`);
    assert.partialDeepStrictEqual(summary, { rows: 12, classes: ["p", "q"] }, names);
  }
  const genes = lab.loadTable(
    `gene,x,label\n${rows((i, x, label) => [["AA", "Aa", "aa"][i % 3], x, label])}`,
  );
  assert.deepEqual(genes.inputs, ["gene: AA", "gene: Aa", "gene: aa", "x"]);
  for (const kinds of [
    ["AABB", "AaBb", "Aabb", "aabb"],
    ["AA", "Aa", "BB", "aa"],
  ]) {
    const crossed = lab.loadTable(`x,label\n${rows((i, x) => [x, kinds[i % 4]])}`);
    assert.deepEqual(crossed.classes, kinds);
  }
  const classesOf = (cells) =>
    lab.loadTable(`x,label\n${rows((i, x) => [x, cells[i % cells.length]])}`).classes.map(String);
  assert.deepEqual(classesOf(["AA", "Aa", "aa", "failed", "failed", "Failed"]), ["AA", "Aa", "aa", "failed"]);
  assert.deepEqual(classesOf(["AA", "AA", "aa", "DL", "UA"]), ["AA", "DL", "UA"]);
  const { notes } = lab.loadTable(`x,label\n${rows((_, x, label) => [x, label])}\n?,rare`);
  assert.match(notes.join(" "), /No row is left in the class “rare”/);
  assert.equal(
    lab.loadTable(`fruit_label,mass,hue\n${rows((i, x) => [i % 3, x, i / 7])}`).label,
    "fruit_label",
  );
});

test("among many columns of words, the first is not taken for the label", async (t) => {
  const words = (i) => [2, 3, 4, 5, 6].map((period) => (i % period === 0 ? "near" : "far"));
  const rows = Array.from({ length: 40 }, (_, i) => [...words(i), (i * 7) % 19]);
  const lab = await network(t);
  assert.equal(
    lab.loadTable(textOf([["school", "home", "shop", "club", "park", "G3"], ...rows])).label,
    "G3",
  );
});
