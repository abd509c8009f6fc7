// The Embed dialog: shape a figure, see it, and take it away as a snippet or as one file.
import type { Lab } from "../../../engine/lab/lab.ts";
import { withPairs } from "../../../engine/link/link.ts";
import type { App } from "../../app/app.ts";
import { button, choice, element, hint, labelled, openDialog, row, setText } from "../../dom/dom.ts";
import { messageOf } from "../../dom/notice.ts";
import { pageAddress } from "../../dom/page_copy.ts";
import { copyButton, tell } from "../../dom/save.ts";
import { mostEmbeddedRoom } from "../../stage/stage.ts";
import { forCopying } from "../parts/fields.ts";
import { downloadFigure, figureFileName } from "../parts/files.ts";
import { Hosting } from "../parts/hosting.ts";
import { fitsInLink, MomentChoice } from "../parts/moments.ts";
import { FigureOptions } from "./figure_options.ts";
import { Preview } from "./preview.ts";
import { type Embedding, type Host, hosts } from "./snippets.ts";

const longestTitle = 120;
const starts = [
  { key: "setup", label: "The set-up" },
  { key: "moment", label: "This moment" },
];

/** Whether the set-up alone would lose something: training or drawing. */
function differsFromSetup(lab: Lab): boolean {
  const fresh = new lab.module.Workspace(false);
  const refused = fresh.open("", lab.native.settings(), new Uint8Array());
  const [before, now] = [fresh.moment(false), lab.native.moment(false)];
  fresh.delete();
  return refused !== undefined || before.length !== now.length || now.some((byte, at) => byte !== before[at]);
}

class EmbedDialog {
  readonly #lab: Lab;
  readonly #options: FigureOptions;
  readonly #moment: MomentChoice;
  readonly #start: HTMLSelectElement;
  readonly #preview: Preview;
  readonly #hosting = new Hosting();
  readonly #host = choice(hosts, "iframe");
  readonly #snippet = forCopying(element("textarea", { rows: 2 }));
  readonly #advice = hint();
  readonly #size = hint();
  readonly #tableAdvice = hint();
  readonly #warning = element("p", { class: "share-note", role: "status" });
  readonly #id = Math.random().toString(36).slice(2, 8);
  #height = mostEmbeddedRoom;

  constructor(lab: Lab) {
    this.#lab = lab;
    this.#options = new FigureOptions(lab);
    this.#moment = new MomentChoice(lab);
    // A set-up that names a table means nothing to a reader who does not have it.
    this.#start = lab.native.usesTable()
      ? choice(starts.slice(1), "moment")
      : choice(starts, differsFromSetup(lab) ? "moment" : "setup");
    this.#preview = new Preview(this.#fragment, (height) => {
      this.#height = height;
      this.#update();
    });
  }

  open(): void {
    this.#update();
    const dialog = openDialog("Embed", this.#layOut());
    dialog.classList.add("share", "embed");
    dialog.addEventListener("close", () => this.#preview.close());
    dialog.addEventListener("input", () => {
      try {
        this.#options.remember();
        this.#update();
      } catch (error) {
        tell(messageOf(error));
      }
    });
  }

  #layOut(): HTMLElement {
    const shape = element(
      "div",
      { class: "stack embed-shape" },
      row(labelled("Start from", this.#start), this.#options.themeField),
      this.#moment.tableField,
      this.#tableAdvice,
      this.#options.captionField,
      ...this.#options.elements,
    );
    const destination = element(
      "div",
      { class: "stack" },
      labelled("Paste into", this.#host),
      this.#hosting.field,
    );
    const actions = row(
      copyButton("Copy snippet", () => this.#snippet.value, true),
      button("Download this figure", () => downloadFigure(this.#lab, this.#fragment)),
      this.#advice,
    );
    const result = element("div", { class: "stack" }, labelled("Snippet", this.#snippet), actions);
    const takeAway = element("div", { class: "embed-take-away" }, destination, result, this.#warning);
    const view = element(
      "div",
      { class: "embed-window", role: "group", "aria-label": "Preview", tabindex: 0 },
      this.#preview.iframe,
    );
    const preview = element("div", { class: "embed-preview" }, this.#size, view);
    return element("div", { class: "embed-layout" }, shape, preview, takeAway);
  }

  get #fragment(): string {
    const link = this.#start.value === "moment" ? this.#moment.fragment : this.#lab.setupLink();
    return withPairs(link, this.#options.pairs);
  }

  /** Where no other address will do, the snippet names the downloaded figure, beside the course page. */
  #embedding(fragment: string): Embedding {
    const fits = fitsInLink(fragment);
    const scene = this.#lab.module.scenes().find(({ key }) => key === this.#lab.native.sceneKey());
    const plainTitle = `Neuron Lab: ${scene?.title}`;
    return {
      address:
        this.#hosting.given ?? (fits && !this.#hosting.isLocal ? pageAddress() : figureFileName(this.#lab)),
      fragment: fits ? fragment : "",
      title: [...this.#options.caption].slice(0, longestTitle).join("") || plainTitle,
      plainTitle,
      height: this.#height,
      id: this.#id,
    };
  }

  #warningFor(fragment: string): string {
    const remedy =
      "Download this figure, and keep it beside your page or upload it and give its address above.";
    if (!fitsInLink(fragment)) return `This moment is too large for a link. ${remedy}`;
    const isReachable = !this.#hosting.isLocal || this.#hosting.given;
    return isReachable ? "" : `Other people cannot open this copy, as it is on your computer. ${remedy}`;
  }

  #update(): void {
    const fragment = this.#fragment;
    const host = hosts[this.#host.selectedIndex] as Host;
    setText(this.#tableAdvice, this.#moment.tableAdvice);
    setText(this.#warning, this.#warningFor(fragment));
    setText(this.#size, `Preview, ${this.#height.toLocaleString("en-GB")} pixels tall`);
    setText(this.#advice, host.advice);
    const snippet = host.snippet(this.#embedding(fragment));
    if (this.#snippet.value !== snippet) this.#snippet.value = snippet;
    this.#preview.show(fragment);
  }
}

export function openEmbedDialog({ lab }: App): void {
  new EmbedDialog(lab).open();
}
