// A moment as a file: a small one that holds only its link, or the whole page opening on it.
import type { Lab } from "../../../engine/lab/lab.ts";
import { linkInPage, pageOpeningOn } from "../../dom/page_copy.ts";
import { download } from "../../dom/save.ts";

// With this in front, the file's text is a link that `openLab` takes as it is.
const signature = "neuron-lab#";
// The largest moment, if it could not be compressed at all.
const mostFileBytes = 350e6;

export const openableFiles = ".neuronlab,.html,.txt";

export function figureFileName(lab: Lab): string {
  return `neuron-lab-${lab.native.sceneKey()}.html`;
}

export function downloadFigure(lab: Lab, fragment: string): void {
  download(figureFileName(lab), pageOpeningOn(fragment), "text/html");
}

export function downloadMoment(lab: Lab, fragment: string): void {
  // Browsers add ".txt" to the name of a plain text file.
  download(`${lab.native.sceneKey()}.neuronlab`, `${signature}${fragment}\n`, "text/x-neuron-lab");
}

/** The link in either kind of file. */
export async function linkInFile(file: File): Promise<string> {
  const start = (await file.slice(0, 100).text()).trimStart();
  if (file.size <= mostFileBytes && start.startsWith(signature)) return file.text();
  const link = file.size <= mostFileBytes && /^<!doctype html/i.test(start) && linkInPage(await file.text());
  if (!link) throw new Error(`“${file.name}” is not a file that Neuron Lab saved.`);
  return link;
}
