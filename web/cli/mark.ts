// Marks a class's handed-in links. They may stand in any column; the other columns are kept.
import { type Marks, markLink } from "../engine/module/engine.ts";
import type { SheetColumn } from "../engine/native/types.ts";
import { blocksOf, csvOf, delimiterOf, textOf } from "../engine/table/table_text.ts";

interface Student {
  cells: string[];
  marks?: Marks;
  problem: string;
}

const isLink = (cell: string): boolean => /(^|#)v=\d|[#&]exercises=/.test(cell.trim());

function rowsOf(bytes: Uint8Array): string[][] {
  const text = textOf(bytes);
  return [...blocksOf(text, delimiterOf(text))]
    .flatMap(([block]) => block.split("\x1e"))
    .map((row) => row.split("\x1f").map((cell) => cell.trim()))
    .filter((cells) => cells.some(Boolean));
}

async function markRow(cells: string[]): Promise<Student> {
  const link = cells.find(isLink);
  if (!link) return { cells, problem: "No link was handed in." };
  try {
    return { cells, marks: await markLink(link), problem: "" };
  } catch (error) {
    return { cells, problem: (error as Error).message };
  }
}

export async function markClass(bytes: Uint8Array): Promise<string> {
  const rows = rowsOf(bytes);
  const firstLink = rows.findIndex((cells) => cells.some(isLink));
  const linkColumn = rows[firstLink]?.findIndex(isLink);
  if (linkColumn === undefined) throw new Error("No cell of this file holds a link from “Hand in”.");
  // The headings are the last row above the links with something in their column. Titles come before that.
  const headingRow = rows.slice(0, firstLink).findLastIndex((cells) => cells[linkColumn]);
  const students = await Promise.all(rows.slice(headingRow + 1).map(markRow));

  const column = (name: string, cell: (student: Student) => string | number | undefined): SheetColumn => ({
    name,
    cells: students.map((student) => cell(student) ?? ""),
  });
  const width = students.reduce((widest, { cells }) => Math.max(widest, cells.length), 0);
  const kept = Array.from({ length: width }, (_, index) => index).filter(
    (index) => index !== linkColumn && students.some(({ cells }) => cells[index]),
  );
  const exercises = new Set(students.flatMap(({ marks }) => Object.keys(marks?.exercises ?? {})));
  const point = (right: boolean | undefined): number | undefined =>
    right === undefined ? undefined : Number(right);
  return csvOf([
    ...kept.map((index) =>
      column(rows[headingRow]?.[index] || `column ${index + 1}`, ({ cells }) => cells[index]),
    ),
    column("name in link", ({ marks }) => marks?.student),
    column("variant", ({ marks }) => marks?.variant),
    ...[...exercises].map((key) => column(`exercise ${key}`, ({ marks }) => point(marks?.exercises[key]))),
    column("score", ({ marks }) => marks?.score),
    column("out of", ({ marks }) => marks && Object.keys(marks.exercises).length),
    column("problem", ({ problem }) => problem),
  ]);
}
