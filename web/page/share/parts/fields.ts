// The pieces that the Share and Embed dialogs are made of.
import { element } from "../../dom/dom.ts";

export function group(title: string, ...children: (Node | string)[]): HTMLElement {
  return element("fieldset", { class: "share-group" }, element("legend", {}, title), ...children);
}

export function checkbox(checked: boolean): HTMLInputElement {
  return element("input", { type: "checkbox", checked });
}

export function tickable(label: string, box: HTMLInputElement): HTMLElement {
  return element("label", { class: "share-tick" }, box, element("span", {}, label));
}

/** Makes a field hold text that is there to be copied. */
export function forCopying<Field extends HTMLInputElement | HTMLTextAreaElement>(field: Field): Field {
  field.readOnly = true;
  field.className = "field code";
  field.addEventListener("focus", () => field.select());
  return field;
}
