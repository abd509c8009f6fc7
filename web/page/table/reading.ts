// The controls for how a file becomes cells, and for what happens to cells that have no value.
import type { TablePreview } from "../../engine/native/bindings.ts";
import type { TableOptions } from "../../engine/native/types.ts";
import { choiceField } from "../dom/dom.ts";
import type { Draft, DraftOptions } from "./draft.ts";

type Change = (options: DraftOptions) => void;
type Choices = [value: string, text: string][];

const separators: Choices = [
  [",", "Comma"],
  [";", "Semicolon"],
  ["\t", "Tab"],
  ["|", "Bar"],
  [" ", "Spaces or tabs"],
];

const encodings: Choices = [
  ["windows-1252", "Western (Windows-1252)"],
  ["macintosh", "Western (Mac)"],
  ["windows-1250", "Central European (Windows-1250)"],
  ["iso-8859-2", "Central European (ISO-8859-2)"],
  ["windows-1257", "Baltic (Windows-1257)"],
  ["windows-1251", "Cyrillic (Windows-1251)"],
  ["koi8-r", "Cyrillic (KOI8-R)"],
  ["windows-1253", "Greek (Windows-1253)"],
  ["windows-1254", "Turkish (Windows-1254)"],
  ["windows-1255", "Hebrew (Windows-1255)"],
  ["windows-1256", "Arabic (Windows-1256)"],
  ["windows-874", "Thai (Windows-874)"],
  ["windows-1258", "Vietnamese (Windows-1258)"],
  ["gb18030", "Simplified Chinese (GB18030)"],
  ["big5", "Traditional Chinese (Big5)"],
  ["shift_jis", "Japanese (Shift JIS)"],
  ["euc-jp", "Japanese (EUC-JP)"],
  ["euc-kr", "Korean (EUC-KR)"],
  ["utf-16le", "Unicode (UTF-16LE)"],
  ["utf-16be", "Unicode (UTF-16BE)"],
  ["utf-8", "Unicode (UTF-8)"],
];

/** The columns may get other names, so the choices made by name no longer hold. */
export const noChoices: TableOptions = {
  label: undefined,
  positive: undefined,
  inputs: undefined,
  task: undefined,
};

export function readingFields({ sheets, sheet, load }: Draft, change: Change): HTMLElement[] {
  const afresh: TableOptions = { ...noChoices, header: undefined };
  if (sheet) {
    const names: Choices = sheets.map(({ name }) => [name, name]);
    return sheets.length > 1
      ? [choiceField("Sheet", names, sheet.name, (name) => change({ ...afresh, sheet: name }))]
      : [];
  }
  const { separator, encoding } = load;
  const fields: HTMLElement[] = [];
  if (separator) {
    const choose = (value: string): void =>
      change({ ...afresh, separator: value as TableOptions["separator"] });
    fields.push(choiceField("Separator", separators, separator, choose));
  }
  if (encoding) {
    const listed: Choices = encodings.some(([key]) => key === encoding)
      ? encodings
      : [[encoding, encoding], ...encodings];
    fields.push(
      choiceField("Encoding", listed, encoding, (value) => change({ ...noChoices, encoding: value })),
    );
  }
  return fields;
}

export function missingFields(
  { columns, label, inputs }: TablePreview,
  options: TableOptions,
  change: Change,
): HTMLElement[] {
  const fields: HTMLElement[] = [];
  if (inputs.some((place) => columns[place]?.missing)) {
    const ways: Choices = [
      ["skip", "Skip their rows"],
      ["fill", "Fill them in"],
    ];
    const choose = (way: string): void => change({ missing: way as TableOptions["missing"] });
    fields.push(choiceField("Missing inputs", ways, options.missing ?? "skip", choose));
  }
  if (columns.some((column, place) => column.holdsNA && (place === label || column.usable))) {
    const meanings: Choices = [
      ["missing", "A missing value"],
      ["word", "A word"],
    ];
    const choose = (meaning: string): void =>
      change({ na: meaning as TableOptions["na"], positive: undefined });
    fields.push(choiceField("Among words, NA is", meanings, options.na ?? "missing", choose));
  }
  return fields;
}
