// What an embedded figure opens on: the lab's set-up, its moment, or a step of a course. Whatever is then
// changed in the preview takes the lab's place.
import { Lab, openParsed } from "../../../engine/lab/lab.ts";
import { formatLink, type Link } from "../../../engine/link/link.ts";
import type { GuidedLab } from "../../course/state/guided_lab.ts";
import { positionOf } from "../../course/state/outline.ts";
import { choice, hint, labelled, setText } from "../../dom/dom.ts";
import { checkbox, tickable } from "../parts/fields.ts";
import { hasRows, MomentChoice } from "../parts/moments.ts";

/** Whether the set-up alone would lose something: training or drawing. */
function differsFromSetup(lab: Lab): boolean {
  const fresh = new lab.module.Workspace(false);
  const refused = fresh.open("", lab.native.settings(), new Uint8Array());
  const [before, now] = [fresh.moment(false), lab.native.moment(false)];
  fresh.delete();
  return refused !== undefined || before.length !== now.length || now.some((byte, at) => byte !== before[at]);
}

/** What was last changed in a preview. It is there when Embed is next opened, if the lab has not changed. */
let lastEdit: { of: string; link: Link } | undefined;

export class StartingPoint {
  readonly startField: HTMLElement;
  readonly fields: HTMLElement[];
  readonly moment: MomentChoice;
  readonly #lab: GuidedLab;
  readonly #start = choice([], "");
  readonly #withText = checkbox(true);
  readonly #tableAdvice = hint();
  #isStartChosen = false;
  #edited: Lab | undefined;
  #edits = 0;

  constructor(lab: GuidedLab, showsScene: boolean) {
    this.#lab = lab;
    this.moment = new MomentChoice(lab);
    this.#withText.checked = lab.sharedCourse.length > 0;
    const textField = tickable("Include the lesson's text, with Back and Next", this.#withText);
    textField.hidden = !this.#withText.checked || !showsScene;
    this.startField = labelled("Start from", this.#start);
    this.startField.hidden = !showsScene;
    this.fields = [textField, this.moment.tableField, this.#tableAdvice];
    // The preview has neither the rows nor the text that it was not given, so those come from the lab again.
    this.moment.tableField.addEventListener("input", () => {
      if (!hasRows(this.source)) this.#reset();
    });
    this.moment.addEventListener("change", () => {
      setText(this.#tableAdvice, this.moment.tableAdvice);
      if (!this.#edited && !this.#isStartChosen && !this.hasText) this.#offerStarts();
    });
    this.#start.addEventListener("input", () => {
      this.#isStartChosen = true;
    });
    textField.addEventListener("input", () =>
      this.hasText && this.source.course.length === 0 ? this.#reset() : this.#offerStarts(),
    );
    const left = lastEdit?.of === this.#labState ? lastEdit.link : undefined;
    this.#reset();
    if (left) this.takePreview(left);
  }

  get hasText(): boolean {
    return this.#withText.checked;
  }

  /** The lab that the fragment is made from. */
  get source(): Lab {
    return this.#edited ?? this.#lab;
  }

  get fragment(): string {
    const { source } = this;
    const isMoment = this.#start.value === "moment";
    if (!isMoment) return formatLink(this.hasText ? source.course : source.native.settings());
    const moment = this.moment.fragment;
    if (this.hasText) return moment;
    return `${formatLink([["scene", source.native.sceneKey()]])}${moment.slice(moment.indexOf("&m="))}`;
  }

  /** Tells one start from another. That of an edit is known before its table has been packed. */
  get identity(): string {
    return this.#edited
      ? [this.#edits, this.#start.value, this.hasText, this.moment.isTicked].join()
      : this.fragment;
  }

  /** Whether the figure's keys come from the step, and not from the source. */
  get isBareStep(): boolean {
    return this.hasText && this.#start.value !== "moment";
  }

  /** Takes the preview's moment as its own, unless that lacks the rows that are being packed. Returns whether it did. */
  takePreview(link: Link): boolean {
    const lab = new Lab(this.#lab.module, false);
    openParsed(lab, link);
    if (this.moment.isPacking && lab.native.lacksRows()) {
      lab.close();
      return false;
    }
    const movedOn = JSON.stringify(lab.course) !== JSON.stringify(this.source.course);
    this.close();
    this.#edited = lab;
    this.#edits++;
    lastEdit = { of: this.#labState, link };
    if (lab.course.length === 0) this.#withText.checked = false;
    this.#offerStarts(!movedOn);
    this.moment.follow(lab);
    return true;
  }

  close(): void {
    this.#edited?.close();
    this.#edited = undefined;
  }

  #reset(): void {
    this.close();
    lastEdit = undefined;
    this.moment.follow(this.#lab);
    setText(this.#tableAdvice, this.moment.tableAdvice);
    this.#offerStarts();
  }

  get #labState(): string {
    return `${this.#lab.native.place()} ${this.#lab.native.revision()}`;
  }

  #offerStarts(stepWasChanged = false): void {
    const { source } = this;
    const preferMoment = this.hasText ? stepWasChanged : differsFromSetup(source);
    const step = this.hasText ? positionOf(source.module, new Map(source.course))?.step : undefined;
    const starts = [
      // A set-up that names a table means nothing to a reader who does not have it.
      ...(step || !source.native.usesTable()
        ? [new Option(step ? "The start of this step" : "The set-up", "setup")]
        : []),
      // An exercise's scene must be the one that its question is about.
      ...(!step || step.kind === "reading"
        ? [new Option("This moment", "moment", preferMoment, preferMoment)]
        : []),
    ];
    this.#start.replaceChildren(...starts);
  }
}
