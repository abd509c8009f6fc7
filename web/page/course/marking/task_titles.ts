// The CSV names an exercise by its key, which is the same in every language. The page gives its title.
import type { MarkedTask } from "../../../engine/marking/hand_in.ts";
import { exerciseStep } from "../state/outline.ts";

export function titleOfTask({ name, exercise }: MarkedTask): string {
  return exercise ? name.replace(`exercise ${exercise}`, () => exerciseStep(exercise).title) : name;
}

/** A flag about a task starts with its name. */
export function withTaskTitle(flag: string, tasks: MarkedTask[]): string {
  const task = tasks.find(({ name }) => flag.startsWith(`${name}: `));
  return task ? titleOfTask(task) + flag.slice(task.name.length) : flag;
}
