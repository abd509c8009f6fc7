// The panel beside the scene that leads through a lesson, a set of exercises or an assignment.
import { type Entry, handInStep as handInStepKey } from "../../../engine/course/answer_sheet.ts";
import type { Mark, Pair } from "../../../engine/native/types.ts";
import type { App } from "../../app/app.ts";
import { button, element, part } from "../../dom/dom.ts";
import { keepingFocus } from "../../dom/focus.ts";
import { announce, clearNotice, showNews } from "../../dom/notice.ts";
import { addAction } from "../../menu/header.ts";
import { onChangeElsewhere } from "../../storage/storage.ts";
import { editorStep } from "../assignment/editor/editor.ts";
import {
  assignedBy,
  editorHome,
  isEditing,
  namesAssignment,
  startOfWorkNames,
} from "../assignment/state/assigned.ts";
import { hasScene } from "../assignment/state/scenes.ts";
import { assignmentBanner } from "../assignment/student/banner.ts";
import { assignmentStep } from "../assignment/student/steps.ts";
import { connectToLms } from "../lms/scorm.ts";
import { lessons, type Position, positionOf, positionText } from "../state/outline.ts";
import { isHandedIn, standingOf, startOfSheetNames } from "../state/progress.ts";
import { sittingName } from "../state/sitting.ts";
import { all, language, word } from "../state/text.ts";
import { copyBanner } from "./copy_banner.ts";
import { exerciseStep } from "./exercise_form.ts";
import type { Guide } from "./guide.ts";
import { handInStep } from "./hand_in.ts";
import { exerciseClearing } from "./next_student.ts";
import { readingStep } from "./reading.ts";

function showsScene({ step, assigned }: Position): boolean {
  return assigned && step.task
    ? hasScene(assigned, step.task)
    : step.kind !== "hand-in" && step.kind !== "page";
}

