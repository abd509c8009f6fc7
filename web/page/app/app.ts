// What every part of the page works with: the lab, its interface, and a way to change both safely.
import { notesOn } from "../../engine/link/link.ts";
import type { GuidedLab } from "../course/state/guided_lab.ts";
import { clearNotice, messageOf, showNotice } from "../dom/notice.ts";
import type { NativePage } from "../stage/native_page.ts";
import { Stage } from "../stage/stage.ts";
import { explainFault } from "./faults.ts";
import { watchForLosses } from "./losses.ts";

/** A link to a set-up that learns from a table, when there is none. */
export class TableNeeded extends Error {
  readonly link: string;

  constructor(link: string) {
    super("This link learns from a table, but does not hold one.");
    this.link = link;
  }
}

/**
 * Dispatches "change" after anything but training has changed the lab, and "tableneeded" with a link that
 * is waiting for a table.
 */
export class App extends EventTarget {
  readonly lab: GuidedLab;
  readonly page: NativePage;
  readonly stage: Stage;
  /** A host page's <neuron-lab> leaves the menu out, whatever the link says, unless asked for it. */
  menuAllowed = true;
  /** Present is a way of looking, so it is in no link and is no step of Undo. */
  presenting = false;
  /** A step of a course may be text alone. The lab then holds a scene that is nobody's, and must not be offered. */
  showsScene = true;

  constructor(lab: GuidedLab, page: NativePage) {
    super();
    this.lab = lab;
    this.page = page;
    this.stage = new Stage(page);
    this.stage.addEventListener("input", () => this.dispatchEvent(new Event("change")));
  }

  get showsMenu(): boolean {
    return this.menuAllowed && this.lab.native.shows("header");
  }

  /** Whether the page has anything for other people: a scene, or a course that they can open. */
  get canBeShared(): boolean {
    return this.showsScene || this.lab.sharedCourse.length > 0;
  }

  /** Runs a change, and shows its result. Errors are the caller's. */
  update<Result>(change: () => Result): Result {
    try {
      return change();
    } finally {
      this.stage.refresh();
      this.dispatchEvent(new Event("change"));
    }
  }

  /** The same for several changes that are one step of Undo. */
  edit<Result>(changes: () => Result): Result {
    return this.update(() => this.lab.asOneEdit(changes));
  }

  /** The same for a change that may replace work that is not on screen. It then says what has gone. */
  replace(change: () => void, notes: string[] = []): void {
    const losses = watchForLosses(this.lab);
    this.update(change);
    const said = [...notes, ...losses()];
    if (said.length > 0) showNotice(said.join(" "));
  }

  open(link: string): void {
    if (this.lab.lacksTableFor(link)) throw new TableNeeded(link);
    this.replace(() => this.lab.follow(link), notesOn(link));
  }

  /** For a link or file that was opened from the menu, which must then stay even if a figure hides it. */
  openFromMenu(link: string): void {
    this.open(link);
    const hidden = this.lab.native.figureSetting("hide").split(",");
    const hide = hidden.filter((key) => key.trim() !== "header");
    if (hide.length < hidden.length) this.update(() => this.lab.set({ hide }));
  }

  /** With no work to protect, a link with a bad pair still opens as much as it can. */
  openFirst(link: string): void {
    this.attempt(() => {
      try {
        this.open(link);
      } catch (error) {
        this.lab.openWhatFits(link);
        throw error;
      } finally {
        this.lab.native.forgetHistory();
      }
    });
  }

  /** Runs something that the user asked for, and tells them if it fails. Returns whether it worked. */
  attempt(action: () => void): boolean {
    clearNotice();
    try {
      action();
      return true;
    } catch (error) {
      this.report(error);
      return false;
    }
  }

  /** The same for a change to the lab. */
  attemptUpdate(change: () => void): boolean {
    return this.attempt(() => this.update(change));
  }

  /** The same from outside the canvas, whose outcome a screen reader is told. */
  attemptAloud(change: () => void): boolean {
    this.stage.announcer.isOn = true;
    return this.attemptUpdate(change);
  }

  report(error: unknown): void {
    if (error instanceof WebAssembly.RuntimeError) explainFault(error);
    else if (error instanceof TableNeeded)
      this.dispatchEvent(new CustomEvent("tableneeded", { detail: error }));
    else showNotice(messageOf(error));
  }
}
