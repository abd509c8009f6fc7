// The data that the lab's public methods take and give.

export type Json = null | boolean | number | string | Json[] | { [key: string]: Json };
export type Reading = { [key: string]: Json };
export type Pair = [key: string, value: string];
export type Setting = number | string | boolean | readonly (number | string)[];

export interface ParameterInfo {
  key: string;
  label: string;
  help: string;
  type: "number" | "integer" | "toggle" | "choice" | "list" | "text";
  /** In words, as in "a number from 0 to 1". */
  accepts: string;
  /** Whether a change starts learning again. */
  restarts: boolean;
  /** Whether it stays with its data set when another is chosen. */
  staysWithData: boolean;
  /** Whether it only picks what is shown, and so is no step of Undo. */
  onlyLooks: boolean;
  value: Json;
  default: Json;
  /** Whether the default depends on other parameters. */
  defaultVaries: boolean;
  min?: number;
  max?: number;
  minLength?: number;
  maxLength?: number;
  options?: { key: string; label: string }[];
}

export interface PanelInfo {
  key: string;
  title: string;
}

export interface SceneInfo {
  key: string;
  name: string;
  /** Its part of the menu. The scenes of a folded one are one level down. */
  group: { name: string; folded: boolean };
  title: string;
  summary: string;
  /** The panels of a small figure, as `show` takes them. */
  smallFigure: string;
  /** The same for a model without its table's rows. Empty where the scene takes no table. */
  figureWithoutRows: string;
  panels: PanelInfo[];
  presets: { label: string; link: string }[];
}

export interface Script {
  name: string;
  code: string;
}

/** A table's text, or its bytes in any common encoding. */
export type TableSource = string | ArrayBuffer | ArrayBufferView;

/** Columns and classes go by name, in any case. What is left out is guessed from the table. */
export interface TableOptions {
  /** The column to predict. */
  label?: string | undefined;
  /** The class that should fire. All the others become one class. */
  positive?: string | number | boolean | undefined;
  inputs?: readonly string[] | undefined;
  /** Whether a label that is a number names a class, or is a quantity. */
  task?: "classes" | "quantity" | undefined;
  /** Whether a row names the columns. If none does, they are “Column 1” and so on. */
  header?: boolean | undefined;
  /** Settles numbers such as 1,234 in a column that gives no other clue. */
  decimal?: "." | "," | undefined;
  /** What stands between cells. A space means any run of spaces or tabs. */
  separator?: "," | ";" | "\t" | "|" | " " | undefined;
  /** For bytes that are not valid UTF-8: a name that TextDecoder knows, such as "windows-1250". */
  encoding?: string | undefined;
  /** Whether a row that lacks an input is skipped, or gets the column's median or commonest word. */
  missing?: "skip" | "fill" | undefined;
  /** What NA means in a column of words. */
  na?: "missing" | "word" | undefined;
}

export interface WorkbookSheet {
  name: string;
  /** Its cells as CSV. */
  text: string;
  rows: number;
  columns: number;
}

export interface TableSummary {
  /** How many rows are in use. */
  rows: number;
  /** A text column gives an input for each of its values, named as in “island: Dream”. */
  inputs: string[];
  /** Empty for a quantity. Of two classes, the second is the positive one. */
  classes: string[];
  /** How many rows lack the label or an input. */
  skipped: number;
  label: string;
  leftOut: { name: string; reason: string }[];
  /** A sentence for each thing that was passed over or taken to mean something else. */
  notes: string[];
}

export interface SheetColumn {
  name: string;
  cells: (number | string | null)[];
}

export interface Timeline {
  /** The examples seen at each position. */
  examples: number[];
  position: number;
}

export interface JobInfo {
  key: string;
  /** The share that is done, or null if no work is waiting. */
  progress: number | null;
}

export type Facts = Record<string, string>;

/** A scene that goes with an exercise: open the link, take the steps, and load any weights. */
export interface Showing {
  link: string;
  steps?: number;
  weights?: Json;
}

export interface Question {
  facts: Facts;
  /** The parts of an answer, in order. One without options is a number. */
  blanks: { key: string; options: string[] }[];
  scene: Showing;
  doneInScene: boolean;
  /** It is answered with Python, which `markListing` runs. */
  runsListing: boolean;
}

export interface Mark {
  correct: boolean;
  /** The likely mistake, or "" for a right answer. */
  slip: string;
  facts: Facts;
  /** Whether the answer would still be wrong with that slip mended. */
  hasOtherMistakes: boolean;
  /** The answer as it was understood. */
  answer: string[];
  scene: Showing | null;
}

/**
 * Names the blank that is not a number or an option, or "scene" if the wrong one is open. For a listing it is
 * "fault", "endless", "unshown" or "too-long".
 */
export interface Unreadable {
  unreadable: string;
  /** The listing's error, in plain words. */
  fault?: string;
}
