// The page's lab. A link that names a step of a course, and no scene, opens that step's scene.
import type { Showing } from "../../engine/course/exercises.ts";
import { Lab } from "../../engine/lab/lab.ts";
import { formatLink, parseLink } from "../../engine/link/link.ts";
import type { Pair, Setting } from "../../engine/native/types.ts";
import { lessons, type Place, placeOf } from "./outline.ts";
import { type Keys, Progress } from "./progress.ts";

const courseKeys = ["lesson", "exercises", "step"];
// These stay as they are from step to step.
const lastingKeys = [...courseKeys, "variant", "student", "answers", "scorm", "theme"];

export class GuidedLab extends Lab {
  readonly progress = new Progress(this.module);

  // The set-up of the last step that was opened, before the learner changed it.
  #stepSetup = "";

  get keys(): Keys {
    return new Map(this.native.settings());
  }

  override open(link: string): void {
    const { pairs, moment } = parseLink(link);
    if (pairs.length === 0 && moment.length === 0) pairs.push(["lesson", lessons()[0]?.key ?? ""]);
    const keys = new Map(pairs);
    const place = placeOf(this.module, keys);
    if (place && keys.has("answers")) this.progress.sheet(keys);
    if (place && !keys.has("scene") && moment.length === 0) {
      this.#show(this.#sceneOf(place, keys), pairs);
      this.#stepSetup = pairs.every(([key]) => lastingKeys.includes(key)) ? super.setupLink() : "";
    } else {
      super.open(link);
    }
  }

  /** A step's own link is shorter than its scene's, and brings any training that the step starts from. */
  override setupLink(): string {
    const link = super.setupLink();
    return link === this.#stepSetup ? formatLink(this.#lastingPairs()) : link;
  }

  override set(settings: Readonly<Record<string, Setting>>): void {
    if (courseKeys.some((key) => settings?.[key])) this.#move(settings);
    else super.set(settings);
  }

  #move(settings: Readonly<Record<string, Setting>>): void {
    const left = settings.lesson || settings.exercises ? courseKeys : [];
    const kept = this.#lastingPairs().filter(([key]) => !left.includes(key));
    this.open(
      formatLink([...kept, ...Object.entries(settings).map(([key, value]): Pair => [key, String(value)])]),
    );
  }

  /** Puts another scene beside the current step. */
  show(showing: Showing): void {
    this.#show(showing, this.#lastingPairs());
  }

  /** Leaves the course, and shows all of the scene as it stands. */
  playFreely(): void {
    super.set({
      lesson: "",
      exercises: "",
      step: "",
      show: "",
      hide: this.native.shows("header") ? "" : "header",
    });
  }

  #lastingPairs(): Pair[] {
    const pairs = this.native.settings().filter(([key]) => lastingKeys.includes(key));
    return this.native.shows("header") ? pairs : [...pairs, ["hide", "header"]];
  }

  #sceneOf({ step }: Place, keys: Keys): Showing {
    if (step.kind === "exercise") return this.progress.sheet(keys).exercise(step.key).question.scene;
    return { link: step.source.dataset.scene ?? "", steps: Number(step.source.dataset.steps ?? 0) };
  }

  #show({ link, steps = 0, weights }: Showing, pairs: Pair[]): void {
    const all = [...parseLink(link).pairs, ...pairs];
    const hidden = all.filter(([key, value]) => key === "hide" && value).map(([, value]) => value);
    super.open(formatLink([...all, ["hide", hidden.join(",")]]));
    if (weights) this.setWeights(weights);
    this.step(steps);
  }
}
