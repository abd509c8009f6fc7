// Clearing one student's work for the next at a shared computer, and bringing it back.
import { hint } from "../../dom/dom.ts";
import { offerWayBack, textButton, WaysBack } from "../assignment/student/parts.ts";
import { word } from "../state/text.ts";
import type { Guide } from "./guide.ts";

export interface Clearable {
  /** Tells it from other work that has been cleared. */
  name: string;
  /** Says what has been cleared. */
  message: string;
  hasAnswers: boolean;
  /** Whether there is now anything to clear, answers or not. */
  hasWork(): boolean;
  /** Returns a function that puts it back. */
  clear(): () => void;
}

const cleared = new WaysBack();

/** Whatever has been done since is cleared in its turn, and so has a way back too. */
function bringBack(guide: Guide, work: Clearable, putBack: () => void): void {
  const putNewerBack = work.hasWork() ? work.clear() : undefined;
  putBack();
  guide.redraw();
  if (putNewerBack) offerWayBack(word("work-replaced"), () => bringBack(guide, work, putNewerBack));
}

/** The buttons that clear and bring back, where they apply, to end a paragraph. Clearing leads to `step`. */
export function clearingButtons(guide: Guide, work: Clearable, step: string): (HTMLElement | string)[] {
  const clear = (): void => {
    const putBack = work.clear();
    const restore = (): void => bringBack(guide, work, putBack);
    const showGone = (): void => guide.go(step);
    if (work.hasAnswers || cleared.buttons(work.name).length === 0)
      return void cleared.offer(work.name, work.message, word("bring-back"), showGone, restore);
    // The lasting way back stays with the earlier clearing, which may have taken answers.
    showGone();
    offerWayBack(work.message, restore);
  };
  return [
    ...(work.hasWork() ? [textButton(word("start-afresh"), clear)] : []),
    ...(work.hasAnswers ? [] : cleared.buttons(work.name)),
  ].flatMap((each) => [" ", each]);
}

/** The same in a paragraph of their own. Nothing where there is nothing to clear or to bring back. */
export function clearingNote(guide: Guide, work: Clearable, step: string, advice: string): HTMLElement[] {
  const buttons = clearingButtons(guide, work, step);
  const paragraph = hint(work.hasWork() ? advice : "");
  paragraph.append(...buttons);
  return buttons.length > 0 ? [paragraph] : [];
}
