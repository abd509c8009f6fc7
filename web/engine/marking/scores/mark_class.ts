// Marks a class, for the page and for the command. Every row that comes in goes out.
import { Assignment } from "../../assignment/assignment.ts";
import type { AssignmentFile } from "../../assignment/types.ts";
import { type NativeModule, orThrow } from "../../native/bindings.ts";
import { Slices } from "../../native/slices.ts";
import { csvOf } from "../../table/csv.ts";
import { type ClassFile, FileReading } from "../files/class_files.ts";
import { commonest } from "../groups.ts";
import { assignedIn, markOne } from "../hand_in.ts";
import { LinkFinder } from "../links/link_finder.ts";
import { type Entry, entriesOf, type ReadFile, readFile } from "../rows/entries.ts";
import { flagAcrossClass } from "./class_flags.ts";
import { type ScoreColumn, type ScoreRow, scoreColumns, summaryOf } from "./score_sheet.ts";

export interface MarkingOptions {
  /** The teacher's copy of an assignment: its file, as text or parsed, or its link. */
  assignment?: string | object | undefined;
  /**
   * Finds a copy by its id, if none is given.
   * @internal
   */
  copyWithId?(id: string): object | undefined;
  /** Rejects with the signal's reason, once the hand-in that is being marked is done. */
  signal?: AbortSignal;
  /** The total is 0 while files are being read. */
  onProgress?(done: number, total: number): void;
}

export interface MarkedClass {
  rows: ScoreRow[];
  columns: ScoreColumn[];
  csv: string;
  summary: string;
  /** Sentences about what was left out. */
  notes: string[];
  /** The copy that was marked against. */
  assignment?: AssignmentFile | undefined;
}

// Which assignment a class is for.
const linksToAsk = 50;

async function markedRow(
  module: NativeModule,
  entry: Entry,
  link: string | undefined,
  copy?: Assignment,
): Promise<ScoreRow> {
  const row = { cells: entry.cells, name: entry.name, who: entry.who, link, flags: [] };
  if (!link) return { ...row, problem: entry.problem };
  try {
    const marks = await markOne(module, link, copy);
    const ofTasks = marks.tasks.flatMap(({ name, flags }) => flags.map((flag) => `${name}: ${flag}`));
    return { ...row, marks, problem: "", flags: [...marks.flags, ...ofTasks] };
  } catch (error) {
    return { ...row, problem: (error as Error).message };
  }
}

/** The columns, the CSV and the summary of these rows, as they now stand. */
export function sheetOf(rows: ScoreRow[]): Pick<MarkedClass, "rows" | "columns" | "csv" | "summary"> {
  const columns = scoreColumns(rows);
  return { rows, columns, csv: csvOf(columns), summary: summaryOf(rows) };
}

export async function markFiles(
  module: NativeModule,
  files: ClassFile[],
  options: MarkingOptions = {},
): Promise<MarkedClass> {
  let copy = options.assignment === undefined ? undefined : new Assignment(module, options.assignment);
  const copyFor = (links: string[]): Assignment | undefined => {
    if (copy || !options.copyWithId) return copy;
    const ids = links.slice(0, linksToAsk).flatMap((link) => assignedIn(module, link)?.assignment ?? []);
    const found = ids.length > 0 ? options.copyWithId(commonest(ids) ?? (ids[0] as string)) : undefined;
    copy = found && new Assignment(module, found);
    return copy;
  };
  try {
    orThrow(copy?.refusalToMark);
    return await markAll(module, files, options, copyFor);
  } finally {
    copy?.close();
  }
}

async function markAll(
  module: NativeModule,
  files: ClassFile[],
  { signal, onProgress }: MarkingOptions,
  copyFor: (links: string[]) => Assignment | undefined,
): Promise<MarkedClass> {
  const slices = new Slices(signal);
  const report = async (done: number, total: number): Promise<void> => {
    signal?.throwIfAborted();
    // The start and the end are always told.
    if (!slices.isDue && done !== total) return;
    onProgress?.(done, total);
    await slices.pause();
  };

  const finder = new LinkFinder(module.exerciseKeys());
  const read: ReadFile[] = [];
  const rest = async (): Promise<void> => {
    if (slices.isDue) await report(read.length, 0);
  };
  for await (const file of new FileReading().textsOf(files)) {
    await report(read.length, 0);
    read.push(await readFile(file, finder, rest));
  }
  const notes: string[] = [];
  const handIns = entriesOf(read, notes).flatMap((entry) =>
    (entry.links.length > 0 ? entry.links : [undefined]).map((link) => ({ entry, link })),
  );
  if (!handIns.some(({ link }) => link)) {
    const unread = read.find(({ problem }) => problem);
    throw new Error(`No link from “Hand in” was found.${unread ? ` ${unread.path}: ${unread.problem}` : ""}`);
  }

  const copy = copyFor(handIns.flatMap(({ link }) => link ?? []));
  const rows: ScoreRow[] = [];
  for (const { entry, link } of handIns) {
    rows.push(await markedRow(module, entry, link, copy));
    await report(rows.length, handIns.length);
  }
  flagAcrossClass(rows);
  return { ...sheetOf(rows), notes, assignment: copy?.file };
}
