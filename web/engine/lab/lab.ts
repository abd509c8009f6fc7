// The lab's public methods. The engine module returns this object, and the page drives its scene with one.
import { formatLink, parseLink } from "../link/link.ts";
import { type NativeLab, type NativeModule, orThrow } from "../native/native.ts";
import type {
  Json,
  Pair,
  ParameterInfo,
  Reading,
  Script,
  Setting,
  TableOptions,
  TableSource,
  TableSummary,
} from "../native/types.ts";
import { checkOptions, TableLoad } from "../table/table.ts";
import { csvOf } from "../table/table_text.ts";

const mostExamples = 2 ** 31 - 1;

/** A method that throws has changed nothing. */
export class Lab {
  #native: NativeLab | undefined;

  /** @internal */
  readonly module: NativeModule;

  /** @internal */
  constructor(module: NativeModule) {
    this.module = module;
    this.#native = new module.Lab();
  }

  /** @internal */
  get native(): NativeLab {
    if (!this.#native) throw new Error("This lab has been closed.");
    return this.#native;
  }

  /** Opens a fragment or a whole link in place of the current scene. */
  open(link: string): void {
    if (typeof link !== "string") throw new TypeError("A link must be a string, such as “scene=vote&b=-1”.");
    const { pairs, moment } = parseLink(link);
    orThrow(this.native.open(pairs, moment));
  }

  /** Changes parameters, all or none. What was learned is kept unless one of them restarts learning. */
  set(settings: Readonly<Record<string, Setting>>): void {
    if (typeof settings !== "object" || settings === null) {
      throw new TypeError("set takes an object, such as { rate: 0.5 }.");
    }
    orThrow(this.native.set(Object.entries(settings).map(([key, value]): Pair => [key, String(value)])));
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

  read(): Reading {
    return this.native.read();
  }

  /** For each row of inputs, in the data's own units: the index of its class, or the quantity. */
  predict(rows: readonly (readonly number[])[]): number[] {
    const width = this.native.predictionWidth();
    if (width === 0) throw new Error("Only the vote, perceptron and network scenes predict from rows.");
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
    return formatLink([["scene", this.native.sceneKey()]], this.native.moment(options.table === true));
  }

  /** A short, readable fragment that opens this set-up, untrained. */
  setupLink(): string {
    return formatLink(this.native.settings());
  }

  /** The weights in the data's own units, or null for a scene that has none to give. */
  weights(): Json {
    return this.native.weights();
  }

  setWeights(weights: Json): void {
    orThrow(this.native.setWeights(weights));
  }

  /** Python programs that predict what the scene does now. */
  scripts(): Script[] {
    return this.native.scripts();
  }

  /** Learns from a table of comma-, semicolon- or tab-separated cells, in place of the scene's own data. */
  loadTable(source: TableSource, options: TableOptions = {}): TableSummary {
    checkOptions(options);
    const load = new TableLoad(this.module);
    try {
      Array.from(load.split(source));
      Array.from(load.survey(options));
      load.choose(options);
      Array.from(load.build());
      return load.useIn(this.native);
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
    if (sheet !== undefined) return csvOf(this.native.sheet(sheet));
    throw new Error(
      `This scene has no sheet “${name}”. It has ${sheets.map((each) => `“${each}”`).join(", ") || "none"}.`,
    );
  }

  close(): void {
    this.#native?.delete();
    this.#native = undefined;
  }
}