export class Course implements Guide {
  readonly app: App;
  readonly #panel = element("aside", {
    id: "course",
    lang: language,
    "aria-label": word("panel"),
    hidden: true,
  });
  readonly #wayBack = button("", () => this.#move(() => this.app.lab.resume()));
  #position: Position | undefined;
  #shownKeys = "";
  #hasRecorded = false;

  constructor(app: App) {
    this.app = app;
    part("#main").prepend(this.#panel);
    addAction(
      word("lessons"),
      "M8 4.5C6.5 3 4 3 2 3.5v9C4 12 6.5 12 8 13.5c1.5-1.5 4-1.5 6-1v-9C12 3 9.5 3 8 4.5v9",
      () => (this.#position ? this.#focus() : this.#move(() => app.lab.resume())),
    );
    app.addEventListener("change", () => keepingFocus(() => this.#update()));
    app.addEventListener("change", () => app.lab.codeDrafts.keepIfEdited());
    for (const name of [sittingName, startOfSheetNames, startOfWorkNames])
      onChangeElsewhere(name, () => this.#followOtherTabs());
    // A page hears nothing while it is in the back/forward cache.
    addEventListener("pageshow", ({ persisted }) => persisted && this.#followOtherTabs());
  }

  get title(): string {
    return lessons().find(({ key }) => key === this.app.lab.keys.get("lesson"))?.title ?? word("exercises");
  }

  get isOpen(): boolean {
    return this.#position !== undefined;
  }

  /** Goes on, or back, by this many steps, if there is such a step. */
  turn(offset: number): void {
    const { steps = [], step } = this.#position ?? {};
    const target = step && steps[steps.indexOf(step) + offset];
    if (target) this.go(target.key);
  }

  go(step: string): void {
    this.#move(() => this.app.lab.set({ step }));
  }

  goTo(course: Pair[]): void {
    this.#move(() => this.app.lab.goTo(course));
  }

  redraw(): void {
    this.#shownKeys = "";
    this.app.attemptUpdate(() => this.app.lab.goTo(this.app.lab.course));
  }

  follow(keys: Pair[]): void {
    this.#move(() => this.app.lab.set(Object.fromEntries(keys)));
  }

  record(key: string, entry: Entry, mark?: Mark): void {
    const { lab } = this.app;
    const { sheet } = lab;
    sheet.record(key, entry);
    lab.progress.save(lab.keys, sheet);
    this.#hasRecorded = true;
    if (!mark) return;
    const standing = standingOf(sheet, this.#position?.exercises ?? []);
    if (lab.keys.get("scorm") === "1" && !namesAssignment(lab.keys)) connectToLms().report(standing);
    const { correct, slip, answer } = mark;
    this.app.dispatchEvent(
      new CustomEvent("answer", {
        detail: { exercise: key, correct, slip, answer, ...standing },
      }),
    );
  }

  /** Hand in lists every answer. Another step changes only when its work is cleared, or brought back. */
  #followOtherTabs(): void {
    const { lab } = this.app;
    const { step, assigned } = this.#position ?? {};
    const hasNewScope =
      assigned?.role === "student" && assigned.scope !== assignedBy(lab.module, lab.keys)?.scope;
    if (step?.key === handInStepKey || hasNewScope || lab.isPlaceOutdated) this.redraw();
  }

  #move(move: () => void): void {
    this.#shownKeys = "";
    this.app.attemptUpdate(move);
    this.#focus();
    this.#announceStep();
    // On a phone the scene may be below the screen, where it is not drawn. Tab must still find its controls.
    this.app.stage.layOut();
  }

  #focus(): void {
    this.#panel.scrollTop = 0;
    const [heading] = all("h2", this.#panel);
    if (!heading) return;
    heading.focus();
    // Orca reads on from the caret, which Firefox leaves wherever the last step had it.
    getSelection()?.collapse(heading.firstChild);
  }

  /** Orca says nothing of a heading that takes the focus from a control that has gone. */
  #announceStep(): void {
    this.app.stage.announcer.isOn = false;
    if (!this.#position) return;
    const place = this.#position.assigned ? "" : positionText(this.#position);
    const headings = all(".step > p.eyebrow, h2", this.#panel).map(({ textContent }) => textContent);
    announce([place, ...headings].filter(Boolean).join(". "));
  }

  #keysThatMatter(): string {
    return JSON.stringify([this.app.showsMenu, this.app.lab.course]);
  }

  #update(): void {
    if (this.#keysThatMatter() === this.#shownKeys) return;
    this.#shownKeys = this.#keysThatMatter();
    const left = this.#position;
    this.#position = undefined;
    try {
      this.#position = positionOf(this.app.lab.module, this.app.lab.keys);
      if (this.#position) this.#render(this.#position);
    } catch {
      // Opening the link has already said which name is wrong.
      this.#position = undefined;
    }
    if (!this.#position) this.#panel.replaceChildren();
    this.#panel.hidden = !this.#position;
    if (this.#position && this.#wayBack.isConnected) clearNotice();
    if (left && !this.#position && this.app.showsMenu) this.#offerWayBack(left);
    part("#main").classList.toggle("guided", Boolean(this.#position));
    this.app.showsScene = !this.#position || showsScene(this.#position);
    part("#main").classList.toggle("no-scene", !this.app.showsScene);
  }

  /** A scene tab leads to free play, whose untrained scene would look like lost work. */
  #offerWayBack({ assigned }: Position): void {
    const course = assigned ? "assignment" : "lesson";
    if (assigned?.role !== "student" && !this.app.lab.wasLeftByTab) return;
    this.#wayBack.textContent = word(`back-to-${course}`);
    showNews(word(`${course}-waits`), this.#wayBack);
  }

  #render(position: Position): void {
    const { keys } = this.app.lab;
    const { step } = position;
    // An LMS expects to hear from a package as it opens, not at its first exercise.
    if (keys.get("scorm") === "1") connectToLms();
    const body = this.#bodyOf(position);
    body.classList.add("stack", "step");
    all("h2", body)[0]?.setAttribute("tabindex", "-1");
    // Orca would break into the sentence with "description term, 0 values".
    for (const term of all("dfn", body)) term.role = "none";
    // A teacher's figure holds one course, with no way to wander off.
    const menu = this.app.showsMenu && !(isEditing(keys) && step.task) ? [this.#courseMenu()] : [];
    const steps = isEditing(keys) ? [] : [this.#stepMenu(position)];
    this.#panel.replaceChildren(...menu, ...this.#bannerOf(position), body, ...steps);
  }

  #bodyOf(position: Position): HTMLElement {
    const { step, assigned } = position;
    if (isEditing(this.app.lab.keys)) return editorStep(this, position);
    if (assigned) return assignmentStep(this, position, assigned);
    if (step.kind === "reading") return readingStep(this, step.source);
    if (step.kind !== "exercise") return handInStep(this, position);
    const exercise = exerciseStep(this, step.key, step.source);
    all("h2", exercise)[0]?.after(...exerciseClearing(this, step.key, this.#hasRecorded));
    return exercise;
  }

  #bannerOf({ step, assigned }: Position): HTMLElement[] {
    if (assigned) return assignmentBanner(this, assigned, step);
    const { lab } = this.app;
    return isHandedIn(lab.keys) && step.kind !== "reading"
      ? [copyBanner(lab, (course) => this.goTo(course))]
      : [];
  }

  #courseMenu(): HTMLElement {
    const { keys, lastAssigned } = this.app.lab;
    const current = keys.get("lesson");
    const { student, teacher = [["editor", editorHome] as Pair] } = lastAssigned;
    const tab = (title: string, isCurrent: boolean, onclick: () => void): HTMLElement =>
      element(
        "button",
        { type: "button", class: "text-button", "aria-current": isCurrent && "true", onclick },
        title,
      );
    const resume = (lesson?: string): void => this.#move(() => this.app.lab.resumeCourse(lesson));
    const leave = (): void => {
      const { lab, showsScene } = this.app;
      this.app.replace(() => (showsScene ? lab.playFreely() : lab.goTo([])));
      part("#actions button").focus();
    };
    return element(
      "nav",
      { class: "row courses", "aria-label": word("lessons") },
      ...lessons().map(({ key, title }) => tab(title, key === current, () => resume(key))),
      tab(word("exercises"), !current && !namesAssignment(keys), () => resume()),
      ...(student ? [tab(word("my-assignment"), keys.has("assignment"), () => this.goTo(student))] : []),
      tab(word("free-play"), false, leave),
      tab(word("set-homework"), keys.has("editor"), () => this.goTo(teacher)),
    );
  }

  #stepMenu(position: Position): HTMLElement {
    const { steps, step } = position;
    const index = steps.indexOf(step);
    const move = (label: string, offset: number): (HTMLElement | string)[] => {
      return steps[index + offset] ? [button(word(label), () => this.turn(offset), offset > 0)] : [];
    };
    const contents = steps.map((each) => {
      const onclick = (): void => this.go(each.key);
      return element(
        "li",
        { class: each.kind === "page" && "unnumbered" },
        element(
          "button",
          { type: "button", class: "text-button", "aria-current": each === step && "step", onclick },
          each.title,
        ),
      );
    });
    const reset = button(word("reset"), () => this.app.attemptAloud(() => this.app.lab.show()));
    Object.assign(reset, {
      className: "text-button",
      hidden: !showsScene(position) || position.assigned?.role === "reader",
    });
    return element(
      "nav",
      { class: "steps", "aria-label": word("steps") },
      element(
        "details",
        {},
        element("summary", {}, position.assigned ? word("all-tasks") : positionText(position)),
        element("ol", { start: position.assigned ? 0 : 1 }, ...contents),
      ),
      element("div", { class: "row" }, reset, ...move("back", -1), ...move("next", 1)),
    );
  }
}
