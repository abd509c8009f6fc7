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
  ["windows-1252", "Windows-1252 (Western)"],
  ["macintosh", "Mac (Western)"],
  ["windows-1250", "Windows-1250 (Central European)"],
  ["iso-8859-2", "ISO-8859-2 (Central European)"],
  ["windows-1257", "Windows-1257 (Baltic)"],
  ["windows-1251", "Windows-1251 (Cyrillic)"],
  ["koi8-r", "KOI8-R (Cyrillic)"],
  ["windows-1253", "Windows-1253 (Greek)"],
  ["windows-1254", "Windows-1254 (Turkish)"],
  ["windows-1255", "Windows-1255 (Hebrew)"],
  ["windows-1256", "Windows-1256 (Arabic)"],
  ["windows-874", "Windows-874 (Thai)"],
  ["windows-1258", "Windows-1258 (Vietnamese)"],
  ["gb18030", "GB18030 (Simplified Chinese)"],
  ["big5", "Big5 (Traditional Chinese)"],
  ["shift_jis", "Shift JIS (Japanese)"],
  ["euc-jp", "EUC-JP (Japanese)"],
  ["euc-kr", "EUC-KR (Korean)"],
  ["utf-16le", "UTF-16LE (Unicode)"],
  ["utf-16be", "UTF-16BE (Unicode)"],
  ["utf-8", "UTF-8 (Unicode)"],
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
