// A student's work on an assignment, in an LMS. That keeps 4,096 characters, so the longest answers and moments may
// have to stay in this browser. The LMS then keeps the points of each, and a check by which to know it again.
import type { Assignment } from "../../../../engine/assignment/assignment.ts";
import { checkOfText } from "../../../../engine/link/check.ts";
import type { NativeModule } from "../../../../engine/native/bindings.ts";
import { readKept, writeKept } from "../../../storage/kept.ts";
import { lasting, type Store, thisTab } from "../../../storage/storage.ts";
import { connectToLms } from "../../lms/scorm.ts";
import { toSuspendData } from "../../lms/suspend_data.ts";
import { type Fate, type Part, parts, type Saved, type Shelf, Work } from "./work.ts";

interface LeftOut {
  id: string;
  part: Part;
  check: string;
  points: number;
}

type Held = Saved & { leftOut: LeftOut[] };

// It stands for the points, and takes as much room as any will.
const unmarked = 987.654321;

function heldIn(state: string): Held | undefined {
  try {
    const held = JSON.parse(state);
    return Array.isArray(held.leftOut) ? held : undefined;
  } catch {
    return undefined;
  }
}

/** Leaves out the longest first. `absent` was left out before, and is not in this browser. */
function fitted(saved: Saved, absent: LeftOut[]): Held {
  const held = { ...structuredClone(saved), leftOut: [...absent] };
  const longestFirst = parts
    .flatMap((part) => Object.entries(saved[part]).map(([id, text]) => ({ id, part, text })))
    .sort((one, other) => other.text.length - one.text.length);
  for (const { id, part, text } of longestFirst) {
    if (toSuspendData(JSON.stringify(held)) !== undefined) break;
    delete held[part][id];
    held.leftOut.push({ id, part, check: checkOfText(text), points: unmarked });
  }
  return held;
}

export class LmsShelf implements Shelf {
  readonly #lms = connectToLms();
  readonly #module: NativeModule;
  readonly #open: () => Assignment;
  // Work with no student's name to it lasts only as long as the tab.
  readonly #store: Store = this.#lms.student ? lasting : thisTab;
  readonly #name: string;
  #saved: Saved | undefined;
  #absent: LeftOut[] = [];
  #keptHere: LeftOut[] = [];

  constructor(module: NativeModule, open: () => Assignment) {
    this.#module = module;
    this.#open = open;
    this.#name = `left out ${JSON.stringify([open().file.id, this.#lms.student])}`;
    const version = this.versionIn(this.#lms.read());
    if (version)
      [this.#saved, this.#absent, this.#keptHere] = [version.saved, version.absent, version.keptHere];
  }

  /** The work in one of the LMS's states, with whatever this browser has of what that left out. */
  versionIn(state: string): { saved: Saved; absent: LeftOut[]; keptHere: LeftOut[] } | undefined {
    const held = heldIn(state);
    if (!held) return undefined;
    const { leftOut, ...saved } = held;
    const here = readKept<Record<string, string>>(this.#store, this.#name) ?? {};
    const keptHere = leftOut.filter(({ check }) => here[check] !== undefined);
    for (const { id, part, check } of keptHere) saved[part][id] = here[check] as string;
    return { saved, absent: leftOut.filter((item) => !keptHere.includes(item)), keptHere };
  }

  read(): Saved | undefined {
    return this.#saved;
  }

  write(saved: Saved): boolean {
    this.#saved = saved;
    this.#absent = this.#absent.filter(({ id, part }) => !Object.hasOwn(saved[part], id));
    const held = fitted(saved, this.#absent);
    this.#keptHere = held.leftOut.slice(this.#absent.length);
    this.#lms.saveSoon(() => this.#send(held));
    const texts = this.#keptHere.map(({ id, part, check }) => [check, saved[part][id]]);
    const isNeeded = texts.length > 0;
    return !isNeeded || writeKept(this.#store, this.#name, Object.fromEntries(texts));
  }

  fateOf(task: string): Fate | undefined {
    const has = (items: LeftOut[]): boolean => items.some(({ id }) => id === task);
    return has(this.#absent) ? "elsewhere" : has(this.#keptHere) ? "only-here" : undefined;
  }

  /** A written answer's points are the teacher's to give, so the score is out of the rest. */
  #send(held: Held): void {
    const { sheet, responses, isEmpty } = new Work(this.#module, this);
    const assignment = this.#open();
    const marks = assignment.refusalToMark
      ? []
      : assignment.markAsGiven(assignment.handInBytes("", sheet, responses)).tasks;
    const absent = new Map(this.#absent.map(({ id, points }) => [id, points]));
    const earned = new Map(
      marks.map(({ id, earned, points }) => [id, Math.min(points, absent.get(id) ?? earned ?? 0)]),
    );
    for (const item of held.leftOut) item.points = earned.get(item.id) ?? 0;
    const scored = marks.filter(({ kind }) => kind !== "written");
    const isDone = marks.every(({ id, kind }) =>
      kind === "exercise" ? sheet.isFinished(id) : responses.has(id) || absent.has(id),
    );
    const outOf = scored.reduce((sum, { points }) => sum + points, 0);
    const share = scored.reduce((sum, { id }) => sum + (earned.get(id) ?? 0), 0) / outOf;
    const hasScore = outOf > 0 && (!isEmpty || absent.size > 0);
    this.#lms.replace(JSON.stringify(held), hasScore ? share : undefined, marks.length > 0 && isDone);
  }
}
