// What every part of the page works with: the lab, its interface, and a way to change both safely.
import type { Lab } from "../../engine/lab/lab.ts";
import type { Json } from "../../engine/native/types.ts";
import { clearNotice, messageOf, showNotice } from "../dom/notice.ts";
import type { NativePage } from "../stage/native_page.ts";
import { Stage } from "../stage/stage.ts";
import { explainFault } from "./faults.ts";

/** Dispatches "change" after anything but training has changed the lab. */
export class App extends EventTarget {
  readonly lab: Lab;
  readonly page: NativePage;
  readonly stage: Stage;
  /** A host page's <neuron-lab> leaves the menu out, whatever the link says, unless asked for it. */
  menuAllowed = true;

  constructor(lab: Lab, page: NativePage) {
    super();
    this.lab = lab;
    this.page = page;
    this.stage = new Stage(page);
    this.stage.addEventListener("input", () => this.dispatchEvent(new Event("change")));
  }

  get showsMenu(): boolean {
    return this.menuAllowed && this.lab.native.shows("header");
  }

  /** The value of a key that every scene shares, such as "theme". */
  figureSetting(key: string): Json | undefined {
    return this.lab.native.describeFigure().find((parameter) => parameter.key === key)?.value;
  }

  /** Makes a change that can be undone, and shows its result. Errors are the caller's. */
  edit<Result>(change: () => Result): Result {
    this.page.remember();
    return this.update(change);
  }

  /** The same, for a change that needs no step of undo. */
  update<Result>(change: () => Result): Result {
    try {
      return change();
    } finally {
      this.stage.refresh();
      this.dispatchEvent(new Event("change"));
    }
  }

  /** Runs something that the user asked for, and tells them if it fails. */
  attempt(action: () => void): void {
    try {
      action();
      clearNotice();
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) explainFault(error);
      else showNotice(messageOf(error));
    }
  }
}
