// A table as text, both ways: bytes to rows of cells, and columns to CSV. What cells mean is for C++.
import { detect } from "chardet";
import Papa from "papaparse";
import type { SheetColumn, TableSource } from "../native/types.ts";

const mostBytes = 50_000_000;
const sampleLength = 1 << 15;
const blockLength = 1 << 17;
const longestRow = 1 << 21;

export function checkSize(bytes: number): void {
  if (bytes <= mostBytes) return;
  const megabytes = Math.ceil(bytes / 1e5) / 10;
  throw new RangeError(`This table is ${megabytes} MB, and the limit is 50 MB. Load a sample of its rows.`);
}

function decode(bytes: Uint8Array): string {
  // Detection is slow, so it sees only the part where the encoding starts to matter.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 64) & ~3;
  return new TextDecoder(detect(bytes.subarray(start, start + sampleLength)) ?? "utf-8").decode(bytes);
}

export function bytesOf(source: unknown): Uint8Array {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  throw new TypeError("A table must be its text, or its bytes as a Uint8Array or an ArrayBuffer.");
}

// Control characters other than tabs and line ends. Two of them part the cells and rows of a block.
const controls = /[^\P{Cc}\t\n\r]/gu;

function checkIsTable(start: string): void {
  const advice = "Save it as CSV, or copy its cells from a spreadsheet and paste them.";
  if (start.startsWith("PK\x03\x04"))
    throw new Error(`This is a workbook or a zip file, not text. ${advice}`);
  if (/^\s*(\[\s*[[{]|\{\s*")/.test(start)) throw new Error(`This is JSON, not rows of cells. ${advice}`);
  if (
    /^(%PDF|\s*<(\?xml|!doctype|html))/i.test(start) ||
    (start.match(controls)?.length ?? 0) > 16 + start.length / 20
  ) {
    throw new Error(`This file is not a table in plain text. ${advice}`);
  }
}

export function textOf(source: TableSource): string {
  const given = typeof source === "string" ? source : bytesOf(source);
  checkSize(given.length);
  const text = typeof given === "string" ? given : decode(given);
  checkIsTable(text.slice(0, 2000));
  return text;
}

function tidied(text: string, delimiter: string): string {
  return (
    text
      .replace(/\r\n?/g, "\n")
      .replace(controls, "")
      // A quote opens a cell only straight after a separator.
      .replace(new RegExp(`([${delimiter}]) +"`, "g"), '$1"')
      .normalize()
  );
}

function parse(text: string, delimiter: string, more: boolean): Papa.ParseResult<string[]> {
  return new Papa.Parser({ delimiter, newline: "\n" }).parse(text, 0, more);
}

/**
 * The one that gives the most rows the same number of cells. Papa Parse's own guess looks at ten rows
 * and favours more cells, so titles and decimal commas mislead it.
 */
export function delimiterOf(text: string): string {
  const candidates = ["\t", ";", ",", "|"];
  const scores = candidates.map((delimiter) => {
    const rowsOfWidth = new Map<number, number>();
    for (const { length } of parse(tidied(text.slice(0, blockLength), delimiter), delimiter, false).data) {
      if (length > 1) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
    }
    return Math.max(0, ...rowsOfWidth.values());
  });
  return candidates[scores.indexOf(Math.max(...scores))] ?? ",";
}

function openQuote(row: number): Error {
  return new Error(`Row ${row} has a quotation mark that is not closed at the end of its cell.`);
}

/** Whole rows in the form that src/data/table/cells/cells.hpp takes, each with the share of the text read. */
export function* blocksOf(text: string, delimiter: string): Generator<[block: string, share: number]> {
  const lineEnd = /\r\n?|\n|$/g;
  let rows = 0;
  let unfinished = "";
  for (let at = text.startsWith("\ufeff") ? 1 : 0; at < text.length; at = lineEnd.lastIndex) {
    lineEnd.lastIndex = Math.min(at + blockLength, text.length);
    lineEnd.test(text);
    const piece = unfinished + tidied(text.slice(at, lineEnd.lastIndex), delimiter);
    if (piece.length > longestRow) {
      throw unfinished ? openQuote(rows + 1) : new Error("A row of this table is longer than 2 MB.");
    }
    const { data, errors, meta } = parse(piece, delimiter, lineEnd.lastIndex < text.length);
    if (errors[0]) throw openQuote(rows + (errors[0].row ?? 0) + 1);
    unfinished = piece.slice(meta.cursor);
    rows += data.length;
    if (data.length > 0)
      yield [data.map((row) => row.join("\x1f")).join("\x1e"), lineEnd.lastIndex / text.length];
  }
}

/**
 * Text that a spreadsheet would run as a formula gets an apostrophe before it. So does such text after
 * a semicolon or tab, where a spreadsheet set to split on those would start a new cell.
 */
function inert<Cell>(cell: Cell): Cell | string {
  if (typeof cell !== "string" || /^-?\d+(\.\d+)?$/.test(cell)) return cell;
  return cell.replace(/(^|[;\t\r\n])(?=[ "]*[=+\-@＝＋－＠])/g, "$1'");
}

/** The byte-order mark makes Excel read it as UTF-8. */
export function csvOf(columns: SheetColumn[]): string {
  const rows = Math.max(0, ...columns.map(({ cells }) => cells.length));
  const lines = [Papa.unparse([columns.map(({ name }) => inert(name))])];
  const rowsAtOnce = 1000;
  for (let first = 0; first < rows; first += rowsAtOnce) {
    const row = (_: unknown, offset: number): unknown[] =>
      columns.map(({ cells }) => inert(cells[first + offset]));
    lines.push(Papa.unparse(Array.from({ length: Math.min(rowsAtOnce, rows - first) }, row)));
  }
  return `\ufeff${lines.join("\r\n")}\r\n`;
}
