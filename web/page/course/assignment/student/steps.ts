// An assignment's steps as a student does them, and as a hand-in shows them: its overview, a task, and Hand in.
import type { Assignment } from "../../../../engine/assignment/assignment.ts";
import type { AssignmentMarks, Task, TaskMark } from "../../../../engine/assignment/types.ts";
import { handInStep } from "../../../../engine/course/answer_sheet.ts";
import { handInFragment } from "../../../../engine/link/hand_in.ts";
import type { NativeModule } from "../../../../engine/native/bindings.ts";
import { element, hint, outcome } from "../../../dom/dom.ts";
import { type Clearable, clearingButtons, clearingNote } from "../../panel/clearing.ts";
import { exerciseStep } from "../../panel/exercise_form.ts";
import type { Guide } from "../../panel/guide.ts";
import { handInFields } from "../../panel/hand_in_fields.ts";
import type { GuidedLab } from "../../state/guided_lab.ts";
import { type Position, type Step, startStep, titleOf } from "../../state/outline.ts";
import { all, word } from "../../state/text.ts";
import { type Assigned, assignedBy } from "../state/assigned.ts";
import { forgetKeptLabs, hasKeptLabs } from "../state/lab_storage.ts";
import { challengeForm, judgementOf, outcomeOf } from "./challenge.ts";
import { flagList, goalList, keepingOf, ownWords, pointsOf, textButton } from "./parts.ts";
import { isAnswered, questionForm } from "./question.ts";

/** Those of a hand-in, if the teacher's copy is at hand. */
function marksOf({ handIn, open }: Assigned): AssignmentMarks | undefined {
  const copy = handIn?.hasTeachersCopy && open();
  return copy && !copy.refusalToMark ? copy.markAsGiven(handIn.bytes) : undefined;
}

function stateOf(module: NativeModule, assigned: Assigned, task: Task): string {
  const { work } = assigned;
  if (work.fateOf(task.id) === "elsewhere") return "elsewhere";
  if (task.kind === "exercise")
    return work.sheet.isRight(task.id)
      ? "right"
      : work.sheet.entry(task.id).tries > 0
        ? "wrong"
        : "unanswered";
  if (task.kind === "challenge") {
    const judged = judgementOf(assigned, task);
    return judged ? outcomeOf(judged) : work.moment(task.id) ? "submitted" : "unsubmitted";
  }
  const answer = work.answer(task.id);
  if (!isAnswered(task, answer)) return "unanswered";
  return task.kind === "number" && module.numberIn(answer) === null ? "not-a-number" : "answered";
}

function markOutcome({ earned, points }: TaskMark): HTMLElement {
  if (earned === null) return outcome("span", "open", word("state-to-read"));
  const text = word("earned", { earned: `${earned}`, points: `${points}` });
  return points === 0
    ? outcome("span", "open", text)
    : outcome("span", earned > 0 ? "right" : "wrong", `${earned > 0 ? "✓" : "✗"} ${text}`);
}

function taskList(guide: Guide, assigned: Assigned, marks?: AssignmentMarks): HTMLElement {
  const tones: Record<string, string> = {
    right: "right",
    passed: "right",
    wrong: "wrong",
    failed: "wrong",
    departs: "wrong",
    "not-a-number": "wrong",
  };
  const items = assigned.file.tasks.map((task) => {
    const mark = marks?.tasks.find(({ id }) => id === task.id);
    const state = mark ? "" : stateOf(guide.app.lab.module, assigned, task);
    return element(
      "li",
      {},
      element(
        "div",
        {},
        textButton(titleOf(task), () => guide.go(task.id)),
        ...(mark ? flagList(mark.flags) : [hint(pointsOf(task))]),
      ),
      mark ? markOutcome(mark) : outcome("span", tones[state] ?? "open", word(`state-${state}`)),
    );
  });
  return element("ol", { class: "task-list" }, ...items);
}

function clearable(lab: GuidedLab, { file, work }: Assigned): Clearable {
  const { module, keys } = lab;
  // Each clearing changes it.
  const scope = (): string => (assignedBy(module, keys) as Assigned).scope;
  return {
    name: `assignment ${file.id}`,
    message: word("cleared"),
    hasAnswers: !work.isEmpty,
    hasWork: () => !work.isEmpty || hasKeptLabs(scope()) || lab.notebook.hasWork,
    clear(): () => void {
      const before = work.saved;
      const putLabsBack = forgetKeptLabs(scope());
      work.clear();
      return () => {
        // The work is last, as other tabs look for its labs when it changes.
        putLabsBack();
        work.replace(before);
      };
    },
  };
}

