// Columns with runs of spaces or tabs between them, as NumPy, R and many older data sets have.

// R puts a backslash before a quote inside a cell, and spreadsheets double it.
const cell = /"((?:[^"\\]|\\.|"")*)"(?![^ \t])|[^ \t]+/g;
// Web pages align columns with no-break spaces, but in "1 234" one belongs to the number.
const noBreakGap = /(?<!\d)\u00a0|\u00a0(?!\d{3}\b)/g;

export function spacedCells(line: string): string[] {
  return Array.from(
    line.replace(noBreakGap, " ").matchAll(cell),
    ([whole, quoted]) => quoted?.replace(/["\\]"/g, '"') ?? whole,
  );
}

/** The commonest number of cells in a row, above one, and how many rows have it. */
export function commonWidth(rows: string[][]): { width: number; rows: number } {
  const rowsOfWidth = new Map<number, number>();
  for (const { length } of rows) {
    if (length > 1) rowsOfWidth.set(length, (rowsOfWidth.get(length) ?? 0) + 1);
  }
  const [width = 0, count = 0] = [...rowsOfWidth].sort((a, b) => b[1] - a[1])[0] ?? [];
  return { width, rows: count };
}

/** Whether spaces explain these lines better than the delimiter that split them into `rows`. */
export function isSpaced(text: string, delimiter: string, rows: string[][]): boolean {
  const spacedRows = text
    .split("\n")
    .filter((line) => !/^[#%]/.test(line))
    .map(spacedCells);
  const spaced = commonWidth(spacedRows);
  const delimited = commonWidth(rows);
  const cells = spacedRows.flat();
  if (delimiter === "\t" && delimited.rows > 0) {
    const hasDoubledTabs =
      spaced.width === delimited.width && rows.some((row) => row.findLastIndex(Boolean) >= spaced.width);
    if (hasDoubledTabs && spaced.rows > delimited.rows) return true;
    // Not "1 234", which is one number.
    const holdsNumbers = (text: string): boolean =>
      /^[-+\d.e ]+$/.test(text) && /[\d.] {2,}[-\d.]|\.\d+ -?\d+\./.test(text);
    if (
      spaced.rows >= delimited.rows &&
      2 * rows.filter((row) => row.some(holdsNumbers)).length > delimited.rows
    )
      return true;
  }
  const hasOnlyDecimalCommas =
    delimiter === "," &&
    cells.every((text) => !text.includes(",") || /^[-+]?[\d.]+,\d+(e[-+]?\d+)?$/i.test(text));
  if (hasOnlyDecimalCommas && spaced.rows > 1 && spaced.rows >= delimited.rows) return true;
  const comments = rows.filter(([first]) => /^[#%]/.test(first ?? "")).length;
  return (
    spaced.rows > 2 * Math.max(0, delimited.rows - comments) &&
    2 * spaced.rows > spacedRows.filter((row) => row.length > 0).length
  );
}
