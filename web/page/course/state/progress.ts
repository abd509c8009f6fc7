// Where a student's answers are kept: in the link that brought them, in the LMS, or in the browser.
import { AnswerSheet, randomVariant } from "../../../engine/course/answer_sheet.ts";
import type { NativeModule } from "../../../engine/native/bindings.ts";
import { readKeptText, writeKeptText } from "../../storage/kept.ts";
import { lasting } from "../../storage/storage.ts";
import { assignedBy } from "../assignment/state/assigned.ts";
import { connectToLms, type Standing } from "../lms/scorm.ts";

/** The course's link keys, as they stand. */
export type Keys = ReadonlyMap<string, string>;

/** Such a link shows someone's answers as a copy to read, which never mixes with the reader's own. */
export function isHandedIn(keys: Keys): boolean {
  return keys.has("answers") || keys.has("handin");
}

/**
 * Starts the names of what this browser keeps of the reader's work. An LMS may show one student after another in the
 * same browser, so nothing is kept for one whom it does not name.
 */
export function ownerIn(keys: Keys): string | undefined {
  if (keys.get("scorm") !== "1") return "";
  const lms = connectToLms();
  return lms?.knowsStudent ? `${JSON.stringify(lms.student)} ` : undefined;
}

export const startOfSheetNames = "answers:";
const randomVariantName = `${startOfSheetNames}0`;

const textOf = (sheet: AnswerSheet): string => `${sheet.variant} ${sheet}`;

/** Reads a sheet as it is stored. Nothing if there is none, or it is damaged. */
export function sheetIn(module: NativeModule, text: string | undefined): AnswerSheet | undefined {
  const [, variant, answers = ""] = /^(\d{1,6}) ?(.*)$/.exec(text ?? "") ?? [];
  try {
    return variant ? new AnswerSheet(module, Number(variant), answers) : undefined;
  } catch {
    return undefined;
  }
}

export function standingOf(sheet: AnswerSheet, exercises: string[]): Standing {
  return {
    score: exercises.filter((key) => sheet.isRight(key)).length,
    total: exercises.length,
    completed: exercises.every((key) => sheet.isFinished(key)),
  };
}

export class Progress {
  readonly #module: NativeModule;

  constructor(module: NativeModule) {
    this.#module = module;
  }

  sheet(keys: Keys): AnswerSheet {
    const assigned = assignedBy(this.#module, keys);
    if (assigned) return assigned.work.sheet;
    const variant = Number(keys.get("variant") ?? 0);
    if (isHandedIn(keys)) return new AnswerSheet(this.#module, variant, keys.get("answers") ?? "");
    // Another figure or tab may have added to what is stored.
    const stored =
      keys.get("scorm") === "1"
        ? sheetIn(this.#module, connectToLms().read())
        : this.#stored(this.#storageName(keys));
    return stored ?? this.#started(keys, variant);
  }

  /** Makes a handed-in sheet the reader's own. A class's link may give no variant, so that leads to it too. */
  adopt(keys: Keys, sheet: AnswerSheet): void {
    this.save(this.#hasAnswers(randomVariantName) ? keys : new Map(), sheet);
  }

  save(keys: Keys, sheet: AnswerSheet): void {
    const assigned = assignedBy(this.#module, keys);
    if (assigned) return void assigned.work.saveSheet(sheet);
    const text = textOf(sheet);
    if (keys.get("scorm") === "1") connectToLms().write(text);
    else writeKeptText(lasting, this.#storageName(keys), text);
  }

  /** Starts the reader's sheet again, with new numbers if theirs were random. Returns a function that puts it back. */
  clear(keys: Keys): () => void {
    const [before, name] = [this.sheet(keys), this.#storageName(keys)];
    const variant = name === randomVariantName ? randomVariant() : before.variant;
    writeKeptText(lasting, name, textOf(new AnswerSheet(this.#module, variant, "")));
    return () => void writeKeptText(lasting, name, textOf(before));
  }

  #stored(name: string): AnswerSheet | undefined {
    return sheetIn(this.#module, readKeptText(lasting, name));
  }

  #hasAnswers(name: string): boolean {
    return `${this.#stored(name) ?? ""}` !== "";
  }

  /** A student who was given no variant has a random one, which their hand-in then names. */
  #storageName(keys: Keys): string {
    const variant = Number(keys.get("variant") ?? 0);
    const name = `${startOfSheetNames}${variant}`;
    const isRandomOne = this.#stored(randomVariantName)?.variant === variant;
    return isRandomOne && !this.#hasAnswers(name) ? randomVariantName : name;
  }

  #started(keys: Keys, variant: number): AnswerSheet {
    const sheet = new AnswerSheet(this.#module, variant || randomVariant(), "");
    this.save(keys, sheet);
    return sheet;
  }
}
