// Lessons and exercises on a shared computer: what the next student is told, and what they can clear.
import type { GuidedLab } from "../state/guided_lab.ts";
import { isHandedIn } from "../state/progress.ts";
import { startSitting } from "../state/sitting.ts";
import { word } from "../state/text.ts";
import { type Clearable, clearingNote } from "./clearing.ts";
import type { Guide } from "./guide.ts";

function lessonWork(lab: GuidedLab): Clearable {
  const { keys, progress, codeDrafts } = lab;
  return {
    name: `variant ${keys.get("variant") ?? 0}`,
    message: word("lessons-cleared"),
    hasAnswers: `${lab.sheet}` !== "",
    hasWork(): boolean {
      const sheet = progress.sheet(keys);
      return `${sheet}` !== "" || codeDrafts.hasAny(sheet.variant) || lab.notebook.hasWork;
    },
    clear(): () => void {
      // The sitting is last, as other tabs look at the rest when it changes.
      const waysBack = [codeDrafts.clear(progress.sheet(keys).variant), progress.clear(keys), startSitting()];
      return () => {
        for (const putBack of waysBack) putBack();
      };
    },
  };
}

function note(guide: Guide, step: string, advice: string): HTMLElement[] {
  const { lab } = guide.app;
  if (lab.keys.get("scorm") === "1" || isHandedIn(lab.keys)) return [];
  return clearingNote(guide, lessonWork(lab), step, advice);
}

export function handInClearing(guide: Guide, step: string): HTMLElement[] {
  return note(guide, step, word("clear-when-done"));
}

/**
 * For a student who finds answers or code that may be another's. Once they have given an answer in this page, it is
 * only on the exercises that have been tried.
 */
export function exerciseClearing(guide: Guide, key: string, hasAnswered: boolean): HTMLElement[] {
  const { sheet, codeDrafts, notebook } = guide.app.lab;
  const isUnused = `${sheet}` === "" && !codeDrafts.hasAny(sheet.variant);
  // A prediction or a typed answer alone is most likely the student's own.
  const isAtWork = isUnused ? notebook.hasWork : hasAnswered && sheet.entry(key).tries === 0;
  return isAtWork ? [] : note(guide, key, word("clear-if-not-yours"));
}