function keeping(guide: Guide, assigned: Assigned): HTMLElement {
  const { work } = assigned;
  if (assigned.lmsShelf) return hint(word("lms-reports"));
  const note = hint(word(work.replace(work.saved) ? "work-is-kept" : "work-is-not-kept"));
  note.append(...clearingButtons(guide, clearable(guide.app.lab, assigned), startStep));
  return note;
}

function overview(guide: Guide, assigned: Assigned): HTMLElement[] {
  const { file, role } = assigned;
  const marks = marksOf(assigned);
  const score = marks && word("copy-marked", { score: `${marks.score}`, outOf: `${marks.outOf}` });
  return [
    element("h2", { dir: "auto" }, file.title),
    ...ownWords(file.text),
    ...(score ? [element("p", {}, score), ...flagList(marks.flags)] : []),
    taskList(guide, assigned, marks),
    role === "reader" ? hint(word("not-secure")) : keeping(guide, assigned),
  ];
}

function lmsAdvice({ file, work }: Assigned): HTMLElement[] {
  const notes = file.tasks.flatMap((task) => {
    const keeping = keepingOf(work, task);
    return keeping ? [`${titleOf(task)}: ${keeping}`] : [];
  });
  return [element("p", {}, word("lms-hand-in-advice")), ...flagList(notes)];
}

function clearingAfterHandIn(guide: Guide, assigned: Assigned): HTMLElement[] {
  const work = clearable(guide.app.lab, assigned);
  return work.hasWork() ? clearingNote(guide, work, startStep, word("clear-after-hand-in")) : [];
}

function handIn(guide: Guide, assigned: Assigned): HTMLElement[] {
  const { work, open, file } = assigned;
  const fragment = (name: string): string =>
    handInFragment((open() as Assignment).handInBytes(name, work.sheet, work.responses));
  return [
    element("h2", {}, word("hand-in")),
    taskList(guide, assigned),
    ...(assigned.lmsShelf ? lmsAdvice(assigned) : [element("p", {}, word("hand-in-advice"))]),
    ...handInFields(guide, file.title, fragment),
    ...(assigned.lmsShelf ? [] : clearingAfterHandIn(guide, assigned)),
    hint(word("not-secure")),
  ];
}

function handedInAnswer(assigned: Assigned, task: Task): HTMLElement[] {
  const mark = marksOf(assigned)?.tasks.find(({ id }) => id === task.id);
  const verdict = mark ? [element("p", {}, markOutcome(mark)), ...flagList(mark.flags)] : [];
  if (task.kind === "exercise") return verdict;
  if (task.kind !== "challenge") {
    const answer = ownWords(assigned.work.answer(task.id));
    const given =
      answer.length > 0 ? [hint(word("their-answer")), ...answer] : [element("p", {}, word("no-answer"))];
    return [element("div", { class: "stack feedback" }, ...given), ...verdict];
  }
  if (!assigned.work.moment(task.id)) return [element("p", {}, word("no-moment")), ...verdict];
  const judged = judgementOf(assigned, task);
  const asked = assigned.handIn?.responses.find(({ id }) => id === task.id)?.goals ?? [];
  return [
    judged ? goalList(judged.goals) : element("ul", {}, ...asked.map(({ text }) => element("li", {}, text))),
    ...(mark ? verdict : flagList(judged?.departures ?? [])),
    hint(word("moment-note")),
  ];
}

function taskStep(guide: Guide, assigned: Assigned, step: Step, task: Task): HTMLElement[] {
  const { tasks } = assigned.file;
  const place = word("task-of", { task: `${tasks.indexOf(task) + 1}`, tasks: `${tasks.length}` });
  const heading = [
    element("p", { class: "hint eyebrow" }, [place, pointsOf(task)].filter(Boolean).join(", ")),
    element("h2", { dir: "auto" }, step.title),
    ...ownWords(task.text),
  ];
  const handedIn = assigned.role === "reader" ? handedInAnswer(assigned, task) : undefined;
  if (task.kind === "exercise") {
    const exercise = exerciseStep(guide, task.id, step.source);
    all("h2", exercise)[0]?.remove();
    return [...heading, ...([...exercise.children] as HTMLElement[]), ...(handedIn ?? [])];
  }
  if (handedIn) return [...heading, ...handedIn];
  const { app } = guide;
  return [
    ...heading,
    ...(task.kind === "challenge"
      ? challengeForm(app, assigned, task)
      : questionForm(app.lab.module, task, assigned.work)),
  ];
}

export function assignmentStep(guide: Guide, { step }: Position, assigned: Assigned): HTMLElement {
  const page = step.key === handInStep ? handIn : overview;
  const parts = step.task ? taskStep(guide, assigned, step, step.task) : page(guide, assigned);
  return element("section", { class: "assignment" }, ...parts);
}
