// The points that the teacher gives to written answers. This browser keeps them, with no name and no answer, so
// that they are there again when the same hand-in is next marked, or the student hands the same answer in again.
import { checkOfAll } from "../../../engine/link/check.ts";
import { groupBy } from "../../../engine/marking/groups.ts";
import { checkOfHandIn, type MarkedTask } from "../../../engine/marking/hand_in.ts";
import { folded } from "../../../engine/marking/scores/class_flags.ts";
import type { MarkedClass } from "../../../engine/marking/scores/mark_class.ts";
import type { ScoreRow } from "../../../engine/marking/scores/score_sheet.ts";
import type { NativeModule } from "../../../engine/native/bindings.ts";
import { element, setAttribute } from "../../dom/dom.ts";
import { tell } from "../../dom/save.ts";
import { readKept, writeKept } from "../../storage/kept.ts";
import { lasting } from "../../storage/storage.ts";

interface Answer {
  row: ScoreRow;
  task: MarkedTask;
  /** Points that were typed for this very row come before those for the student's same words in another. */
  ownKey: string;
  sharedKey: string;
  input?: HTMLInputElement;
}

const writtenIn = ({ marks }: ScoreRow): MarkedTask[] => marks?.tasks.filter(({ text }) => text) ?? [];

/** Of the rows that have one hand-in. If there are several, the name in it may be anyone's, and they share nothing. */
function answersOf(handIn: string, copies: ScoreRow[]): Answer[] {
  const senders = copies.map(({ who }) => folded(who));
  return copies.flatMap((row, index) => {
    const sender = senders[index];
    const repeat = senders.slice(0, index).filter((other) => other === sender).length;
    const student = folded(row.marks?.name) || sender;
    return writtenIn(row).map((task) => {
      const ownKey = `${handIn} ${checkOfAll(sender, repeat)} ${task.id}`;
      const words = student ? `words ${checkOfAll(student, task.text)}` : handIn;
      return { row, task, ownKey, sharedKey: copies.length > 1 ? ownKey : `${words} ${task.id}` };
    });
  });
}

export class GivenPoints {
  readonly #module: NativeModule;
  readonly #name: string;
  readonly #answers: Map<MarkedTask, Answer>;
  readonly #bySharedKey: Map<string, Answer[]>;

  /** Gives the class's rows the points that were typed before. */
  constructor(module: NativeModule, { rows, assignment }: MarkedClass) {
    this.#module = module;
    this.#name = `points for ${assignment?.id}`;
    const written = rows.filter((row) => writtenIn(row).length > 0);
    const answers = [...groupBy(written, ({ link = "" }) => checkOfHandIn(link))].flatMap((same) =>
      answersOf(...same),
    );
    this.#answers = new Map(answers.map((answer) => [answer.task, answer]));
    this.#bySharedKey = groupBy(answers, ({ sharedKey }) => sharedKey);
    const typed = this.#typed;
    for (const answer of answers) this.#give(answer, typed);
  }

  /** `onchange` is called for each answer that may have other points, in this row or in another. */
  field(task: MarkedTask, student: string, onchange: (row: ScoreRow, task: MarkedTask) => void): HTMLElement {
    const answer = this.#answers.get(task) as Answer;
    const oninput = (): void => {
      const typed = { ...this.#typed, [answer.ownKey]: input.value, [answer.sharedKey]: input.value };
      if (!writeKept(lasting, this.#name, typed))
        tell("This browser cannot keep the points that you give. Save the CSV before you close the page.");
      for (const same of this.#bySharedKey.get(answer.sharedKey) ?? []) {
        this.#give(same, typed);
        onchange(same.row, same.task);
      }
    };
    const input = element("input", {
      class: "field",
      inputmode: "decimal",
      enterkeyhint: "next",
      autocomplete: "off",
      maxlength: 10,
      "aria-label": `Points of ${student} for ${task.name}, from 0 to ${task.outOf}`,
      oninput,
    });
    answer.input = input;
    this.#give(answer, this.#typed);
    return element("label", { class: "given-points" }, input, `of ${task.outOf}`);
  }

  get #typed(): Record<string, string> {
    return readKept(lasting, this.#name) ?? {};
  }

  #give({ task, ownKey, sharedKey, input }: Answer, typed: Record<string, string>): void {
    const text = typed[ownKey] ?? typed[sharedKey] ?? "";
    const points = this.#module.numberIn(text);
    task.points = points !== null && points >= 0 && points <= task.outOf ? points : undefined;
    if (!input) return;
    if (input.value !== text) input.value = text;
    setAttribute(input, "aria-invalid", text.trim() && task.points === undefined ? "true" : undefined);
  }
}
