// The class as it came in: an entry for each row of a table, and for each student's file.
import type { FileText } from "../files/class_files.ts";
import { ownersOf } from "../files/owners.ts";
import { groupBy } from "../groups.ts";
import { fragmentOf } from "../hand_in.ts";
import type { FoundLink, LinkFinder } from "../links/link_finder.ts";
import { type Cell, isHandIn, linksOf, rowsIn } from "./cells.ts";
import { headingRowOf, personHeading } from "./headings.ts";

export interface Entry {
  /** The teacher's own columns, by their headings. */
  cells: Map<string, string>;
  /** What the table or the file's name calls the student. */
  name: string;
  /** What tells them from others: a mail address or an LMS's number, or else the name. */
  who: string;
  /** Each is marked, and gets a row of its own. */
  links: string[];
  /** For when there is no link. */
  problem: string;
}

export interface ReadFile extends FileText {
  rows: Cell[][];
}

export async function readFile(
  file: FileText,
  finder: LinkFinder,
  rest: () => Promise<void>,
): Promise<ReadFile> {
  // Splitting a large file of something else would only keep the teacher waiting.
  if (file.text.length > 1e6 && finder.linksIn(file.text).next().done)
    return { ...file, text: "", rows: [], problem: "This file holds no link from “Hand in”." };
  return { ...file, rows: await rowsIn(file.text, finder, rest) };
}

/** Every whole hand-in, once. Failing that, the link that best shows what went wrong. */
function linksToMark(found: FoundLink[], inPlace: FoundLink[]): string[] {
  const whole = found.filter(({ kind }) => kind === "whole");
  if (whole.length > 0) return [...new Map(whole.map(({ link }) => [fragmentOf(link), link])).values()];
  const best = found.find(isHandIn) ?? inPlace[0];
  return best ? [best.link] : [];
}

function whyNoLink(text: string): string {
  if (/answers=|step=hand/.test(text)) return "Only the end of a link was handed in.";
  if (/https?:\/\//.test(text))
    return "This address holds no answers. If it leads on to the student's link, open it and mark that link.";
  return "No link was handed in.";
}

/** The column with the most hand-ins, or else the last with the most links of any kind. */
function linkColumnOf(rows: Cell[][]): number {
  const weights: number[] = [];
  for (const row of rows) {
    for (const [column, { links }] of row.entries())
      weights[column] =
        (weights[column] ?? 0) + (links.some(isHandIn) ? rows.length : Math.sign(links.length));
  }
  return weights.lastIndexOf(weights.reduce((a, b) => Math.max(a, b), 0));
}

function headingsOf(row: Cell[], width: number): string[] {
  const headings = new Set<string>();
  for (let column = 0; column < width; column++) {
    const heading = row[column]?.text || `column ${column + 1}`;
    headings.add(headings.has(heading) ? `${heading} (column ${column + 1})` : heading);
  }
  return [...headings];
}

const textOfRow = (row: Cell[]): string => row.flatMap(({ text }) => text || []).join(", ");

function tableEntries({ rows, path }: ReadFile, notes: string[]): Entry[] {
  const linkColumn = linkColumnOf(rows);
  const headingRow = headingRowOf(rows, linkColumn);
  const headingCells = rows[headingRow] ?? [];
  const width = rows.reduce((widest, { length }) => Math.max(widest, length), 0);
  const headings = headingsOf(headingCells, width);
  // Sorting a sheet may put its headings among the students.
  const above = rows.slice(0, Math.max(0, headingRow));
  const filled = (row: Cell[]): number => row.filter(({ words }) => words).length;
  const titles = linksOf(above.flat()).some(isHandIn)
    ? []
    : above.filter((row) => filled(row) < Math.max(2, filled(headingCells)));
  for (const title of titles)
    notes.push(
      `“${textOfRow(title).slice(0, 80)}” is above the headings of ${path}, and was read as a title.`,
    );

  const entryOf = (row: Cell[]): Entry => {
    const shown = row.map((cell, column) =>
      column === linkColumn || cell.links.some(isHandIn) ? cell.words : cell.text,
    );
    const mail = shown.find((text) => /^[^\s@]+@\S+$/.test(text));
    const person = shown.filter(
      (text, column) => text !== mail && personHeading.test(headings[column] ?? ""),
    );
    const name = person.join(" ").trim() || (mail ?? "");
    return {
      cells: new Map(headings.map((heading, column) => [heading, shown[column] ?? ""])),
      name,
      who: mail ?? name,
      links: linksToMark(linksOf(row), row[linkColumn]?.links ?? []),
      problem: whyNoLink(row[linkColumn]?.text ?? ""),
    };
  };
  return rows
    .filter((row) => !titles.includes(row) && textOfRow(row) !== textOfRow(headingCells))
    .map(entryOf);
}

function isTable({ rows, form, problem }: ReadFile, isAlone: boolean): boolean {
  if (problem || rows.length === 0) return false;
  if (form === "table" || (form === "plain" && isAlone)) return true;
  const whole = linksOf(rows.flat()).filter(({ kind }) => kind === "whole");
  const students = new Set(whole.map(({ link }) => /student=[^&]+|$/.exec(link)?.[0] || fragmentOf(link)));
  if (students.size > 1) return true;
  const linked = rows.find(
    (row) => row.length > 1 && row.some((cell) => !cell.words && cell.links.some(isHandIn)),
  );
  return linked !== undefined && rows.filter(({ length }) => length === linked.length).length > 1;
}

/** From the files of one student. */
function fileEntry(files: ReadFile[], name: string, who: string): Entry {
  const links = files.flatMap(({ rows }) => linksOf(rows.flat()));
  return {
    cells: new Map([
      ["student", name],
      ["file", files.map(({ path }) => path).join("; ")],
    ]),
    name,
    who,
    links: linksToMark(links, links),
    problem: files.find(({ problem }) => problem)?.problem ?? whyNoLink(files.map(({ text }) => text).join()),
  };
}

/** Adds to `notes` what it leaves out. */
export function entriesOf(files: ReadFile[], notes: string[]): Entry[] {
  const owners = ownersOf(files.map(({ path }) => path));
  const groups = groupBy([...files.keys()], (index) => owners[index]?.id ?? index);
  return [...groups.values()].flatMap((indices) => {
    const group = indices.map((index) => files[index] as ReadFile);
    const [file] = group as [ReadFile];
    const { name = "", id } = owners[indices[0] ?? 0] ?? {};
    if (id || !isTable(file, files.length === 1)) return [fileEntry(group, name, id ?? name)];
    const entries = tableEntries(file, notes);
    if (files.length > 1)
      for (const { cells } of entries) cells.set(cells.has("file") ? "file read" : "file", file.path);
    return entries;
  });
}
