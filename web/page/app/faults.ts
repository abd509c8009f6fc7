// When the lab cannot go on, the page says why, and still offers the work as a link.
import type { Lab } from "../../engine/lab/lab.ts";
import { button } from "../dom/dom.ts";
import { messageOf, showNotice } from "../dom/notice.ts";
import { openingLink, pageAddress } from "../dom/page_copy.ts";
import { copyText } from "../dom/save.ts";

let lab: Lab | undefined;

/** A failed allocation leaves the rest of memory readable, so the moment can often still be saved. */
function bestFragment(): string {
  for (const write of [() => lab?.link(), () => lab?.setupLink()]) {
    try {
      const fragment = write();
      if (fragment) return fragment;
    } catch {
      // The next one needs less memory.
    }
  }
  return openingLink();
}

export function reportFault(cause: string): void {
  const link = `${pageAddress()}#${bestFragment()}`;
  showNotice(
    cause,
    button("Copy a link to your work", () => copyText(link)),
  );
}

export function explainFault(error: unknown): void {
  if (error instanceof WebAssembly.CompileError) {
    reportFault(
      "Neuron Lab needs WebAssembly with SIMD: a current Chrome, Edge or Firefox, or Safari 16.4 or later.",
    );
  } else if (error instanceof RangeError || /^Aborted/.test(messageOf(error))) {
    // Built without exceptions, C++ aborts when an allocation fails, and for no other reason.
    reportFault("Neuron Lab ran out of memory. Reload it, and choose a smaller model or table.");
  } else {
    reportFault(`Neuron Lab stopped (${messageOf(error)}). Reload it to go on.`);
  }
}

export function watchForFaults(running: Lab): void {
  lab = running;
  addEventListener("error", ({ error }) => error instanceof WebAssembly.RuntimeError && explainFault(error));
}
