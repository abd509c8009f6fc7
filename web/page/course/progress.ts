// Where a student's answers are kept: in the link that brought them, in the LMS, or in the browser.
import { AnswerSheet, mostVariant } from "../../engine/course/answer_sheet.ts";
import type { NativeModule } from "../../engine/native/native.ts";
import { lasting } from "../storage/storage.ts";
import { connectToLms } from "./scorm.ts";

/** The link's keys, as they stand. */
export type Keys = ReadonlyMap<string, string>;

export class Progress {
  readonly #module: NativeModule;
  // Also holds the answers where storage is not allowed.
  readonly #sheets = new Map<string, AnswerSheet>();

  constructor(module: NativeModule) {
    this.#module = module;
  }

  sheet(keys: Keys): AnswerSheet {
    const variant = Number(keys.get("variant") ?? 0);
    // Someone's handed-in answers must not mix with the reader's own.
    if (keys.has("answers")) return new AnswerSheet(this.#module, variant, keys.get("answers") ?? "");
    const name = storageName(keys);
    // Another figure or tab may have added to what is stored.
    const stored = keys.get("scorm") === "1" ? connectToLms()?.read() : lasting.read(name);
    const sheet = this.#restored(stored) ?? this.#sheets.get(name) ?? this.#started(keys, variant);
    this.#sheets.set(name, sheet);
    return sheet;
  }

  /** Returns false if the answers live in the link, which the caller must then change. */
  save(keys: Keys, sheet: AnswerSheet): boolean {
    if (keys.has("answers")) return false;
    const text = `${sheet.variant} ${sheet}`;
    this.#sheets.set(storageName(keys), sheet);
    if (keys.get("scorm") === "1") connectToLms()?.write(text);
    else lasting.write(storageName(keys), text);
    return true;
  }

  #started(keys: Keys, variant: number): AnswerSheet {
    const sheet = new AnswerSheet(this.#module, variant || 1 + Math.floor(Math.random() * mostVariant), "");
    this.save(keys, sheet);
    return sheet;
  }

  #restored(text: string | undefined): AnswerSheet | undefined {
    const [, variant, answers = ""] = /^(\d{1,6}) ?(.*)$/.exec(text ?? "") ?? [];
    try {
      return variant ? new AnswerSheet(this.#module, Number(variant), answers) : undefined;
    } catch {
      return undefined;
    }
  }
}

function storageName(keys: Keys): string {
  return `answers:${keys.get("variant") ?? 0}`;
}
