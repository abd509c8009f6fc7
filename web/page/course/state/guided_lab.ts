// The page's lab. Each step of a course is a place of its own in the workspace, so moving between steps
// and free play discards nothing, and Undo stays within the step. A link that names a step, and no scene,
// opens that step's scene.
import type { AnswerSheet } from "../../../engine/course/answer_sheet.ts";
import { Lab, type Settings } from "../../../engine/lab/lab.ts";
import { formatLink, type Link, parseLink } from "../../../engine/link/link.ts";
import { type NativeModule, orThrow } from "../../../engine/native/bindings.ts";
import type { Pair, Showing } from "../../../engine/native/types.ts";
import { inIframe } from "../../dom/dom.ts";
import {
  type Assigned,
  assignedBy,
  assignmentKeys,
  editorHome,
  isEditing,
  namesAssignment,
} from "../assignment/state/assigned.ts";
import { assignmentOf, rememberStudentsCopy } from "../assignment/state/copies.ts";
import { draftOf } from "../assignment/state/drafts.ts";
import { KeptLabs } from "../assignment/state/kept_labs.ts";
import { connectToLms } from "../lms/scorm.ts";
import { CodeDrafts } from "./code_drafts.ts";
import { Notebook } from "./notebook.ts";
import { followingMoves, lessons, type Position, positionOf } from "./outline.ts";
import { freePlay, nameOfTaskLab, placeOf, scopeOf } from "./places.ts";
import { isHandedIn, type Keys, Progress } from "./progress.ts";
import { isAsOpened, lastingFigure, noMoment, showScene, showStep, without } from "./step_scenes.ts";

const courseNames = ["lesson", "exercises", ...assignmentKeys];
const positionKeys = [...courseNames, "step"];

export class GuidedLab extends Lab {
  readonly progress: Progress;
  readonly codeDrafts: CodeDrafts = new CodeDrafts(this);
  readonly taskLabs: KeptLabs = new KeptLabs(this, () => nameOfTaskLab(this));
  /** By lesson. The exercises have none. */
  readonly #lastPositions = new Map<string | undefined, Pair[]>();
  #lastStep: Pair[] | undefined;
  #lastAssigned: { student?: Pair[]; teacher?: Pair[] } = {};
  /** Whether it was a scene's tab that led out of the last course. */
  wasLeftByTab = false;

  constructor(module: NativeModule) {
    super(module, true);
    this.progress = new Progress(module);
  }

  get keys(): Keys {
    return new Map(this.course);
  }

  get sheet(): AnswerSheet {
    return this.progress.sheet(this.keys);
  }

  /** Whether the scene is that of a task in the editor, where the scene tabs choose another for it. */
  get editsScene(): boolean {
    const task = isEditing(this.keys) ? positionOf(this.module, this.keys)?.step.task : undefined;
    return Boolean(task?.scene);
  }

  /** Whether a student's open step has another place by now, as when another tab has cleared it. */
  get isPlaceOutdated(): boolean {
    try {
      const isStudents = !this.keys.has("editor") && !isHandedIn(this.keys);
      return isStudents && placeOf(this, this.keys) !== this.native.place();
    } catch {
      // Another copy of the page, with other lessons, was open in this tab.
      return false;
    }
  }

