// The panel beside the scene that leads through a lesson or a set of exercises.
import type { AnswerSheet, Entry } from "../../engine/course/answer_sheet.ts";
import type { Mark } from "../../engine/course/exercises.ts";
import type { App } from "../app/app.ts";
import { button, element, part } from "../dom/dom.ts";
import { addAction } from "../menu/header.ts";
import { exerciseStep } from "./exercise_form.ts";
import type { GuidedLab } from "./guided_lab.ts";
import { handInStep } from "./hand_in.ts";
import { lessons, type Place, placeOf, positionOf } from "./outline.ts";
import { readingStep } from "./reading.ts";
import { connectToLms } from "./scorm.ts";
import { all, language, word } from "./text.ts";

type Destination = Record<string, string>;

export class Course {
  readonly app: App;
  readonly lab: GuidedLab;
  readonly #panel = element("aside", {
    id: "course",
    lang: language,
    "aria-label": word("panel"),
    hidden: true,
  });
  #place: Place | undefined;
  #shownKeys = "";
  #lastVisited: Destination = { lesson: lessons()[0]?.key ?? "" };

  constructor(app: App, lab: GuidedLab) {
    this.app = app;
    this.lab = lab;
    part("#main").prepend(this.#panel);
    addAction(
      word("lessons"),
      "M8 4.5C6.5 3 4 3 2 3.5v9C4 12 6.5 12 8 13.5c1.5-1.5 4-1.5 6-1v-9C12 3 9.5 3 8 4.5v9",
      () => (this.#place ? this.#focus() : this.#visit(this.#lastVisited)),
    );
    app.addEventListener("change", () => this.#follow());
  }

  get sheet(): AnswerSheet {
    return this.lab.progress.sheet(this.lab.keys);
  }

  get title(): string {
    return lessons().find(({ key }) => key === this.lab.keys.get("lesson"))?.title ?? word("exercises");
  }

  go(step: string): void {
    this.#visit({ step });
  }

  record(key: string, entry: Entry, mark?: Mark): void {
    const { sheet, lab } = this;
    sheet.record(key, entry);
    if (!lab.progress.save(lab.keys, sheet)) {
      lab.set({ answers: sheet.toString() });
      this.#shownKeys = this.#keysThatMatter();
    }
    if (!mark) return;
    const exercises = this.#place?.exercises ?? [];
    const score = exercises.filter((each) => sheet.isRight(each)).length;
    const total = exercises.length;
    const completed = exercises.every((each) => sheet.isFinished(each));
    if (lab.keys.get("scorm") === "1") connectToLms()?.report(score, total, completed);
    const { correct, slip, answer } = mark;
    this.app.dispatchEvent(
      new CustomEvent("answer", {
        detail: { exercise: key, correct, slip, answer, score, total, completed },
      }),
    );
  }

  #visit(destination: Destination): void {
    this.#shownKeys = "";
    this.app.attempt(() => this.app.edit(() => this.lab.set(destination)));
    this.#focus();
    // On a phone the scene may be below the screen, where it is not drawn. Tab must still find its controls.
    this.app.stage.layOut();
  }

  #focus(): void {
    this.#panel.scrollTop = 0;
    all("h2", this.#panel)[0]?.focus();
  }

  #keysThatMatter(): string {
    const { keys } = this.lab;
    return JSON.stringify([
      this.app.showsMenu,
      ...["lesson", "exercises", "step", "variant", "answers"].map((key) => keys.get(key)),
    ]);
  }

  #follow(): void {
    if (this.#keysThatMatter() === this.#shownKeys) return;
    this.#shownKeys = this.#keysThatMatter();
    this.#place = undefined;
    try {
      this.#place = placeOf(this.lab.module, this.lab.keys);
      if (this.#place) this.#render(this.#place);
    } catch {
      // Opening the link has already said which name is wrong.
      this.#place = undefined;
    }
    this.#panel.hidden = !this.#place;
    part("#main").classList.toggle("guided", Boolean(this.#place));
    part("#main").classList.toggle("no-scene", this.#place?.step.kind === "hand-in");
  }

  #render(place: Place): void {
    const { keys } = this.lab;
    const { step } = place;
    // An LMS expects to hear from a package as it opens, not at its first exercise.
    if (keys.get("scorm") === "1") connectToLms();
    const lesson = keys.get("lesson");
    this.#lastVisited = {
      ...(lesson ? { lesson } : { exercises: keys.get("exercises") ?? "" }),
      step: step.key,
    };
    const body =
      step.kind === "reading"
        ? readingStep(this.app, step.source)
        : step.kind === "exercise"
          ? exerciseStep(this, step.key, step.source)
          : handInStep(this, place);
    body.className = "stack step";
    all("h2", body)[0]?.setAttribute("tabindex", "-1");
    // A teacher's figure holds one course, with no way to wander off.
    const menu = this.app.showsMenu ? [this.#courseMenu()] : [];
    this.#panel.replaceChildren(...menu, body, this.#stepMenu(place));
  }

  #courseMenu(): HTMLElement {
    const current = this.lab.keys.get("lesson");
    const tab = (title: string, isCurrent: boolean, onclick: () => void): HTMLElement =>
      element(
        "button",
        { type: "button", class: "text-button", "aria-current": isCurrent && "true", onclick },
        title,
      );
    const leave = (): void => {
      this.app.update(() => this.lab.playFreely());
      part("#actions button").focus();
    };
    return element(
      "nav",
      { class: "row courses", "aria-label": word("lessons") },
      ...lessons().map(({ key, title }) => tab(title, key === current, () => this.#visit({ lesson: key }))),
      tab(word("exercises"), !current, () => this.#visit({ exercises: "all" })),
      tab(word("free-play"), false, leave),
    );
  }

  #stepMenu(place: Place): HTMLElement {
    const { steps, step } = place;
    const index = steps.indexOf(step);
    const move = (label: string, offset: number): (HTMLElement | string)[] => {
      const target = steps[index + offset];
      return target ? [button(word(label), () => this.go(target.key), offset > 0)] : [];
    };
    const contents = steps.map((each) => {
      const onclick = (): void => this.go(each.key);
      return element(
        "li",
        {},
        element(
          "button",
          { type: "button", class: "text-button", "aria-current": each === step && "step", onclick },
          each.title,
        ),
      );
    });
    return element(
      "nav",
      { class: "steps", "aria-label": word("steps") },
      element("details", {}, element("summary", {}, positionOf(place)), element("ol", {}, ...contents)),
      element("div", { class: "row" }, ...move("back", -1), ...move("next", 1)),
    );
  }
}
