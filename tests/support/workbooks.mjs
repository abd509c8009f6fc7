// The least that makes an Excel workbook.
import { strToU8, zipSync } from "fflate";

function cellXml(cell, place) {
  if (cell === null) return "";
  if (typeof cell === "string") return `<c r="${place}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c r="${place}" t="${typeof cell === "boolean" ? "b" : "n"}"><v>${Number(cell)}</v></c>`;
}

function rowXml(row, index) {
  const cells = row.map((cell, column) => cellXml(cell, String.fromCharCode(65 + column) + (index + 1)));
  return `<row r="${index + 1}">${cells.join("")}</row>`;
}

/** Each sheet, by name, is its rows of cells or the XML of those rows. */
export function workbookParts(sheets) {
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (write) => Object.keys(sheets).map(write).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><sheets>${each((name, i) => `<sheet name="${name}" r:id="r${i}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, i) => `<Relationship Id="r${i}" Type="${type}/worksheet" Target="worksheets/${i}.xml"/>`)}</Relationships>`,
  };
  for (const [i, rows] of Object.values(sheets).entries()) {
    const xml = typeof rows === "string" ? rows : rows.map(rowXml).join("");
    parts[`xl/worksheets/${i}.xml`] = `<worksheet><sheetData>${xml}</sheetData></worksheet>`;
  }
  return parts;
}

export function zipOf(parts) {
  const files = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  return Buffer.from(zipSync(Object.fromEntries(files), { level: 1 }));
}

export const workbookOf = (sheets) => zipOf(workbookParts(sheets));