  /** Where this tab last was in an assignment, and in the editor. */
  get lastAssigned(): { student?: Pair[]; teacher?: Pair[] } {
    return { ...(!inIframe && this.#notebookOf().notes.assigned), ...this.#lastAssigned };
  }

  /** Each assignment has its own, and the lessons and exercises share one. */
  get notebook(): Notebook {
    return this.#notebookOf(assignedBy(this.module, this.keys));
  }

  override open(text: string): void {
    const link = parseLink(text);
    if (link.pairs.length === 0 && link.moment.length === 0) this.resume();
    else this.#open(link);
  }

  /** Opens a link that the user followed. One that only names a step leads to it as it was left. */
  follow(text: string): void {
    const { pairs, moment } = parseLink(text);
    const others = without(pairs, this.#courseKeys);
    const namesStep = pairs.some(([key, value]) => courseNames.includes(key) && value);
    if (!namesStep || moment.length > 0 || without(others, ["theme"]).length > 0) {
      this.open(text);
      return;
    }
    this.goTo(without(pairs, ["theme"]));
    orThrow(this.native.set(others));
  }

  /** Makes these changes one step of Undo. If they throw, they are all taken back. */
  asOneEdit<Result>(changes: () => Result): Result {
    let finish = (): Result => undefined as Result;
    this.native.asOneEdit(() => {
      try {
        const result = changes();
        finish = () => result;
        return true;
      } catch (error) {
        finish = () => {
          throw error;
        };
        return false;
      }
    });
    return finish();
  }

  /** Opens what it can of a link that `open` has refused. */
  openWhatFits(text: string): void {
    let link: Link = { pairs: [...new URLSearchParams(text)], moment: noMoment };
    try {
      link = parseLink(text);
    } catch {
      link.pairs = without(link.pairs, ["v", "m"]);
    }
    const courseKeys = this.#courseKeys;
    const course = link.pairs.filter(([key]) => courseKeys.includes(key));
    const others = without(link.pairs, courseKeys);
    const hasScene = link.moment.length > 0 || others.some(([key]) => key === "scene");
    // The step that was asked for, or else its course.
    for (const pairs of course.length > 0 ? [course, without(course, ["step"])] : []) {
      try {
        this.#open({ pairs, moment: noMoment });
        break;
      } catch {
        // The refusal has been told.
      }
    }
    if (hasScene || this.course.length === 0) this.native.openWhatFits(others, link.moment);
    else for (const pair of others) this.native.set([pair]);
  }

  /** Whether the link is to a set-up that learns from a table, and there is none where it would open. */
  lacksTableFor(text: string): boolean {
    const { pairs, moment } = parseLink(text);
    const asks = pairs.some(
      ([key, value]) => (key === "data" || key === "task") && value.toLowerCase() === "table",
    );
    return asks && moment.length === 0 && this.native.keptTableSerials().length === 0;
  }

  /** A step's own link is shorter than its scene's, and brings any training that the step starts from. */
  override setupLink(): string {
    const position = positionOf(this.module, this.keys);
    if (!position) return super.setupLink();
    return namesAssignment(this.keys) || isAsOpened(this, position)
      ? formatLink([...this.course, ...lastingFigure(this)])
      : super.setupLink();
  }

  /** A draft is in this browser alone, so what is shared from the editor is the scene. */
  sharedSetupLink(): string {
    return this.sharedCourse.length < this.course.length
      ? formatLink(this.native.settings())
      : this.setupLink();
  }

  override set(settings: Settings): void {
    const given = Object.entries(settings ?? {}).map(([key, value]): Pair => [key, String(value)]);
    if (!given.some(([key]) => positionKeys.includes(key)) || "scene" in settings) {
      super.set(settings);
      return;
    }
    const changesCourse = courseNames.some((key) => settings[key]);
    // Someone's hand-in is of one course only, and so is a preview.
    const staysBehind = isHandedIn(this.keys) || namesAssignment(this.keys);
    const left = !changesCourse ? [] : staysBehind ? this.course.map(([key]) => key) : positionKeys;
    this.goTo([...without(this.course, left), ...given]);
    super.set(Object.fromEntries(without(given, positionKeys)));
  }

  override visit(scene: string): void {
    if (!this.editsScene) this.goTo([]);
    this.wasLeftByTab = this.course.length === 0;
    super.visit(scene);
  }

  /** A model is for free play. A step of a course keeps its own. */
  override openWeights(...given: Parameters<Lab["openWeights"]>): void {
    const step = this.course;
    this.goTo([]);
    try {
      super.openWeights(...given);
    } catch (error) {
      this.goTo(step);
      throw error;
    }
  }

  /** Goes to the step that these keys name, or with none to free play, as it was left. */
  goTo(pairs: Pair[]): void {
    this.taskLabs.keep();
    const course = this.#courseIn(pairs, noMoment);
    const place = placeOf(this, new Map(course));
    if (this.native.hasBeenTo(place)) {
      orThrow(this.native.goTo(place));
      this.#arrive(course);
    } else {
      this.#open({ pairs: [...course, ...lastingFigure(this)], moment: noMoment });
    }
  }

  /** Goes back to the last step that was open in this tab, or else to the first of all. */
  resume(): void {
    const first: Pair[] = [["lesson", lessons()[0]?.key ?? ""]];
    try {
      this.goTo(this.#lastStep ?? (inIframe ? undefined : this.#notebookOf().notes.place) ?? first);
    } catch {
      // Another copy of the page, with other lessons, was open in this tab.
      this.goTo(first);
    }
  }

  /** Goes to where this lesson was left, or with none given, the exercises. */
  resumeCourse(lesson?: string): void {
    const start: Pair = lesson
      ? ["lesson", lesson]
      : ["exercises", "all,code,wiring,layer,descent,pick-rate,chain,stop"];
    this.set(Object.fromEntries(this.#lastPositions.get(lesson) ?? [start]));
  }

  /** Puts another scene beside the present step, or with none given, the one that the step starts from. */
  show(showing?: Showing): void {
    const position = positionOf(this.module, this.keys) as Position;
    const [place, figure] = [this.native.place(), lastingFigure(this)];
    this.asOneEdit(() =>
      showing ? showScene(this, place, showing, figure) : showStep(this, place, position, this.keys, figure),
    );
  }

  /** Goes to that step, and puts a copy of free play's scene beside it. */
  copyFreePlayTo(step: Pair[]): void {
    this.goTo([]);
    const moment = this.native.moment(true);
    this.goTo(step);
    orThrow(
      this.native.open(this.native.place(), [["lock", ""], ["hide", ""], ...lastingFigure(this)], moment),
    );
  }

  /**
   * Leaves the course, and takes a copy of its scene along with every panel showing. Free play keeps its own
   * code and drawings, where the step has none.
   */
  playFreely(): void {
    const own = this.native.freePlayScenes().find(({ key }) => key === this.native.sceneKey())?.ownWork ?? [];
    const given = this.native.settings().flatMap(([key, value]) => (value ? [key] : []));
    const hide = this.native.shows("header") ? "" : "header";
    this.#open({
      pairs: [
        ["show", ""],
        ["hide", hide],
        ...(namesAssignment(this.keys) ? [["lock", ""] as Pair] : []),
        ...without(own, given),
      ],
      moment: this.native.moment(true),
    });
  }

  /** The lessons' notebook also says where the tab last was, in any course. */
  #notebookOf(assigned?: Assigned): Notebook {
    const student = this.keys.get("scorm") === "1" ? connectToLms().student : "";
    return new Notebook(student + scopeOf(this.keys, assigned));
  }

  get #courseKeys(): string[] {
    return this.module.describeCourse().map(({ key }) => key);
  }

  /** A teacher's link, or file, becomes a draft as it opens. */
  #courseIn(pairs: Pair[], moment: Uint8Array): Pair[] {
    const course = followingMoves(orThrow(this.module.courseKeysIn(pairs, moment)));
    const keys = new Map(course);
    const packed = keys.get("assignment");
    if (!packed || keys.get("editor") !== editorHome) return course;
    return [["editor", draftOf(this.module, assignmentOf(this.module, packed).file)]];
  }

  #open({ pairs, moment }: Link): void {
    this.taskLabs.keep();
    const course = this.#courseIn(pairs, moment);
    const keys = new Map(course);
    const position = positionOf(this.module, keys);
    const place = placeOf(this, keys);
    const isNew = !this.native.hasBeenTo(place);
    if (!position || moment.length > 0 || pairs.some(([key]) => key === "scene")) {
      orThrow(this.native.open(place, pairs, moment));
    } else {
      const show = (): void =>
        showStep(this, place, position, keys, [...this.codeDrafts.pairsFor(keys), ...pairs]);
      place === this.native.place() ? this.asOneEdit(show) : show();
      this.course = course;
      if (isNew) this.taskLabs.reopen();
    }
    if (isNew) this.native.forgetHistory();
    this.#arrive(course);
  }

  #arrive(course: Pair[]): void {
    this.course = course;
    this.wasLeftByTab = false;
    this.codeDrafts.takeAsUnedited();
    if (this.native.place() === freePlay) return;
    this.#lastStep = course;
    if (isHandedIn(this.keys)) return;
    const position = course.filter(([key]) => positionKeys.includes(key));
    if (namesAssignment(this.keys)) this.#arriveInAssignment();
    else this.#lastPositions.set(this.keys.get("lesson")?.toLowerCase(), position);
    if (!inIframe) this.#notebookOf().write({ place: course, assigned: this.lastAssigned });
  }

  #arriveInAssignment(): void {
    const packed = this.keys.get("assignment");
    this.#lastAssigned[packed ? "student" : "teacher"] = this.course;
    // An LMS's copy holds the right answers.
    if (packed && !this.keys.has("scorm"))
      rememberStudentsCopy(assignmentOf(this.module, packed).file.id, packed);
  }
}
