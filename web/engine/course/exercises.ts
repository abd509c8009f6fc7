// Exercises, which the engine generates and marks.
import type { Lab } from "../lab/lab.ts";
import { type NativeModule, orThrow } from "../native/bindings.ts";
import type { Mark, Question, Unreadable } from "../native/types.ts";

export class Exercise {
  readonly key: string;
  readonly question: Question;
  readonly #module: NativeModule;
  readonly #seed: number;

  /** @internal */
  constructor(module: NativeModule, key: string, seed: number) {
    if (!Number.isSafeInteger(seed) || seed < 0)
      throw new RangeError(`A seed is a whole number from 0, not ${seed}.`);
    this.key = key;
    this.question = orThrow(module.exerciseQuestion(key, seed));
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
