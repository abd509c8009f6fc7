// What this is, and the licences of what it is made from.
import { element, openDialog, part } from "../dom/dom.ts";
import { addAction } from "./header.ts";

function showAbout(): void {
  openDialog(
    "About Neuron Lab",
    element(
      "p",
      {},
      "Everything here is worked out in your browser as you watch. The page makes no network request, so your data stays with you.",
    ),
    element(
      "textarea",
      { class: "field code", rows: 14, readonly: true, "aria-label": "Credits and licences" },
      part<HTMLTemplateElement>("#licences").content.textContent ?? "",
    ),
  );
}

export function setUpAbout(): void {
  addAction(
    "About",
    "M8 1.75a6.25 6.25 0 1 0 0 12.5 6.25 6.25 0 0 0 0-12.5M8 7.5V11M8 5.2v.1",
    showAbout,
    true,
  );
}
