// All that marking a class knows about one hand-in: how to recognise it, and how to mark it.
import { type Assignment, handInBytesIn } from "../assignment/assignment.ts";
import type { HandIn } from "../assignment/bindings.ts";
import { handInStep, holdsNoAnswers, markHandIn } from "../course/answer_sheet.ts";
import { checkLength } from "../link/check.ts";
import { handInKey, rejoined } from "../link/hand_in.ts";
import { parseLink } from "../link/link.ts";
import { type NativeModule, orThrow } from "../native/bindings.ts";

export interface MarkedTask {
  /** Heads the task's column in the CSV. */
  name: string;
  /** The key of an exercise whose name ends in “exercise KEY”. Only the page has its title. */
  exercise?: string;
  /** Undefined for a written answer, until the teacher gives it some. */
  points: number | undefined;
  outOf: number;
  /** A written answer, for the teacher to read. */
  text?: string;
  /** Its id, in an assignment. */
  id?: string;
  hasMoment?: boolean;
  flags: string[];
}

export interface MarkedHandIn {
  /** The name that the student typed. */
  name: string;
  /** The same for all who were set the same tasks. */
  set: string;
  variant?: number;
  tasks: MarkedTask[];
  /** Sentences about what the teacher should check. */
  flags: string[];
}

/** A whole hand-in, part of one, or a link to the lab that holds no answers. */
export type LinkKind = "whole" | "part" | "lab";

/** The keys that a link may start with, where it has lost its address. */
export const firstKeys = ["v", "exercises", "lesson", "scene", "assignment", handInKey];

export const fragmentOf = (link: string): string => link.slice(link.indexOf("#") + 1);
const fieldsOf = (link: string): URLSearchParams => new URLSearchParams(fragmentOf(link));

/** A hand-in ends in a check of all that it holds, which can be read without unpacking it. */
export const checkOfHandIn = (link: string): string =>
  rejoined(fieldsOf(link).get(handInKey) ?? "").slice(-checkLength);

// Finding a link asks this several times over, and each answer unpacks it.
let lastAsked: [link: string, isUndamaged: boolean] | undefined;

function isUndamaged(link: string): boolean {
  if (lastAsked?.[0] === link) return lastAsked[1];
  try {
    parseLink(link);
    lastAsked = [link, true];
  } catch {
    lastAsked = [link, false];
  }
  return lastAsked[1];
}

/** Undefined for a link to anything else. */
export function kindOf(link: string): LinkKind | undefined {
  const fields = fieldsOf(link);
  if (!firstKeys.some((key) => fields.has(key))) return undefined;
  if (fields.has(handInKey)) return isUndamaged(link) ? "whole" : "part";
  if (fields.has("answers") && fields.get("step")?.startsWith(handInStep)) return "whole";
  return fields.has("answers") || fields.has("student") ? "part" : "lab";
}

function whyUnmarked(link: string): string {
  if (kindOf(link) === "part") return "This link from “Hand in” is not whole. It may have been cut short.";
  return fieldsOf(link).has("step") || fieldsOf(link).has("assignment")
    ? "This link is from the address bar, and holds no answers. Ask for the link from “Hand in”."
    : holdsNoAnswers;
}

/** What a hand-in for an assignment says of itself. Nothing for any other link, or a damaged one. */
export function assignedIn(module: NativeModule, link: string): HandIn | undefined {
  const bytes = isUndamaged(link) ? handInBytesIn(link) : undefined;
  const read = bytes && module.readHandIn(bytes);
  return typeof read === "string" ? undefined : read;
}

async function markAssigned(copy: Assignment, link: string): Promise<MarkedHandIn> {
  const { student, variant, tasks, flags } = await copy.mark(link);
  return {
    name: student,
    set: copy.file.title,
    // Only exercises have numbers of the student's own.
    ...(tasks.some(({ kind }) => kind === "exercise") && { variant }),
    tasks: tasks.map(({ id, kind, title, points, earned, answer, hasMoment, flags }, index) => ({
      name: `${index + 1}. ${title.trim() || `exercise ${id}`}`,
      ...(kind === "exercise" && !title.trim() && { exercise: id }),
      points: earned ?? undefined,
      outOf: points,
      ...((kind === "written" || earned === null) && { text: answer.trim() }),
      id,
      hasMoment,
      flags,
    })),
    flags,
  };
}

/** Throws the reason if the link cannot be marked. `copy` is the teacher's, for an assignment. */
export async function markOne(module: NativeModule, link: string, copy?: Assignment): Promise<MarkedHandIn> {
  const bytes = fieldsOf(link).has(handInKey) ? handInBytesIn(link) : undefined;
  if (bytes && copy) return markAssigned(copy, link);
  if (bytes) {
    const { title } = orThrow(module.readHandIn(bytes));
    throw new Error(`This hand-in is for the assignment “${title}”. Give the teacher's copy to mark it.`);
  }
  if (kindOf(link) !== "whole") throw new Error(whyUnmarked(link));
  const { student, variant, exercises } = await markHandIn(module, link);
  const fields = new Map(parseLink(link).pairs);
  const flags = [];
  if (fields.get("answers") === "") flags.push("No exercise was tried.");
  if ([...fieldsOf(link).keys()].at(-1) === "answers")
    flags.push("This link does not end as one from “Hand in” does, so its last answers may be missing.");
  return {
    name: student,
    set: Object.keys(exercises).sort().join(", "),
    variant,
    tasks: Object.entries(exercises).map(([key, right]) => ({
      name: `exercise ${key}`,
      exercise: key,
      points: Number(right),
      outOf: 1,
      flags: [],
    })),
    flags,
  };
}
