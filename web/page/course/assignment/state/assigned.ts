// What a link's keys make of an assignment: whose it is, what it holds, and where its answers are kept.
import type { Assignment } from "../../../../engine/assignment/assignment.ts";
import type { HandIn } from "../../../../engine/assignment/bindings.ts";
import type { AssignmentFile, Task } from "../../../../engine/assignment/types.ts";
import { handInKey, unpackHandIn } from "../../../../engine/link/hand_in.ts";
import { type NativeModule, orThrow } from "../../../../engine/native/bindings.ts";
import { lasting, previewName, thisTab } from "../../../storage/storage.ts";
import { assignmentOf, studentsCopy, teachersCopy } from "./copies.ts";
import { readDraft } from "./drafts.ts";
import { LmsShelf } from "./lms_shelf.ts";
import { savedIn, shelfIn, shelfToRead, Work } from "./work.ts";

type Keys = ReadonlyMap<string, string>;

export const assignmentKeys = ["assignment", "editor", handInKey];
/** The value of `editor` for its list of drafts. */
export const editorHome = "home";

export const startOfWorkNames = "work on ";

export interface Assigned {
  role: "student" | "preview" | "editor" | "reader";
  file: Readonly<AssignmentFile>;
  /** Starts the names of its places in the workspace. */
  scope: string;
  work: Work;
  /** Where the work is, in a package. */
  lmsShelf?: LmsShelf | undefined;
  /** Nothing for a hand-in whose assignment this browser has not seen. Ask again at each use. */
  open(): Assignment | undefined;
  handIn?: HandIn & { bytes: Uint8Array; hasTeachersCopy: boolean };
}

export function namesAssignment(keys: Keys): boolean {
  return assignmentKeys.some((key) => keys.get(key));
}

export function isEditing(keys: Keys): boolean {
  return keys.has("editor") && !Number(keys.get("preview"));
}

export function studentsWork(module: NativeModule, { id, variant }: AssignmentFile): Work {
  return new Work(module, shelfIn(lasting, startOfWorkNames + id), variant);
}

const withSitting = (scope: string, { sitting }: Work): string => (sitting ? `${scope}/${sitting}` : scope);

export const scopeOfDraft = (slot: string): string => `editor ${slot}`;

let inLms: { packed: string; shelf: LmsShelf } | undefined;

function ofStudent(module: NativeModule, packed: string, isInLms: boolean): Assigned {
  const open = (): Assignment => assignmentOf(module, packed);
  const { file } = open();
  if (isInLms && inLms?.packed !== packed) inLms = { packed, shelf: new LmsShelf(module, open) };
  const lmsShelf = isInLms ? inLms?.shelf : undefined;
  const work = lmsShelf ? new Work(module, lmsShelf, file.variant) : studentsWork(module, file);
  const scope = isInLms ? `assignment ${file.id}` : withSitting(`assignment ${file.id}`, work);
  return { role: "student", file, scope, work, lmsShelf, open };
}

function ofDraft(module: NativeModule, slot: string, preview: number): Assigned {
  const file = readDraft(slot)?.file;
  if (!file)
    throw new Error("This draft is not in this browser. Open the assignment's file, or the teacher's link.");
  const scope = preview ? `preview ${slot} ${preview}` : scopeOfDraft(slot);
  const work = new Work(module, shelfIn(thisTab, scope), file.variant || (preview ? undefined : 1));
  const open = (): Assignment => assignmentOf(module, file);
  return { role: preview ? "preview" : "editor", file, scope: withSitting(scope, work), work, open };
}

function ofHandIn(module: NativeModule, packed: string, given: string | undefined): Assigned {
  const bytes = unpackHandIn(packed);
  if (typeof bytes === "string") throw new Error("This hand-in is for exercises. Open it as a link.");
  const read = orThrow(module.readHandIn(bytes));
  // Only the marking dialog's viewer takes a copy from its link, as a student could put their own in one.
  const teachers = window.name === previewName ? given : teachersCopy(read.assignment);
  const copy = teachers ?? studentsCopy(read.assignment);
  const handIn = { ...read, bytes, hasTeachersCopy: teachers !== undefined };
  const open = (): Assignment | undefined => (copy ? assignmentOf(module, copy) : undefined);
  const known = open()?.file;
  const isExercise = (id: string): boolean => module.exerciseKeys().includes(id);
  // It shows the tasks that the student had, in the words of the copy where that has them too.
  const tasks = handIn.responses
    .filter(({ id, kind }) => kind !== "exercise" || isExercise(id))
    .map(
      ({ id, kind, title }): Task =>
        known?.tasks.find((task) => task.id === id && task.kind === kind) ?? { id, kind, title, text: "" },
    );
  const { assignment: id, title } = handIn;
  return {
    role: "reader",
    file: { format: "neuron-lab-assignment", version: 1, id, title, text: known?.text ?? "", tasks },
    scope: `hand-in ${packed.slice(-7)}`,
    work: new Work(module, shelfToRead(savedIn(handIn))),
    open,
    handIn,
  };
}

/** Nothing for any other course, or for the editor's list of drafts. Throws if what the keys name cannot be read. */
export function assignedBy(module: NativeModule, keys: Keys): Assigned | undefined {
  const [packed, slot, handIn] = assignmentKeys.map((key) => keys.get(key));
  if (handIn) return ofHandIn(module, handIn, packed);
  if (slot) return slot === editorHome ? undefined : ofDraft(module, slot, Number(keys.get("preview") ?? 0));
  return packed ? ofStudent(module, packed, keys.get("scorm") === "1") : undefined;
}
