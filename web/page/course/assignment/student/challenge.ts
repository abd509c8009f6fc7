// A challenge's goals, which turn as the student works, and the moment that they submit.
import type { Assignment } from "../../../../engine/assignment/assignment.ts";
import type { Judgement, Task } from "../../../../engine/assignment/types.ts";
import { checkOf, checkOfAll } from "../../../../engine/link/check.ts";
import { orThrow } from "../../../../engine/native/bindings.ts";
import type { App } from "../../../app/app.ts";
import { button, element, hint, live, outcome, setText } from "../../../dom/dom.ts";
import { thisTab } from "../../../storage/storage.ts";
import { word } from "../../state/text.ts";
import type { Assigned } from "../state/assigned.ts";
import { figureOf } from "../state/scenes.ts";
import { flagList, goalList, keepingOf, showGoals, textButton, watchLab } from "./parts.ts";

/** Of the moment that was submitted, if there is one and the assignment is at hand. */
export function judgementOf({ work, open }: Assigned, task: Task): Judgement | undefined {
  const moment = task.goals && work.moment(task.id);
  const judged = moment && open()?.native.judge(task.id, moment);
  return typeof judged === "string" ? { goals: [], departures: [judged], passed: false } : judged;
}

export function outcomeOf({ passed, departures }: Judgement): string {
  return passed ? "passed" : departures.length > 0 ? "departs" : "failed";
}

export function challengeForm(app: App, assigned: Assigned, task: Task): HTMLElement[] {
  const { lab } = app;
  const native = (): Assignment["native"] => (assigned.open() as Assignment).native;
  const goals = goalList();
  const standing = live(hint());
  const warnings = live(element("div"));
  const feedback = live(element("div", { class: "stack feedback" }));

  const submitted = (): Uint8Array | undefined => assigned.work.moment(task.id);

  // A moment that is shown again has loaded weights and no count of training, so the lab would misjudge it.
  const shownKey = `shown in ${lab.native.place()}`;
  const signature = (): string => {
    const state = [
      lab.native.weights(),
      native().goalsSoFar(task.id, lab.native),
      native().departures(task.id, lab.native),
    ];
    return `${checkOf(submitted() ?? new Uint8Array())} ${checkOfAll(...state)}`;
  };
  let shownAs = thisTab.read(shownKey);
  const showsSubmitted = (): boolean =>
    shownAs !== undefined && lab.module.examplesSeenIn(lab.native) === 0 && shownAs === signature();
  const showSubmitted = (): void =>
    app.update(() => {
      orThrow(lab.module.showSubmission(lab.native, submitted() as Uint8Array, figureOf(lab)));
      shownAs = signature();
      thisTab.write(shownKey, shownAs);
      report();
      feedback.append(hint(word("replaced-work")));
      submitButton.focus();
      staleAfter = lab.native.revision();
    });
  /** The lab's revision, while the feedback says something that is true only of that. */
  let staleAfter: number | undefined;
  const report = (isKept = true): void => {
    staleAfter = undefined;
    const judged = judgementOf(assigned, task);
    const keeping = [keepingOf(assigned.work, task, isKept)].filter(Boolean).map((text) => hint(text));
    if (!judged) return void feedback.replaceChildren(...keeping);
    feedback.replaceChildren(
      outcome("p", judged.passed ? "right" : "wrong", word(`submitted-${outcomeOf(judged)}`)),
      ...flagList(judged.departures),
      ...(judged.passed ? [] : [goalList(judged.goals)]),
      textButton(word("show-submitted"), () => app.attempt(showSubmitted)),
      ...keeping,
    );
  };
  const keep = (moment: Uint8Array): void => {
    const isKept = assigned.work.saveMoment(task.id, moment);
    submittedAt = lab.native.revision();
    // The count of goals follows a moment later. If both changed at once, Orca would read only the count.
    app.update(() => report(isKept));
  };
  const submit = (): void => {
    app.update(() => app.page.pause());
    if (showsSubmitted()) return void report();
    const moment = orThrow(native().submission(task.id, lab.native));
    if (orThrow(native().judge(task.id, moment)).passed || !judgementOf(assigned, task)?.passed)
      return void keep(moment);
    const replace = (): void => {
      keep(moment);
      submitButton.focus();
    };
    staleAfter = lab.native.revision();
    feedback.replaceChildren(element("p", {}, word("would-replace")), textButton(word("replace"), replace));
  };
  const submitButton = button(word("submit"), () => app.attempt(submit), true);

  let departures: string[] = [];
  const isAsSubmitted = (moment?: Uint8Array): boolean =>
    moment !== undefined && `${moment}` === `${native().submission(task.id, lab.native)}`;
  let submittedAt = isAsSubmitted(submitted()) ? lab.native.revision() : undefined;
  let shown: Judgement | undefined;
  function update(wasEdited: boolean): void {
    if (staleAfter !== undefined && staleAfter !== lab.native.revision()) report();
    const wasShown = shown;
    shown = showsSubmitted() ? (shown ?? judgementOf(assigned, task)) : undefined;
    const states = shown?.goals ?? native().goalsSoFar(task.id, lab.native);
    if (typeof states === "string") return void setText(standing, states);
    showGoals(goals, states);
    const now =
      shown?.departures ??
      (wasEdited || wasShown ? orThrow(native().departures(task.id, lab.native)) : departures);
    if (`${now}` !== `${departures}`)
      warnings.replaceChildren(...flagList(now.length > 0 ? [...now, word("departs")] : []));
    departures = now;
    if (shown) return void setText(standing, word("shows-submitted"));
    const met = states.filter((state) => state.met).length;
    const isReady = met === states.length && now.length === 0 && submittedAt !== lab.native.revision();
    setText(
      standing,
      isReady ? word("goals-all-met") : word("goals-met", { met: `${met}`, goals: `${states.length}` }),
    );
  }
  watchLab(app, goals, update);
  report();
  return [goals, standing, warnings, element("div", {}, submitButton), feedback];
}
