// A file's text as rows of cells, each with the links that stood in it.
import { blocksOf, delimiterOf } from "../../table/table_text.ts";
import type { FoundLink, LinkFinder } from "../links/link_finder.ts";

export interface Cell {
  /** As it was written. */
  text: string;
  /** Without its links. */
  words: string;
  links: FoundLink[];
}

// While the text is split, a link's number stands for it between two characters of private use.
const standIn = /\ue000(\d+)\ue001/g;

function split(text: string, delimiter: string): string[][] {
  return [...blocksOf(text, delimiter)].flatMap(([block]) =>
    block.split("\x1e").map((row) => row.split("\x1f")),
  );
}

/** One student's stray quotation mark must not swallow the rows below it. */
function splitAnyhow(text: string, delimiter: string): string[][] {
  try {
    return split(text, delimiter);
  } catch {
    if (!text.includes("\n")) return [text.split(delimiter)];
    return text.split("\n").flatMap((line) => splitAnyhow(line, delimiter));
  }
}

/** Without the brackets or markup that were round a link. */
function wordsOf(cell: string): string {
  if (!cell.includes("\ue000")) return cell.trim();
  const words = cell
    .replace(standIn, "")
    .replace(/<[^<>]*>|\(\)|\[\]/g, " ")
    .replace(/\s+/g, " ")
    .trim();
  return /[\p{L}\p{N}]/u.test(words) ? words : "";
}

/** Each link is unpacked to see that it is whole, so `rest` is awaited after each. */
export async function rowsIn(
  given: string,
  finder: LinkFinder,
  rest: () => Promise<void>,
): Promise<Cell[][]> {
  const text = given.replace(/\r\n?|\u2028/g, "\n").replace(/[\ue000\ue001\u200b\u00ad\ufeff]/g, "");
  const links: FoundLink[] = [];
  for (const link of finder.linksIn(text)) {
    links.push(link);
    await rest();
  }
  const before = links.map(
    ({ from }, index) => `${text.slice(links[index - 1]?.to, from)}\ue000${index}\ue001`,
  );
  const masked = before.join("") + text.slice(links.at(-1)?.to);
  const linkAt = (index: string | undefined): FoundLink => links[Number(index)] as FoundLink;
  const cellOf = (cell: string): Cell => ({
    text: cell.replace(standIn, (_, index: string) => linkAt(index).link).trim(),
    words: wordsOf(cell),
    links: Array.from(cell.matchAll(standIn), ([, index]) => linkAt(index)),
  });
  return splitAnyhow(masked, delimiterOf(masked))
    .map((row) => row.map(cellOf))
    .filter((row) => row.some((cell) => cell.text));
}

export const linksOf = (cells: Cell[]): FoundLink[] => cells.flatMap(({ links }) => links);
export const isHandIn = ({ kind }: FoundLink): boolean => kind !== "lab";
