// The Embed dialog's controls for the link keys that shape a figure.
import type { Lab } from "../../../engine/lab/lab.ts";
import type { Pair, PanelInfo, ParameterInfo } from "../../../engine/native/types.ts";
import { button, choice, element, labelled, row } from "../../dom/dom.ts";
import { thisTab } from "../../storage/storage.ts";
import { checkbox, group, tickable } from "../parts/fields.ts";

// A course page has its own heading and text, and sets the scene itself.
const hiddenAtFirst = ["header", "title", "presets"];
const freedoms = [
  { key: "free", label: "Free" },
  { key: "lock", label: "Locked" },
  { key: "hide", label: "Hidden" },
];

/** The choices as they were left, and the figure that they were made for. */
interface Draft {
  figure: string;
  pairs: Pair[];
}

// Holds them where storage is not allowed.
const drafts = new Map<string, Draft>();

export class FigureOptions {
  readonly elements: HTMLElement[];
  readonly #figure: ParameterInfo[];
  readonly #draftKey: string;
  readonly #draft: Map<string, string> | undefined;
  readonly #panelKeys: string[];
  readonly #shown = new Map<string, HTMLInputElement>();
  readonly #freedom = new Map<string, HTMLSelectElement>();
  readonly #lockAll: HTMLInputElement;
  readonly #autoplay: HTMLInputElement;
  readonly #theme: HTMLSelectElement;
  readonly #caption = element("textarea", { class: "field", rows: 1, maxlength: 1000 });

  constructor(lab: Lab) {
    this.#figure = lab.native.describeFigure();
    this.#draftKey = `embed ${lab.native.place()} ${lab.native.sceneKey()}`;
    const draft = drafts.get(this.#draftKey) ?? thisTab.readJson<Draft>(this.#draftKey);
    this.#draft = draft?.figure === this.#figureText ? new Map(draft.pairs) : undefined;
    this.#theme = choice(this.#parameter("theme")?.options ?? [], this.#value("theme"));
    this.#caption.value = this.#value("caption");
    this.#lockAll = checkbox(this.#listed("lock").includes("all"));
    this.#autoplay = checkbox(this.#value("autoplay") === "true");

    const parts = lab.module.figureParts().filter(({ plays }) => lab.native.learns() || !plays);
    const panels = [
      ...(lab.module.scenes().find(({ key }) => key === lab.native.sceneKey())?.panels ?? []),
      ...parts.filter(({ key }) => key === "settings"),
    ];
    const around = parts.filter(({ key, isButton }) => key !== "settings" && !isButton);
    const isPanel = (name: string): boolean => panels.some(({ key }) => key === name);
    const controls = [
      ...lab.describe().flatMap(({ key, label }) => (isPanel(key) ? [] : [{ key, title: label }])),
      ...(lab.native.learns() ? [{ key: "speed", title: "Speed" }] : []),
      ...parts.filter(({ isButton }) => isButton),
    ];
    this.#panelKeys = panels.map(({ key }) => key);
    const autoplay = tickable("Play when first seen", this.#autoplay);
    autoplay.hidden = !lab.native.learns();
    this.elements = [
      group(
        "Panels",
        this.#showBoxes(panels),
        row(this.#tickAll("Show all", true), this.#tickAll("Show none", false)),
      ),
      group("Around them", this.#showBoxes(around)),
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

  get themeField(): HTMLElement {
    return labelled("Theme", this.#theme);
  }

  get caption(): string {
    return this.#caption.value.trim();
  }

  /** The keys that a link to the lab as it stands needs, to open as this figure. */
  get pairs(): Pair[] {
    const chosen = (freedom: string): string[] =>
      [...this.#freedom].filter(([, menu]) => menu.value === freedom).map(([key]) => key);
    const unticked = [...this.#shown].filter(([, box]) => !box.checked).map(([key]) => key);
    // Naming the panels to show keeps out any that a later release adds.
    const ticked = this.#panelKeys.filter((key) => !unticked.includes(key));
    const show = ticked.length < this.#panelKeys.length ? ticked : [];
    const hide = unticked.filter((key) => show.length === 0 || !this.#panelKeys.includes(key));
    // Keys that have no control here are kept as they were.
    const others = (list: string): string[] =>
      this.#listed(list).filter(
        (key) =>
          key && key !== "all" && !this.#freedom.has(key) && !(list === "hide" && this.#shown.has(key)),
      );
    const wanted: Pair[] = [
      ["show", show.join()],
      ["hide", [...hide, ...chosen("hide"), ...others("hide")].join()],
      ["lock", [...(this.#lockAll.checked ? ["all"] : []), ...chosen("lock"), ...others("lock")].join()],
      ["theme", this.#theme.value],
      ["autoplay", `${this.#autoplay.checked}`],
      ["caption", this.caption],
    ];
    return wanted.filter(([key, value]) => {
      const parameter = this.#parameter(key);
      return value !== `${parameter?.default}` || value !== `${parameter?.value}`;
    });
  }

  /** Keeps the choices for when the dialog is next opened on this figure. */
  remember(): void {
    const draft = { figure: this.#figureText, pairs: this.pairs };
    drafts.set(this.#draftKey, draft);
    thisTab.writeJson(this.#draftKey, draft);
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
    const only = this.#listed("show");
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
      element("summary", {}, "Lock or hide single controls"),
      element("div", { class: "share-freedoms" }, ...fields),
    );
  }
}
