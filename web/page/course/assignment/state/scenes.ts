// The scene beside a task: its place in the workspace, what it opens on, and how the editor saves it.

import type { Task } from "../../../../engine/assignment/types.ts";
import type { Lab } from "../../../../engine/lab/lab.ts";
import { checkOfText } from "../../../../engine/link/check.ts";
import { formatLink, type Link, parseLink } from "../../../../engine/link/link.ts";
import { orThrow } from "../../../../engine/native/bindings.ts";
import type { Pair } from "../../../../engine/native/types.ts";
import { inTrialLab } from "../../../app/labs.ts";
import type { Assigned } from "./assigned.ts";

/** For the steps that have no scene. */
export const bareLink: Link = { pairs: [["scene", "vote"]], moment: new Uint8Array() };
export const barePlace = "assignment";
// The rest of the figure is the student's own, or follows from the locks.
export const savedOfFigure = ["show", "speed", "logX", "logY"];
export const readOnlyFigure: Pair[] = [
  ["lock", "all"],
  ["hide", "presets,transport,timeline"],
];

/** The moment that a hand-in shows beside this task. */
export function momentToRead({ role, work }: Assigned, task: Task): Uint8Array | undefined {
  return role === "reader" && task.kind === "challenge" ? work.moment(task.id) : undefined;
}

export function hasScene(assigned: Assigned, task: Task): boolean {
  return task.kind === "exercise" || Boolean(task.scene) || momentToRead(assigned, task) !== undefined;
}

/** A student whose teacher has since changed the scene gets the new one. */
export function placeOfTask(assigned: Assigned, task: Task): string {
  if (!hasScene(assigned, task)) return barePlace;
  const setUp = assigned.role === "editor" ? "" : JSON.stringify([task.scene, task.locks, task.goals]);
  return `${assigned.scope} ${task.id} ${checkOfText(setUp)}`;
}

export function linkOfTask(assigned: Assigned, task: Task): Link {
  if (!task.scene) return bareLink;
  return (assigned.role !== "editor" && assigned.open()?.sceneOf(task.id)) || parseLink(task.scene);
}

/** The lab's scene as a task keeps it. A table and edited points go in, with or without the training. */
export function savedScene(lab: Lab, trained: boolean): string {
  return inTrialLab(lab.module, (copy) => {
    const reset = lab.native
      .describeFigure()
      .filter(({ key, value, default: usual }) => !savedOfFigure.includes(key) && value !== usual)
      .map(({ key, default: usual }): Pair => [key, `${usual}`]);
    orThrow(copy.native.open("", reset, lab.native.moment(true)));
    if (!trained) copy.restart();
    if (trained || lab.module.needsMoment(copy.native)) return copy.link({ table: true });
    const figure = lab.native.describeFigure().map(({ key }) => key);
    return formatLink(
      copy.native.settings().filter(([key]) => savedOfFigure.includes(key) || !figure.includes(key)),
    );
  });
}

/** The keys of the lab's figure, as they stand. */
export function figureOf(lab: Lab): Pair[] {
  const keys = lab.native.describeFigure().map(({ key }) => key);
  return lab.native.settings().filter(([key]) => keys.includes(key));
}
