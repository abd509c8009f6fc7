// Exercises, which the engine generates and marks.
import type { Lab } from "../lab/lab.ts";
import type { NativeLab, NativeModule } from "../native/native.ts";
import type { Json } from "../native/types.ts";

export type Facts = Record<string, string>;

/** A scene that goes with an exercise: open the link, take the steps, and load any weights. */
export interface Showing {
  link: string;
  steps?: number;
  weights?: Json;
}

export interface Question {
  facts: Facts;
  /** The parts of an answer, in order. One without options is a number. */
  blanks: { key: string; options: string[] }[];
  scene: Showing;
  doneInScene: boolean;
}

export interface Mark {
  correct: boolean;
  /** The likely mistake, or "" for a right answer. */
  slip: string;
  facts: Facts;
  /** The answer as it was understood. */
  answer: string[];
  scene: Showing | null;
}

/** Names the blank that is not a number or an option, or "scene" if the wrong one is open. */
export interface Unreadable {
  unreadable: string;
}

/** A string in place of a result is the message of a failure. */
export interface NativeExercises {
  exerciseKeys(): string[];
  exerciseQuestion(key: string, seed: number): Question | string;
  exerciseSolution(key: string, seed: number): string[];
  markTyped(key: string, seed: number, typed: string[]): Mark | Unreadable;
  markScene(key: string, seed: number, lab: NativeLab): Mark | Unreadable;
}

export class Exercise {
  readonly key: string;
  readonly question: Question;
  readonly #module: NativeModule;
  readonly #seed: number;

  /** @internal */
  constructor(module: NativeModule, key: string, seed: number) {
    if (!Number.isSafeInteger(seed) || seed < 0)
      throw new RangeError(`A seed is a whole number from 0, not ${seed}.`);
    const question = module.exerciseQuestion(key, seed);
    if (typeof question === "string") throw new Error(question);
    this.key = key;
    this.question = question;
    this.#module = module;
    this.#seed = seed;
  }

  /** One valid answer. */
  solution(): string[] {
    return this.#module.exerciseSolution(this.key, this.#seed);
  }

  mark(answer: readonly (string | number)[]): Mark | Unreadable {
    return this.#module.markTyped(this.key, this.#seed, answer.map(String));
  }

  /** For an exercise that is done in the scene. */
  markScene(lab: Lab): Mark | Unreadable {
    return this.#module.markScene(this.key, this.#seed, lab.native);
  }
}
