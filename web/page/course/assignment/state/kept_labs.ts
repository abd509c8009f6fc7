// The lab beside each task, as it was left. This browser keeps it after the tab has closed, as it does answers and drafts.
import type { Lab } from "../../../../engine/lab/lab.ts";
import { checkOfAll } from "../../../../engine/link/check.ts";
import { orThrow } from "../../../../engine/native/bindings.ts";
import type { Pair } from "../../../../engine/native/types.ts";
import { showNotice } from "../../../dom/notice.ts";
import type { Keeper } from "../../../storage/keeper.ts";
import { forgetKept, readKept, writeKept } from "../../../storage/kept.ts";
import { thisTab } from "../../../storage/storage.ts";
import { word } from "../../state/text.ts";
import {
  finishWritingLabs,
  hasLab,
  hasUnkeptLabs,
  labAtHand,
  prepareToWriteLab,
  readLab,
  writeLab,
} from "./lab_storage.ts";
import { savedOfFigure } from "./scenes.ts";

// A fresh scene stands in for a lab until that has been read. A reload keeps the scene, and so must keep this mark on it.
const awaitedMark = (name: string): string => `awaited lab ${name}`;
const isAwaited = (name: string): boolean => readKept(thisTab, awaitedMark(name)) === true;

export class KeptLabs implements Keeper {
  readonly #lab: Lab;
  readonly #openName: () => string | undefined;
  /** The open lab, as it was found or last kept. */
  #seen: { name: string; work: string; revision: number } | undefined;

  /** `openName` gives the name under which the open lab is kept, if it is one to keep. */
  constructor(lab: Lab, openName: () => string | undefined) {
    this.#lab = lab;
    this.#openName = openName;
  }

  get due(): Keeper["due"] {
    return this.#seen && this.#seen.revision !== this.#lab.native.revision() ? "soon" : undefined;
  }

  get isAtRisk(): boolean {
    return hasUnkeptLabs();
  }

  /** Replaces the fresh scene of the task that has just opened. For a lab that must be waited for, `follow` does. */
  reopen(): void {
    const name = this.#openName();
    if (!name || !hasLab(name)) return;
    try {
      const bytes = labAtHand(name);
      if (bytes) this.#show(bytes);
      else writeKept(thisTab, awaitedMark(name), true);
    } catch {
      showNotice(word("lab-lost"));
    }
  }

  /** Call after each change. `update` runs a change of its own, and shows the result. */
  async follow(update: (change: () => void) => void): Promise<void> {
    const name = this.#openName();
    if (name === this.#seen?.name) return;
    this.#see(name);
    if (!name) return;
    prepareToWriteLab();
    if (!isAwaited(name)) return;
    const [read] = await Promise.allSettled([readLab(name)]);
    if (name !== this.#openName() || !isAwaited(name)) return;
    forgetKept(thisTab, awaitedMark(name));
    try {
      if (read.status === "rejected") throw read.reason;
      update(() => this.#showLate(name, read.value));
    } catch {
      showNotice(word("lab-lost"));
    }
  }

  /** Only work counts, so that a tab which is merely looked at does not replace another's newer lab. */
  keep(): void {
    const before = this.#seen;
    if (!before || !this.due || before.name !== this.#openName() || isAwaited(before.name)) return;
    this.#see(before.name);
    if (this.#seen?.work !== before.work) writeLab(before.name, this.#lab.native.keptPlace());
  }

  finish(): void {
    finishWritingLabs();
  }

  #see(name: string | undefined): void {
    this.#seen = name ? { name, work: this.#work, revision: this.#lab.native.revision() } : undefined;
  }

  /** The figure stays framed as this page has it. */
  #show(bytes: Uint8Array): void {
    const { native } = this.#lab;
    const framing = (): Pair[] =>
      native
        .describeFigure()
        .filter(({ key }) => !savedOfFigure.includes(key))
        .map(({ key, value }) => [key, `${value}`]);
    const fresh = framing();
    orThrow(native.reopenPlace(bytes));
    const kept = new Map(framing());
    native.set(fresh.filter(([key, value]) => kept.get(key) !== value));
  }

  /** Whatever was done in the meantime is one Undo away. */
  #showLate(name: string, bytes: Uint8Array): void {
    const { native } = this.#lab;
    const wasUntouched = this.#seen?.work === this.#work && !native.canUndo();
    this.#show(bytes);
    if (wasUntouched) native.forgetHistory();
    this.#see(name);
  }

  get #work(): string {
    const { module, native } = this.#lab;
    // An edit such as typing a weight or keeping a run shows in none of the others.
    const edited = native.canUndo() && native.revision();
    return checkOfAll(module.setUpOf(native), native.timeline(), module.examplesSeenIn(native), edited);
  }
}
