// Each step of a course is a place of its own in the workspace. These are their names.
import type { Lab } from "../../../engine/lab/lab.ts";
import { type Assigned, namesAssignment } from "../assignment/state/assigned.ts";
import { barePlace, placeOfTask } from "../assignment/state/scenes.ts";
import { positionOf } from "./outline.ts";
import { isHandedIn, type Keys, ownerIn, type Progress } from "./progress.ts";
import { sitting } from "./sitting.ts";

export const freePlay = "";

/** A lab that knows where it is in a course, and the answers so far. */
export type CourseLab = Lab & { readonly keys: Keys; readonly progress: Progress };

/**
 * Starts the names of a course's places and of its notebook, and changes when its work is cleared. An assignment has
 * sittings of its own, and an LMS names its students.
 */
export function scopeOf(keys: Keys, assigned: Assigned | undefined): string {
  return assigned ? assigned.scope : keys.get("scorm") === "1" ? "" : sitting();
}

/** An exercise has a place for each set of its numbers, and another for looking at someone's hand-in. */
export function placeOf({ module, progress }: CourseLab, keys: Keys): string {
  const { step, assigned } = positionOf(module, keys) ?? {};
  if (!step) return freePlay;
  if (step.kind === "page") return barePlace;
  if (assigned && step.task && step.kind === "task") return placeOfTask(assigned, step.task);
  const scope = scopeOf(keys, assigned);
  const start = scope && `${scope} `;
  if (step.kind === "reading") return `${start}${keys.get("lesson")?.toLowerCase()} ${step.key}`;
  const sheet = progress.sheet(keys);
  return `${start}${step.key} ${sheet.variant} ${sheet.entry(step.key).round}${isHandedIn(keys) ? " handed in" : ""}`;
}

/**
 * The name under which the open place is kept after the tab closes, if it is the lab of a student's or an editor's
 * task. Nothing once another tab has cleared these answers or deleted this draft.
 */
export function nameOfTaskLab(lab: CourseLab): string | undefined {
  const { keys } = lab;
  if (!namesAssignment(keys)) return undefined;
  try {
    const { step, assigned } = positionOf(lab.module, keys) ?? {};
    if (assigned?.role !== "student" && assigned?.role !== "editor") return undefined;
    if (step?.kind === "task" ? !step.task?.scene : step?.kind !== "exercise") return undefined;
    const [owner, place] = [ownerIn(keys), placeOf(lab, keys)];
    return owner !== undefined && place === lab.native.place() ? owner + place : undefined;
  } catch {
    return undefined;
  }
}
