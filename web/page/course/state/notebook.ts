// What a learner has done in a course besides checked answers: where they were, their name, their
// predictions and what they have typed. It lasts as long as the tab, so the next person does not see it.

import type { Pair } from "../../../engine/native/types.ts";
import { readKept, writeKept } from "../../storage/kept.ts";
import { thisTab } from "../../storage/storage.ts";

export interface Prediction {
  /** The index of the choice. */
  guess?: number;
  explained?: boolean;
}

interface Notes {
  place?: Pair[];
  /** The last step of an assignment, and of the editor. */
  assigned?: { student?: Pair[]; teacher?: Pair[] };
  name?: string;
  /** By the name of a step's place in the workspace. */
  predictions: Record<string, Prediction>;
  typed: Record<string, string[]>;
}

export class Notebook {
  readonly #storageKey: string;

  /** One student may follow another in the same tab. An LMS names each, and elsewhere their sitting does. */
  constructor(owner: string) {
    this.#storageKey = `notebook ${owner}`;
  }

  /** Another figure of this tab may have added to what is stored. */
  get notes(): Readonly<Notes> {
    return readKept<Notes>(thisTab, this.#storageKey) ?? { predictions: {}, typed: {} };
  }

  get hasWork(): boolean {
    const { name, predictions, typed } = this.notes;
    return Boolean(name) || Object.keys({ ...predictions, ...typed }).length > 0;
  }

  write(notes: Partial<Notes>): void {
    writeKept(thisTab, this.#storageKey, { ...this.notes, ...notes });
  }

  writePrediction(step: string, prediction: Prediction): void {
    const { predictions } = this.notes;
    this.write({ predictions: { ...predictions, [step]: { ...predictions[step], ...prediction } } });
  }

  writeTyped(step: string, answer: string[]): void {
    this.write({ typed: { ...this.notes.typed, [step]: answer } });
  }
}
