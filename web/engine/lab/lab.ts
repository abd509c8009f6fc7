// The lab's public methods. The engine module returns this object, and the page drives its scene with one.
import { Assignment } from "../assignment/assignment.ts";
import type { AssignmentMarks } from "../assignment/types.ts";
import { formatLink, type Link, parseLink } from "../link/link.ts";
import { type NativeModule, type NativeWorkspace, orThrow } from "../native/bindings.ts";
import type {
  JobInfo,
  Json,
  Pair,
  ParameterInfo,
  Reading,
  Script,
  Setting,
  TableOptions,
  TableSource,
  TableSummary,
  Timeline,
} from "../native/types.ts";
import type { RunLimits } from "../python/runner.ts";
import { writeSheet } from "../table/csv.ts";
import { checkOptions, TableLoad, tableFile } from "../table/table.ts";
import { ListingRun } from "./listing_run.ts";

const mostExamples = 2 ** 31 - 1;
const mostSeconds = 86_400;

export type Settings = Readonly<Record<string, Setting>>;

/**
 * What stands before the moment in a link.
 * @internal
 */
export function momentPairs(lab: Lab): Pair[] {
  return [["scene", lab.native.sceneKey()], ...lab.sharedCourse];
}

/** @internal */
export function openParsed(lab: Lab, { pairs, moment }: Link): void {
  const course = orThrow(lab.module.courseKeysIn(pairs, moment));
  orThrow(lab.native.open(lab.native.place(), pairs, moment));
  lab.course = course;
}

/** A method that throws has changed nothing. */
export class Lab {
  #native: NativeWorkspace | undefined;

  /** @internal */
  readonly module: NativeModule;

  /**
   * The link keys that place a learner in a course. They are no part of the workspace.
   * @internal
   */
  course: Pair[] = [];
  readonly #keepsHistory: boolean;

  /** @internal */
  constructor(module: NativeModule, keepsHistory: boolean) {
    if (!module.hasRoomForWorkspace())
      throw new RangeError(
        "There is no memory left for another lab. Close those that you have finished with.",
      );
    this.module = module;
    this.#keepsHistory = keepsHistory;
    this.#native = new module.Workspace(keepsHistory);
  }

