// A student's code as they last left it, checked or not. It outlasts the tab and a new round, as answers do.
import type { Pair } from "../../../engine/native/types.ts";
import { readKeptText, writeKeptText } from "../../storage/kept.ts";
import { lasting, nowhere, type Store } from "../../storage/storage.ts";
import { positionOf } from "./outline.ts";
import { type CourseLab, freePlay } from "./places.ts";
import { isHandedIn, type Keys, ownerIn } from "./progress.ts";

// In place of a cleared draft. If its entry were removed, a tab that wrote it would go on from its own copy.
const cleared = "\0";

const nameOf = (start: string, exercise: string, variant: number): string =>
  `draft:${start}${exercise}:${variant}`;

function draftAt(store: Store, name: string): string | undefined {
  const text = readKeptText(store, name);
  return text === cleared ? undefined : text;
}

export class CodeDrafts {
  readonly #lab: CourseLab;
  #lastSeen = { place: freePlay, listing: "" };

  constructor(lab: CourseLab) {
    this.#lab = lab;
  }

  /** What puts the draft in the scene of this step. An empty listing is the original. */
  pairsFor(keys: Keys): Pair[] {
    const entry = this.#entryOf(keys);
    const listing = entry && draftAt(...entry);
    return listing === undefined ? [] : [["listing", listing]];
  }

  /** Keeps the code of the open exercise, for its next round and the next visit. */
  keep(): void {
    const [entry, listing] = [this.#entryOf(this.#lab.keys), this.#listing];
    if (entry && listing !== undefined) writeKeptText(...entry, listing);
  }

  /** Only an edit counts, so that a tab which is merely looked at does not replace another's newer code. */
  keepIfEdited(): void {
    if (this.#lab.native.place() === freePlay) return;
    const before = this.#lastSeen;
    this.takeAsUnedited();
    if (before.place === this.#lastSeen.place && before.listing !== this.#lastSeen.listing) this.keep();
  }

  takeAsUnedited(): void {
    this.#lastSeen = { place: this.#lab.native.place(), listing: this.#listing ?? "" };
  }

  hasAny(variant: number): boolean {
    return this.#draftsOf(variant).length > 0;
  }

  /** Returns a function that puts them back. */
  clear(variant: number): () => void {
    const drafts = this.#draftsOf(variant);
    for (const [name] of drafts) writeKeptText(lasting, name, cleared);
    return () => {
      for (const [name, listing] of drafts) writeKeptText(lasting, name, listing);
    };
  }

  /** Those of the lessons and exercises, outside an LMS. */
  #draftsOf(variant: number): [name: string, listing: string][] {
    return this.#lab.module.exerciseKeys().flatMap((exercise) => {
      const name = nameOf("", exercise, variant);
      const listing = draftAt(lasting, name);
      return listing === undefined ? [] : [[name, listing]];
    });
  }

  /** The key's value, if the open scene has a listing. */
  get #listing(): string | undefined {
    const settings = new Map(this.#lab.native.settings());
    return settings.get("scene") === "perceptron" ? (settings.get("listing") ?? "") : undefined;
  }

  #entryOf(keys: Keys): [store: Store, name: string] | undefined {
    const { step, assigned } = positionOf(this.#lab.module, keys) ?? {};
    if (step?.kind !== "exercise" || isHandedIn(keys)) return undefined;
    const sheet = this.#lab.progress.sheet(keys);
    if (!sheet.exercise(step.key).question.runsListing) return undefined;
    const owner = ownerIn(keys);
    const start = `${owner ?? ""}${assigned ? `${assigned.scope} ` : ""}`;
    return [owner === undefined ? nowhere : lasting, nameOf(start, step.key, sheet.variant)];
  }
}
