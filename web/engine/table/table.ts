// A user's table on its way into a lab. Each long step is a generator of the share done, so the engine
// can run it to its end at once, and the page can show progress and stop.
import { type NativeLab, type NativeModule, type Outcome, orThrow } from "../native/native.ts";
import type { TableOptions, TableSource, TableSummary } from "../native/types.ts";
import { blocksOf, delimiterOf, textOf } from "./table_text.ts";

export type Steps = Generator<number, void>;

/** See src/data/table/column.hpp. */
export interface ColumnPreview {
  name: string;
  kind: "numbers" | "yesOrNo" | "categories" | "text" | "dates" | "empty";
  usable: boolean;
  missing: number;
  values: string[];
  leftOutAs: string;
  faulty: boolean;
  needsMark: boolean;
  cells: string[];
}

/** The label and inputs are places in `columns`. */
export interface TablePreview {
  columns: ColumnPreview[];
  hasHeader: boolean;
  label: number;
  hasClasses: boolean;
  inputs: number[];
}

export interface SceneForTable {
  key: string;
  name: string;
  /** Empty if the scene can learn from the table. */
  refusal: string;
}

type Maybe<Type> = Type | undefined;

export interface NativeTableLoad {
  append(block: Uint8Array): Outcome;
  startSurvey(commasBetweenCells: boolean, header: Maybe<boolean>, decimalComma: Maybe<boolean>): Outcome;
  survey(): number | string;
  choose(
    label: Maybe<string>,
    positive: Maybe<string>,
    inputs: Maybe<string[]>,
    classes: Maybe<boolean>,
  ): Outcome;
  preview(): TablePreview;
  startBuilding(): Outcome;
  build(): number | string;
  summary(): TableSummary;
  scenes(): SceneForTable[];
  useIn(lab: NativeLab): Outcome;
  delete(): void;
}

const optionNames = ["label", "positive", "inputs", "task", "header", "decimal"];

export function checkOptions(options: TableOptions): void {
  if (typeof options !== "object" || options === null) {
    throw new TypeError("loadTable takes its options as an object, such as { label: “species” }.");
  }
  const unknown = Object.keys(options).find((key) => !optionNames.includes(key));
  if (unknown)
    throw new TypeError(`loadTable has no option “${unknown}”. It takes ${optionNames.join(", ")}.`);
  if (options.inputs !== undefined && !Array.isArray(options.inputs)) {
    throw new TypeError("“inputs” must be a list of column names.");
  }
}

/** Whether an option is the first of its two values. */
function isFirst<Value>(key: string, value: Maybe<Value>, first: Value, second: Value): Maybe<boolean> {
  if (value === undefined) return undefined;
  if (value === first || value === second) return value === first;
  throw new TypeError(`“${key}” must be ${JSON.stringify(first)} or ${JSON.stringify(second)}.`);
}

function* inSlices(slice: () => number | string): Steps {
  for (let share: number | string = 0; share !== 1; yield share) {
    share = slice();
    if (typeof share === "string") throw new Error(share);
  }
}

export class TableLoad {
  readonly native: NativeTableLoad;
  #delimiter = ",";

  constructor(module: NativeModule) {
    this.native = new module.TableLoad();
  }

  *split(source: TableSource): Steps {
    const text = textOf(source);
    this.#delimiter = delimiterOf(text);
    for (const [block, share] of blocksOf(text, this.#delimiter)) {
      orThrow(this.native.append(new TextEncoder().encode(block)));
      yield share;
    }
  }

  *survey({ header, decimal }: TableOptions): Steps {
    const hasHeader = isFirst("header", header, true, false);
    orThrow(
      this.native.startSurvey(this.#delimiter === ",", hasHeader, isFirst("decimal", decimal, ",", ".")),
    );
    yield* inSlices(() => this.native.survey());
  }

  choose({ label, positive, inputs, task }: TableOptions): void {
    const name = (given: unknown): string => String(given).normalize();
    const ifGiven = (given: unknown): Maybe<string> => (given === undefined ? undefined : name(given));
    const hasClasses = isFirst("task", task, "classes", "quantity");
    orThrow(this.native.choose(ifGiven(label), ifGiven(positive), inputs?.map(name), hasClasses));
  }

  *build(): Steps {
    orThrow(this.native.startBuilding());
    yield* inSlices(() => this.native.build());
  }

  useIn(lab: NativeLab): TableSummary {
    const summary = this.native.summary();
    orThrow(this.native.useIn(lab));
    return summary;
  }

  close(): void {
    this.native.delete();
  }
}
