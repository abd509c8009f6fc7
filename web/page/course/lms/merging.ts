// Joins two lines of one student's work, task by task. Where both have changed a task, the present one stands.
import { AnswerSheet } from "../../../engine/course/answer_sheet.ts";
import { checkOfText } from "../../../engine/link/check.ts";
import type { NativeModule } from "../../../engine/native/bindings.ts";
import { type Part, parts, type Saved } from "../assignment/state/work.ts";

/** What an LMS's state holds. Of some answers and moments there may be only a check. */
export interface Version {
  saved: Saved;
  absent: { id: string; part: Part; check: string }[];
}

/** Empty where there is no answer. */
function checkIn(version: Version | undefined, part: Part, id: string): string {
  const text = new Map(Object.entries(version?.saved[part] ?? {})).get(id);
  if (text) return checkOfText(text);
  return version?.absent.find((each) => each.id === id && each.part === part)?.check ?? "";
}

/** One task's answer in each version, as any text that tells answers apart, and how to take the earlier one. */
interface Task {
  base: string;
  earlier: string;
  present: string;
  take(): void;
}

function exerciseTasks(module: NativeModule, base: Saved | undefined, earlier: Saved, merged: Saved): Task[] {
  const sheetOf = ({ variant, exercises }: Saved): AnswerSheet => new AnswerSheet(module, variant, exercises);
  const whole = (saved?: Saved): string => (saved?.exercises ? `${saved.variant} ${saved.exercises}` : "");
  // Answers mean nothing with another variant's numbers, so they all go or stay together.
  if (earlier.variant !== merged.variant) {
    const { variant, exercises } = earlier;
    const take = (): void => void Object.assign(merged, { variant, exercises });
    return [{ base: whole(base), earlier: whole(earlier), present: whole(merged), take }];
  }
  const sheets = { base: base && sheetOf(base), earlier: sheetOf(earlier), present: sheetOf(merged) };
  return module.exerciseKeys().map((key) => {
    const textIn = (sheet?: AnswerSheet): string => {
      const entry = sheet?.entry(key);
      return entry?.round || entry?.tries ? JSON.stringify(entry) : "";
    };
    const take = (): void => {
      sheets.present.record(key, sheets.earlier.entry(key));
      merged.exercises = `${sheets.present}`;
    };
    return {
      base: textIn(sheets.base),
      earlier: textIn(sheets.earlier),
      present: textIn(sheets.present),
      take,
    };
  });
}

/** Both lines began at `base`. `isWhole` says whether the result has all that is new in the earlier one. */
export function mergeWork(
  module: NativeModule,
  base: Version | undefined,
  earlier: Version,
  present: Version,
): { merged: Saved; isWhole: boolean } {
  const merged = structuredClone(present.saved);
  const others = parts.flatMap((part) =>
    Object.entries(earlier.saved[part]).map(
      ([id, text]): Task => ({
        base: checkIn(base, part, id),
        earlier: checkIn(earlier, part, id),
        present: checkIn(present, part, id),
        take: () => void Object.assign(merged[part], { [id]: text }),
      }),
    ),
  );
  const changed = [...exerciseTasks(module, base?.saved, earlier.saved, merged), ...others].filter(
    (task) => !["", task.base, task.present].includes(task.earlier),
  );
  const free = changed.filter((task) => ["", task.base].includes(task.present));
  for (const task of free) task.take();
  return { merged, isWhole: free.length === changed.length };
}
