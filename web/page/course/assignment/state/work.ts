// A student's answers to one assignment, and the moments that they have submitted.
import type { HandIn, Responses } from "../../../../engine/assignment/bindings.ts";
import { AnswerSheet, randomVariant } from "../../../../engine/course/answer_sheet.ts";
import { packMoment, unpackMoment } from "../../../../engine/link/moment.ts";
import type { NativeModule } from "../../../../engine/native/bindings.ts";
import { readKept, writeKept } from "../../../storage/kept.ts";
import type { Store } from "../../../storage/storage.ts";
import { randomId } from "./drafts.ts";

export interface Saved {
  variant: number;
  /** An answer sheet's text. */
  exercises: string;
  /** By task. */
  answers: Record<string, string>;
  moments: Record<string, string>;
  /** Tells the labs of one student at a shared computer from those of the last. The first has none. */
  sitting?: string;
}

export type Part = "answers" | "moments";
export const parts: Part[] = ["answers", "moments"];

/** Of an answer that an LMS has no room for. */
export type Fate = "only-here" | "elsewhere";

/** Where they are kept. */
export interface Shelf {
  read(): Saved | undefined;
  /** Returns whether they will outlast the page. */
  write(saved: Saved): boolean;
  fateOf?(task: string): Fate | undefined;
}

export function shelfIn(store: Store, name: string): Shelf {
  return { read: () => readKept<Saved>(store, name), write: (saved) => writeKept(store, name, saved) };
}

export function shelfToRead(saved: Saved): Shelf {
  return { read: () => saved, write: () => true };
}

export function savedIn({ variant, exercises, responses }: HandIn): Saved {
  const answered = responses.filter(({ answer }) => answer);
  const submitted = responses.filter(({ moment }) => moment.length > 0);
  return {
    variant,
    exercises,
    answers: Object.fromEntries(answered.map(({ id, answer }) => [id, answer])),
    moments: Object.fromEntries(submitted.map(({ id, moment }) => [id, packMoment(moment)])),
  };
}

// A task may be called "constructor".
const own = (record: Record<string, string>, id: string): string | undefined =>
  Object.hasOwn(record, id) ? record[id] : undefined;

export class Work {
  readonly #module: NativeModule;
  readonly #shelf: Shelf;
  readonly #variant: number | undefined;

  /** With no variant, the student gets their own. */
  constructor(module: NativeModule, shelf: Shelf, variant?: number) {
    this.#module = module;
    this.#shelf = shelf;
    this.#variant = variant;
  }

  get saved(): Saved {
    const saved = this.#shelf.read();
    // Exercises that have been tried keep their numbers.
    if (saved) return saved.exercises || !this.#variant ? saved : { ...saved, variant: this.#variant };
    const started = this.#blank();
    this.#shelf.write(started);
    return started;
  }

  get sheet(): AnswerSheet {
    const { variant, exercises } = this.saved;
    return new AnswerSheet(this.#module, variant, exercises);
  }

  get sitting(): string | undefined {
    return this.#shelf.read()?.sitting;
  }

  get isEmpty(): boolean {
    return this.saved.exercises === "" && this.responses.size === 0;
  }

  get responses(): Responses {
    const { answers, moments } = this.saved;
    return new Map<string, string | Uint8Array>([
      ...Object.entries(answers).filter(([, answer]) => answer),
      ...Object.entries(moments).map(([id, packed]) => [id, unpackMoment(packed)] as const),
    ]);
  }

  fateOf(id: string): Fate | undefined {
    return this.#shelf.fateOf?.(id);
  }

  answer(id: string): string {
    return own(this.saved.answers, id) ?? "";
  }

  moment(id: string): Uint8Array | undefined {
    const packed = own(this.saved.moments, id);
    return packed ? unpackMoment(packed) : undefined;
  }

  // Each of these returns whether the work will outlast the page.

  saveSheet(sheet: AnswerSheet): boolean {
    return this.replace({ ...this.saved, exercises: `${sheet}` });
  }

  saveAnswer(id: string, answer: string): boolean {
    const { saved } = this;
    return this.replace({ ...saved, answers: { ...saved.answers, [id]: answer } });
  }

  saveMoment(id: string, moment: Uint8Array): boolean {
    const { saved } = this;
    return this.replace({ ...saved, moments: { ...saved.moments, [id]: packMoment(moment) } });
  }

  replace(saved: Saved): boolean {
    return this.#shelf.write(saved);
  }

  clear(): boolean {
    return this.replace({ ...this.#blank(), sitting: randomId(6) });
  }

  #blank(): Saved {
    const variant = this.#variant || randomVariant();
    return { variant, exercises: "", answers: {}, moments: {} };
  }
}
