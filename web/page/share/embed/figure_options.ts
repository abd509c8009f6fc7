// The Embed dialog's controls for the link keys that shape a figure.

import type { Lab } from "../../../engine/lab/lab.ts";
import type { Pair, PanelInfo, ParameterInfo } from "../../../engine/native/types.ts";
import { openSceneOf } from "../../app/labs.ts";
import { button, choice, element, labelled, row } from "../../dom/dom.ts";
import { readKept, writeKept } from "../../storage/kept.ts";
import { thisTab } from "../../storage/storage.ts";
import { checkbox, group, tickable } from "../parts/fields.ts";
import type { StartingPoint } from "./starting_point.ts";

// A course page has its own heading and text, and sets the scene itself.
const hiddenAtFirst = ["header", "title", "presets"];
// Each step of a lesson chooses the rest for itself.
const lastThroughSteps = ["header", "open"];
const typeSizes = [
  { key: "1", label: "Normal" },
  { key: "1.25", label: "Large" },
  { key: "1.65", label: "For a projector" },
];
const freedoms = [
  { key: "free", label: "Can be changed" },
  { key: "lock", label: "Locked" },
  { key: "hide", label: "Hidden" },
];

/** The choices as they were left, and the figure that they were made for. */
interface Draft {
  figure: string;
  pairs: Pair[];
}

export class FigureOptions {
  readonly elements: HTMLElement[];
  readonly #figure: ParameterInfo[];
  readonly #draftKey: string;
  readonly #draft: Map<string, string> | undefined;
  readonly #panelKeys: string[];
  /** The panels that were shown at first, which keep their order. */
  #order: string[];
  readonly #smallFigures: { withRows: string[]; withoutRows: string[] };
  readonly #shown = new Map<string, HTMLInputElement>();
  readonly #freedom = new Map<string, HTMLSelectElement>();
  readonly #lockAll: HTMLInputElement;
  readonly #autoplay: HTMLInputElement;
  readonly #theme: HTMLSelectElement;
  readonly #scale: HTMLSelectElement;
  readonly #caption = element("textarea", { class: "field", rows: 1, maxlength: 1000 });

