// This moment as a link, with the user's table only if they tick it, and advice on its size.

import { inBackground } from "../../../engine/background/background.ts";
import { type Lab, momentPairs } from "../../../engine/lab/lab.ts";
import { formatLink } from "../../../engine/link/link.ts";
import { element } from "../../dom/dom.ts";
import { ProgressLine, type Watcher } from "../../dom/long_work.ts";
import { messageOf } from "../../dom/notice.ts";
import { grouped } from "../../dom/numbers.ts";
import { tell } from "../../dom/save.ts";
import { checkbox, tickable } from "./fields.ts";

const longestSafeLink = 2000;
const longestLink = 100_000;
// Packing more than this would hold up the page.
const mostBytesAtOnce = 1 << 19;

export const hasRows = ({ native }: Lab): boolean => native.usesTable() && !native.lacksRows();

/** Dispatches "change" when the fragment has changed, or its table has started or finished being packed. */
export class MomentChoice extends EventTarget {
  /** Hidden unless the scene has a table's rows. */
  readonly tableField: HTMLElement;
  readonly #box = checkbox(false);
  readonly #progress = new ProgressLine();
  readonly #takers: HTMLButtonElement[] = [];
  #lab: Lab;
  #withoutRows: string;
  #withRows: string | undefined;
  #isLarge = false;
  #packing: AbortController | undefined;

  constructor(lab: Lab) {
    super();
    this.#lab = lab;
    this.#withoutRows = lab.link();
    const tick = tickable("Include my table (anyone who gets this can read its rows)", this.#box);
    this.tableField = element("div", { hidden: !hasRows(lab) }, tick, this.#progress.element);
    this.#box.addEventListener("input", () => this.#prepare());
  }

  /** While the table is being packed, it holds no rows. */
  get fragment(): string {
    return (this.#box.checked && this.#withRows) || this.#withoutRows;
  }

  get isTicked(): boolean {
    return this.#box.checked;
  }

  get isPacking(): boolean {
    return this.#packing !== undefined;
  }

  /** Takes the lab's moment again, if that has changed. */
  catchUp(): void {
    const link = this.#lab.link();
    if (link !== this.#withoutRows) this.#take(link);
  }

  /** Gives this lab's moment from now on. */
  follow(lab: Lab): void {
    if (lab === this.#lab) return;
    this.#lab = lab;
    if (hasRows(lab)) this.tableField.hidden = false;
    this.#take(lab.link());
  }

  #take(withoutRows: string): void {
    this.#withoutRows = withoutRows;
    this.#withRows = undefined;
    this.#prepare();
  }

  /** For a button that copies or saves the fragment. It waits for the table, and gives the moment of its press. */
  taking(button: HTMLButtonElement): HTMLButtonElement {
    this.#takers.push(button);
    const prepare = (press: Event): void => {
      // A large table would never be ready while a job runs. It is packed again when that ends.
      if (!this.isTicked || !this.#isLarge) this.catchUp();
      if (this.isPacking) press.stopImmediatePropagation();
    };
    button.addEventListener("click", prepare, { capture: true });
    return button;
  }

  #prepare(): void {
    this.#packing?.abort();
    this.#packing = undefined;
    try {
      if (this.#box.checked && !this.#withRows) this.#pack();
    } catch (error) {
      this.#box.checked = false;
      tell(messageOf(error));
    }
    for (const button of this.#takers) button.ariaDisabled = `${this.isPacking}`;
    this.dispatchEvent(new Event("change"));
  }

  #pack(): void {
    const pairs = momentPairs(this.#lab);
    const moment = this.#lab.native.moment(true);
    this.#isLarge = moment.length > mostBytesAtOnce;
    if (!this.#isLarge) {
      this.#withRows = formatLink(pairs, moment);
      return;
    }
    const packing = new AbortController();
    this.#packing = packing;
    const work = async ({ signal, progress }: Watcher): Promise<void> => {
      progress("Packing your table");
      this.#withRows = formatLink(pairs, await inBackground("packMoment", moment, signal));
    };
    void this.#progress.run(work, packing).then(() => {
      if (this.#packing !== packing || !this.#box.isConnected) return;
      // It may have been cancelled, or have failed.
      this.#box.checked = this.#withRows !== undefined;
      this.#prepare();
    });
  }

  get tableAdvice(): string {
    if (!this.#lab.native.usesTable() || this.#box.checked) return "";
    return "This holds the names of your columns and classes, and the trained weights. It holds no rows of your table.";
  }
}

export function fitsInLink(link: string): boolean {
  return link.length <= longestLink;
}

export function sizeAdvice(link: string): string {
  const count = (number: number): string => grouped(Math.ceil(number));
  if (!fitsInLink(link))
    return `At ${count(link.length / 1000)} KB this is too large for a link. Save it as a file.`;
  if (link.length <= longestSafeLink) return "";
  return `This link has ${count(link.length)} characters, so a chat or mail program may cut it short. A file is safer.`;
}