  /** @internal */
  get native(): NativeWorkspace {
    if (!this.#native) throw new Error("This lab has been closed.");
    return this.#native;
  }

  /**
   * Those of the course's keys that mean something to someone else.
   * @internal
   */
  get sharedCourse(): Pair[] {
    return this.course.some(([key]) => key === "editor" || key === "handin") ? [] : this.course;
  }

  /** Opens a fragment or a whole link in place of the current scene. */
  open(link: string): void {
    openParsed(this, parseLink(link));
  }

  /** Changes parameters, all or none. What was learned is kept unless one of them restarts learning. */
  set(settings: Settings): void {
    if (typeof settings !== "object" || settings === null || Symbol.iterator in settings) {
      throw new TypeError("set takes an object, such as { rate: 0.5 }.");
    }
    const pairs = Object.entries(settings).map(([key, value]): Pair => [key, String(value)]);
    if ("scene" in settings && `${settings.scene}`.toLowerCase() !== this.native.sceneKey()) {
      this.open(formatLink(pairs));
      return;
    }
    const course = orThrow(this.module.courseKeysIn([...this.course, ...pairs], new Uint8Array()));
    orThrow(this.native.set(pairs));
    this.course = course;
  }

  /** Presents this many examples. A scene that does not learn ignores it. */
  step(examples = 1): void {
    if (!Number.isInteger(examples) || examples < 0 || examples > mostExamples) {
      throw new RangeError(
        `step takes a whole number of examples from 0 to ${mostExamples}, not ${examples}.`,
      );
    }
    this.native.step(examples);
  }

  /** Starts learning again from the same weights. */
  restart(): void {
    this.native.restart();
  }

  /** Keeps the run's curves, which `read` then lists in `keptRuns`. Returns the run's letter. */
  keepRun(): string {
    return orThrow(this.native.keepRun()).letter;
  }

  removeRun(letter: string): void {
    orThrow(this.native.removeRun(String(letter)));
  }

  /** Runs the perceptron scene's Python listing. `read` then has its output, and `step` replays it. */
  async runListing({ seconds = 60, signal }: RunLimits = {}): Promise<void> {
    if (!(seconds > 0 && seconds <= mostSeconds))
      throw new RangeError(
        `runListing takes a number of seconds above 0 and up to ${mostSeconds}, not ${seconds}.`,
      );
    const listing = new ListingRun(this);
    listing.keep(await listing.run({ seconds, signal }));
  }

  read(): Reading {
    return this.native.read();
  }

  /** For each row of inputs, in the data's own units: the index of its class, or the quantity. */
  predict(rows: readonly (readonly number[])[]): number[] {
    if (!Array.isArray(rows)) throw new TypeError("predict takes a list of rows, such as [[0, 1]].");
    const width = this.native.predictionWidth();
    if (width === 0) throw new Error("This scene does not predict from rows.");
    const flat = new Float64Array(rows.length * width);
    for (let index = 0; index < rows.length; index++) {
      const row = rows[index];
      let fits = row?.length === width;
      for (let column = 0; fits && column < width; column++) {
        const value = row?.[column] as number;
        fits = Number.isFinite(value);
        flat[index * width + column] = value;
      }
      if (!fits) throw new TypeError(`Row ${index + 1} must be a list of ${width} finite numbers.`);
    }
    return this.native.predict(flat);
  }

  /** The scene's parameters, with their current values. */
  describe(): ParameterInfo[] {
    return this.native.describe();
  }

  /** A fragment that restores this moment. The rows of a loaded table go in only with `table: true`. */
  link(options: { table?: boolean } = {}): string {
    const moment = this.native.heldMoment(options.table === true);
    try {
      return formatLink(momentPairs(this), moment.view());
    } finally {
      moment.delete();
    }
  }

  /** A short, readable fragment that opens this set-up, untrained. */
  setupLink(): string {
    return formatLink([...this.native.settings(), ...this.course]);
  }

  /** The weights in the data's own units, or null for a scene that has none to give. */
  weights(): Json {
    return this.native.weights();
  }

  setWeights(weights: Json): void {
    orThrow(this.native.setWeights(weights));
  }

  /**
   * Goes to the scene that these weights are for, and shows them on the data that they fit, or with none.
   * They must fit a table that is in use there, unless they are to be shown `alone`.
   */
  openWeights(weights: Json, options: { alone?: boolean } = {}): void {
    orThrow(this.native.openWeights(weights, options.alone === true));
  }

  /** Python programs that predict what the scene does now. */
  scripts(): Script[] {
    return this.native.scripts();
  }

  /** Learns from a table in plain text, such as CSV or ARFF, in place of the scene's own data. */
  loadTable(source: TableSource, options: TableOptions = {}): TableSummary {
    checkOptions(options);
    const load = new TableLoad(this.module);
    try {
      Array.from(load.split(source, options));
      Array.from(load.survey(options));
      load.choose(options);
      Array.from(load.build());
      return load.useIn(this.native, tableFile("Your table", this.#keepsHistory ? source : "", options));
    } finally {
      load.close();
    }
  }

  /** The names of the tables that `csv` can give, such as the data and the training history. */
  sheets(): string[] {
    return this.native.sheetNames();
  }

  csv(name: string): string {
    const sheets = this.sheets();
    const sheet = sheets.find((each) => each.toLowerCase() === String(name).toLowerCase());
    if (sheet === undefined) {
      throw new Error(
        `This scene has no sheet “${name}”. It has ${sheets.map((each) => `“${each}”`).join(", ") || "none"}.`,
      );
    }
    let text = "";
    const append = (piece: string): void => {
      text += piece;
    };
    Array.from(writeSheet(this.module, this.native, sheet, append));
    return text;
  }

  /** The scene's long work, such as trying fifty seeds. Results appear in `read`. */
  jobs(): JobInfo[] {
    return this.native.jobs();
  }

  startJob(key: string): void {
    orThrow(this.native.startJob(String(key)));
  }

  stopJob(key: string): void {
    orThrow(this.native.stopJob(String(key)));
  }

  /** Works on the jobs for about this long, or to their end. Returns whether any work is left. */
  work(milliseconds = Infinity): boolean {
    if (typeof milliseconds !== "number" || !(milliseconds > 0))
      throw new RangeError(`work takes a number of milliseconds above 0, not ${milliseconds}.`);
    const isWaiting = (): boolean => this.jobs().some(({ progress }) => progress !== null);
    do this.native.work(milliseconds);
    while (milliseconds === Infinity && isWaiting());
    return isWaiting();
  }

  /** Takes back the last edit. Returns whether there was one. */
  undo(): boolean {
    const possible = this.#withHistory.canUndo();
    orThrow(this.native.undo());
    return possible;
  }

  redo(): boolean {
    const possible = this.#withHistory.canRedo();
    orThrow(this.native.redo());
    return possible;
  }

  timeline(): Timeline {
    return this.#withHistory.timeline();
  }

  /** Goes to a position of the timeline. */
  seek(position: number): void {
    const last = this.timeline().examples.length - 1;
    if (!Number.isInteger(position) || position < 0 || position > last)
      throw new RangeError(`seek takes a whole number from 0 to ${last}, not ${position}.`);
    orThrow(this.native.seek(position));
  }

  /** Goes to a scene as it was left. */
  visit(scene: string): void {
    orThrow(this.#withHistory.visit(String(scene).toLowerCase()));
  }

  /** Marks a hand-in against the teacher's file or link. It leaves this lab as it is. */
  async markHandIn(handIn: string, assignment: string | object): Promise<AssignmentMarks> {
    const copy = new Assignment(this.module, assignment);
    return copy.mark(handIn).finally(() => copy.close());
  }

  get #withHistory(): NativeWorkspace {
    if (this.#keepsHistory) return this.native;
    throw new Error("This lab keeps no history. Open it with openLab(link, { history: true }).");
  }

  close(): void {
    this.#native?.delete();
    this.#native = undefined;
  }
}
