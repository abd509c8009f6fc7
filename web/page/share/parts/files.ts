// A moment as a file: a small one that holds only its link, or the whole page opening on it.
import { editingLink } from "../../../engine/assignment/assignment.ts";
import type { Lab } from "../../../engine/lab/lab.ts";
import { unpackAhead } from "../../../engine/link/link.ts";
import { linkInPage, pageOpeningOn } from "../../dom/page_copy.ts";
import { download } from "../../dom/save.ts";

// With this in front, the file's text is a link that `openLab` takes as it is.
const signature = "neuron-lab#";
// The largest moment, if it could not be compressed at all.
const mostFileBytes = 350e6;
const mostAssignmentBytes = 4e6;

export const openableFiles = ".neuronlab,.html,.txt,.json";

export function figureFileName(lab: Lab, showsScene: boolean): string {
  return `neuron-lab-${showsScene ? lab.native.sceneKey() : "course"}.html`;
}

export function downloadFigure(name: string, fragment: string): void {
  download(name, pageOpeningOn(fragment), "text/html");
}

export function downloadLink(name: string, fragment: string): void {
  // Browsers add ".txt" to the name of a plain text file.
  download(`${name}.neuronlab`, `${signature}${fragment}\n`, "text/x-neuron-lab");
}

export function downloadMoment(lab: Lab, fragment: string): void {
  downloadLink(lab.native.sceneKey(), fragment);
}

/** Words that any file system takes as a name. */
export function fileNameFrom(...texts: string[]): string {
  return (
    texts
      .join(" ")
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .toLowerCase()
      .slice(0, 80) ?? "assignment"
  );
}

export async function isAssignmentFile(file: File): Promise<boolean> {
  // A tool that sorts a file's keys may put its format anywhere.
  return /^\s*\{.*"neuron-lab-assignment"/s.test(await file.slice(0, mostAssignmentBytes).text());
}

/** The link in either kind of file, or the one that opens an assignment's file in the editor. */
export async function linkInFile(file: File): Promise<string> {
  if (await isAssignmentFile(file)) {
    if (file.size > mostAssignmentBytes) throw new Error(`“${file.name}” is too large to be an assignment.`);
    return editingLink(await file.text());
  }
  const start = (await file.slice(0, 100).text()).trimStart();
  const isPage = /^<!doctype html/i.test(start);
  const text = file.size <= mostFileBytes && (isPage || start.startsWith(signature)) ? await file.text() : "";
  const link = isPage ? linkInPage(text) : text;
  if (!link) throw new Error(`“${file.name}” is not a file that Neuron Lab saved.`);
  await unpackAhead(link);
  return link;
}