  constructor(lab: Lab) {
    this.#figure = lab.native.describeFigure();
    this.#draftKey = `embed ${lab.native.place()} ${lab.native.sceneKey()}`;
    const draft = readKept<Draft>(thisTab, this.#draftKey);
    this.#draft = draft?.figure === this.#figureText ? new Map(draft.pairs) : undefined;
    this.#theme = choice(this.#parameter("theme")?.options ?? [], this.#value("theme"));
    const scale = this.#value("scale");
    const isListed = typeSizes.some(({ key }) => key === scale);
    this.#scale = choice(
      isListed ? typeSizes : [...typeSizes, { key: scale, label: `${scale} times` }],
      scale,
    );
    this.#caption.value = this.#value("caption");
    this.#lockAll = checkbox(this.#listed("lock").includes("all"));
    this.#autoplay = checkbox(this.#value("autoplay") === "true");

    const parts = lab.module.figureParts().filter(({ plays }) => lab.native.learns() || !plays);
    const scene = openSceneOf(lab);
    const panels = [...(scene?.panels ?? []), ...parts.filter(({ key }) => key === "settings")];
    const isUnshaped = !this.#draft && this.#value("show") === "";
    const withRows = scene?.smallFigure.split(",") ?? [];
    const withoutRows = scene?.figureWithoutRows.split(",") ?? [];
    this.#smallFigures = { withRows, withoutRows };
    const smallFigure = lab.native.usesTable() ? withoutRows : withRows;
    this.#order = isUnshaped ? smallFigure : this.#listed("show");
    const around = parts.filter(({ key, isButton }) => key !== "settings" && !isButton);
    const isPanel = (name: string): boolean => panels.some(({ key }) => key === name);
    const controls = [
      ...lab.describe().flatMap(({ key, label }) => (isPanel(key) ? [] : [{ key, title: label }])),
      ...(lab.native.learns() ? [{ key: "speed", title: "Speed" }] : []),
      ...parts.filter(({ isButton }) => isButton),
    ];
    this.#panelKeys = panels.map(({ key }) => key);
    const autoplay = tickable("Play when it comes into view", this.#autoplay);
    autoplay.hidden = !lab.native.learns();
    this.elements = [
      group(
        "Panels",
        this.#showBoxes(panels),
        row(this.#tickAll("Show all", true), this.#tickAll("Show none", false)),
      ),
      group("Other parts of the figure", this.#showBoxes(around)),
      group(
        "Behaviour",
        element("div", { class: "share-ticks" }, tickable("Lock the set-up", this.#lockAll), autoplay),
      ),
      this.#freedomList([...controls, ...panels]),
    ];
  }

  get captionField(): HTMLElement {
    return labelled("Caption", this.#caption);
  }

  get lookFields(): HTMLElement[] {
    return [labelled("Theme", this.#theme), labelled("Text size", this.#scale)];
  }

  /** With a lesson's text, there is only what lasts from step to step to choose. */
  offerPanels(offered: boolean): void {
    const [panels, , ...rest] = this.elements;
    for (const each of [panels, ...rest]) each?.toggleAttribute("hidden", !offered);
    for (const [key, box] of this.#shown)
      box.closest("label")?.toggleAttribute("hidden", !offered && !lastThroughSteps.includes(key));
  }

  /** Changes from one small figure to the other. Any other choice of panels is the user's own, and stays. */
  suitRows(areIncluded: boolean): void {
    const { withRows, withoutRows } = this.#smallFigures;
    const [from, to] = areIncluded ? [withoutRows, withRows] : [withRows, withoutRows];
    const boxes = [...this.#shown].filter(([key]) => this.#panelKeys.includes(key));
    if (boxes.some(([key, box]) => box.checked !== from.includes(key))) return;
    for (const [key, box] of boxes) box.checked = to.includes(key);
    this.#order = to;
  }

  get scale(): number {
    return Number(this.#scale.value);
  }

  get showsPanels(): boolean {
    return this.#panelKeys.some((key) => this.#shown.get(key)?.checked);
  }

  get caption(): string {
    return this.#caption.value.trim();
  }

  /** Every key that the choices give a value to. */
  shapeFor({ source, hasText, isBareStep }: StartingPoint, fits: boolean): Pair[] {
    const stepHides = isBareStep ? [] : source.native.figureSetting("hide").split(",");
    return [...(hasText ? this.#aroundSteps(stepHides) : this.#shape), ...this.#look, ["fit", `${fits}`]];
  }

  /** Those that the starting point's link needs, to open as this figure. */
  pairsFor(start: StartingPoint, fits: boolean): Pair[] {
    const { source, isBareStep } = start;
    const figure = source.native.describeFigure();
    return this.shapeFor(start, fits).filter(([key, value]) => {
      const parameter = figure.find((each) => each.key === key);
      return value !== `${parameter?.default}` || (!isBareStep && value !== `${parameter?.value}`);
    });
  }

  get #look(): Pair[] {
    return [
      ["theme", this.#theme.value],
      ["scale", this.#scale.value],
      ["caption", this.caption],
    ];
  }

  #aroundSteps(stepHides: string[]): Pair[] {
    const hidden = lastThroughSteps.filter((key) => !this.#shown.get(key)?.checked);
    return [
      ["hide", [...hidden, ...stepHides.filter((key) => key && !lastThroughSteps.includes(key))].join()],
    ];
  }

  get #shape(): Pair[] {
    const chosen = (freedom: string): string[] =>
      [...this.#freedom].filter(([, menu]) => menu.value === freedom).map(([key]) => key);
    const unticked = [...this.#shown].filter(([, box]) => !box.checked).map(([key]) => key);
    // Naming the panels to show keeps out any that a later release adds.
    const ticked = [...new Set([...this.#order, ...this.#panelKeys])].filter(
      (key) => key && !unticked.includes(key),
    );
    const show = ticked.length < this.#panelKeys.length ? ticked : [];
    const hide = unticked.filter((key) => show.length === 0 || !this.#panelKeys.includes(key));
    // Keys that have no control here are kept as they were.
    const others = (list: string): string[] =>
      this.#listed(list).filter(
        (key) =>
          key && key !== "all" && !this.#freedom.has(key) && !(list === "hide" && this.#shown.has(key)),
      );
    return [
      ["show", show.join()],
      ["hide", [...hide, ...chosen("hide"), ...others("hide")].join()],
      ["lock", [...(this.#lockAll.checked ? ["all"] : []), ...chosen("lock"), ...others("lock")].join()],
      ["autoplay", `${this.#autoplay.checked}`],
    ];
  }

  /** Keeps the choices for when the dialog is next opened on this figure. */
  remember(): void {
    const draft = { figure: this.#figureText, pairs: [...this.#shape, ...this.#look] };
    writeKept(thisTab, this.#draftKey, draft);
  }

  get #figureText(): string {
    return JSON.stringify(this.#figure.filter(({ key }) => key !== "speed").map(({ value }) => value));
  }

  #value(name: string): string {
    return this.#draft?.get(name) ?? `${this.#parameter(name)?.value}`;
  }

  #parameter(name: string): ParameterInfo | undefined {
    return this.#figure.find(({ key }) => key === name);
  }

  #listed(name: string): string[] {
    return this.#value(name)
      .split(",")
      .map((key) => key.trim());
  }

  #tickAll(label: string, checked: boolean): HTMLElement {
    const control = button(label, () => {
      for (const [key, box] of this.#shown) if (this.#panelKeys.includes(key)) box.checked = checked;
      control.dispatchEvent(new Event("input", { bubbles: true }));
    });
    control.classList.add("small");
    return control;
  }

  #showBoxes(items: PanelInfo[]): HTMLElement {
    const hidden = [...(this.#draft ? [] : hiddenAtFirst), ...this.#listed("hide")];
    const only = this.#order;
    const boxes = items.map(({ key, title }) => {
      const leftOut = this.#panelKeys.includes(key) && only[0] !== "" && !only.includes(key);
      const box = checkbox(!leftOut && !hidden.includes(key));
      this.#shown.set(key, box);
      return tickable(title, box);
    });
    return element("div", { class: "share-ticks" }, ...boxes);
  }

  #freedomList(items: PanelInfo[]): HTMLElement {
    const fields = items.flatMap(({ key, title }) => {
      if (this.#freedom.has(key)) return [];
      // A panel is hidden by its box above.
      const offered = this.#shown.has(key) ? freedoms.slice(0, 2) : freedoms;
      const current = offered.findLast((each) => each.key !== "free" && this.#listed(each.key).includes(key));
      const menu = choice(offered, current?.key ?? "free");
      this.#freedom.set(key, menu);
      return [labelled(title, menu)];
    });
    return element(
      "details",
      {},
      element("summary", {}, "Lock or hide individual controls"),
      element("div", { class: "share-freedoms" }, ...fields),
    );
  }
}
