// The Embed dialog: shape a figure, see it, and take it away as a snippet or as one file.

import elementScript from "bundled:web/element/embed.ts";
import { withPairs } from "../../../engine/link/link.ts";
import type { App } from "../../app/app.ts";
import { followBehind } from "../../app/behind_dialog.ts";
import { openSceneOf } from "../../app/labs.ts";
import { button, choice, element, hint, labelled, live, openDialog, row, setText } from "../../dom/dom.ts";
import { messageOf } from "../../dom/notice.ts";
import { grouped } from "../../dom/numbers.ts";
import { pageAddress } from "../../dom/page_copy.ts";
import { copyButton, download, tell } from "../../dom/save.ts";
import { forCopying } from "../parts/fields.ts";
import { downloadFigure, figureFileName } from "../parts/files.ts";
import { Hosting } from "../parts/hosting.ts";
import { fitsInLink } from "../parts/moments.ts";
import { FigureOptions } from "./figure_options.ts";
import { type Figure, Preview } from "./preview.ts";
import { type Embedding, type Host, hasScriptBeside, hosts } from "./snippets.ts";
import { StartingPoint } from "./starting_point.ts";

const longestTitle = 120;

// A height suits a course page, and so is kept from one figure to the next.
let typedHeight = "";

class EmbedDialog {
  readonly #start: StartingPoint;
  readonly #options: FigureOptions;
  readonly #preview: Preview;
  readonly #hosting = new Hosting();
  readonly #figureHosting = new Hosting("figure");
  readonly #saveScript = button("Download embed.js", () =>
    download("embed.js", elementScript, "text/javascript"),
  );
  readonly #host = choice(hosts, "iframe");
  readonly #heightInput = element("input", { type: "number", class: "field", min: 300, max: 2000, step: 10 });
  readonly #heightField = labelled("Height in pixels", this.#heightInput);
  readonly #snippet = forCopying(element("textarea", { rows: 2 }));
  readonly #advice = hint();
  readonly #size = hint();
  readonly #warning = live(element("p", { class: "share-note" }));
  readonly #id = Math.random().toString(36).slice(2, 8);
  readonly #showsScene: boolean;
  #askedHeight: number | undefined;

  constructor({ lab, showsScene }: App) {
    this.#showsScene = showsScene;
    this.#start = new StartingPoint(lab, showsScene);
    this.#options = new FigureOptions(lab);
    this.#preview = new Preview(this.#figure, {
      resized: (height) => {
        this.#askedHeight = height;
        this.#describe();
      },
      edited: (link) => (this.#start.takePreview(link) ? this.#start.identity : undefined),
    });
  }

  open(app: App): void {
    if (typedHeight) this.#heightInput.value = typedHeight;
    this.#heightInput.oninput = (): void => {
      typedHeight = this.#heightInput.value;
    };
    this.#describe();
    const dialog = openDialog("Embed", this.#layOut());
    dialog.classList.add("share", "embed");
    dialog.addEventListener("close", () => {
      this.#preview.close();
      this.#start.close();
    });
    const { moment } = this.#start;
    moment.tableField.addEventListener("input", () => this.#options.suitRows(moment.isTicked));
    dialog.addEventListener("input", () => {
      this.#options.remember();
      this.#update();
    });
    moment.addEventListener("change", () => this.#update());
    followBehind(dialog, app, () => moment.catchUp());
  }

  #update(): void {
    try {
      this.#describe();
      if (!this.#start.moment.isPacking) void this.#preview.show(this.#figure);
    } catch (error) {
      tell(messageOf(error));
    }
  }

  #layOut(): HTMLElement {
    const shape = element(
      "div",
      { class: "stack embed-shape" },
      row(this.#start.startField, this.#heightField),
      ...this.#start.fields,
      row(...this.#options.lookFields),
      this.#options.captionField,
      ...this.#options.elements,
    );
    const destination = element(
      "div",
      { class: "stack" },
      labelled("Paste into", this.#host),
      this.#hosting.field,
      this.#figureHosting.field,
    );
    const { moment } = this.#start;
    const actions = row(
      moment.taking(copyButton("Copy snippet", () => this.#snippet.value, true)),
      moment.taking(button("Download this figure", () => downloadFigure(this.#fileName, this.#fragment))),
      this.#saveScript,
      this.#advice,
    );
    const result = element("div", { class: "stack" }, labelled("Snippet", this.#snippet), actions);
    const takeAway = element("div", { class: "embed-take-away" }, destination, result, this.#warning);
    const preview = element("div", { class: "embed-preview" }, this.#size, this.#preview.box);
    return element("div", { class: "embed-layout" }, shape, preview, takeAway);
  }

  get #fileName(): string {
    return figureFileName(this.#start.source, this.#showsScene);
  }

  get #chosenHost(): Host {
    return hosts[this.#host.selectedIndex] as Host;
  }

  get #usualHeight(): number {
    const { heights } = this.#chosenHost;
    const height = heights[this.#start.hasText ? "lesson" : "figure"];
    return Math.min(heights.most, 10 * Math.round((height * this.#options.scale) / 10));
  }

  get #height(): number {
    const { setsHeight } = this.#chosenHost;
    const { min, max, valueAsNumber } = this.#heightInput;
    const typed = Math.round(Math.min(Math.max(valueAsNumber, Number(min)), Number(max)));
    return (
      (setsHeight === "figure" ? this.#askedHeight : setsHeight === "author" && typed) || this.#usualHeight
    );
  }

  get #fitsFrame(): boolean {
    return this.#chosenHost.setsHeight !== "figure";
  }

  get #fragment(): string {
    return withPairs(this.#start.fragment, this.#options.pairsFor(this.#start, this.#fitsFrame));
  }

  get #figure(): Figure {
    const shape = Object.fromEntries(this.#options.shapeFor(this.#start, this.#fitsFrame));
    return { fragment: this.#fragment, start: this.#start.identity, shape };
  }

  #addressFor(fragment: string): string | undefined {
    if (!fitsInLink(fragment)) return this.#figureHosting.given;
    return this.#hosting.given ?? (this.#hosting.whyPrivate ? undefined : pageAddress());
  }

  /** Where no other address will do, the snippet names the downloaded figure, beside the course page. */
  #embedding(fragment: string): Embedding {
    const fits = fitsInLink(fragment);
    const scene = openSceneOf(this.#start.source);
    const plainTitle = this.#showsScene ? `Neuron Lab: ${scene?.title}` : "Neuron Lab";
    return {
      address: this.#addressFor(fragment) ?? this.#fileName,
      fragment: fits ? fragment : "",
      title: [...this.#options.caption].slice(0, longestTitle).join("") || plainTitle,
      plainTitle,
      height: this.#height,
      id: this.#id,
    };
  }

  #warningFor(fragment: string): string {
    const remedy =
      this.#chosenHost.placing ??
      "Download this figure. Keep it in the same folder as your page, or upload it and give its address above.";
    if (!this.#start.hasText && !this.#options.showsPanels)
      return "No panel is ticked, so the figure has nothing to show.";
    if (!fitsInLink(fragment)) return `This moment is too large for a link. ${remedy}`;
    return this.#addressFor(fragment) ? "" : `${this.#hosting.whyPrivate} ${remedy}`;
  }

  /** Brings the snippet, and all that is said of it, up to date. */
  #describe(): void {
    const fragment = this.#fragment;
    const host = this.#chosenHost;
    this.#options.offerPanels(!this.#start.hasText);
    this.#heightField.hidden = host.setsHeight !== "author";
    // It shows until another is typed.
    this.#heightInput.defaultValue = `${this.#usualHeight}`;
    this.#preview.iframe.height = `${this.#height}`;
    const embedding = this.#embedding(fragment);
    this.#hosting.field.hidden = !fitsInLink(fragment);
    this.#figureHosting.field.hidden = fitsInLink(fragment);
    const needsScript = host.key === "element" && !hasScriptBeside(embedding);
    this.#saveScript.hidden = !needsScript;
    const scriptAdvice = needsScript ? "Download embed.js, and keep it in the same folder as your page." : "";
    setText(this.#warning, `${this.#warningFor(fragment)} ${scriptAdvice}`.trim());
    const height = grouped(this.#height);
    setText(this.#size, `Preview, ${height} pixels tall. What you change in it goes into the snippet.`);
    setText(this.#advice, host.advice);
    const snippet = this.#start.moment.isPacking ? "" : host.snippet(embedding);
    if (this.#snippet.value !== snippet) this.#snippet.value = snippet;
  }
}

export function openEmbedDialog(app: App): void {
  new EmbedDialog(app).open(app);
}
