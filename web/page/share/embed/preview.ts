// The figure as a reader will get it. The page's content policy lets no iframe load an address, but
// allows one whose document is given as text, and which runs this same script.
import { Connection } from "../../../element/connection.ts";
import { holdsMoment, type Link } from "../../../engine/link/link.ts";
import { element } from "../../dom/dom.ts";
import { messageOf } from "../../dom/notice.ts";
import { pageOpeningOn } from "../../dom/page_copy.ts";
import { tell } from "../../dom/save.ts";
import { previewName } from "../../storage/storage.ts";

const leastShrink = 0.55;

export interface Figure {
  fragment: string;
  /** The same for figures that differ only in their shape. Unset after a change that was not kept. */
  start: string | undefined;
  shape: Record<string, string>;
}

export interface PreviewListener {
  resized(height: number): void;
  /** The user has changed the figure to this moment. Returns the start that now stands for it, if it is kept. */
  edited(link: Link): string | undefined;
}

function isSame(one: Figure, other: Figure): boolean {
  return one.start === other.start && JSON.stringify(one.shape) === JSON.stringify(other.shape);
}

/** Opening a large table again at each key would hold up the page. Autoplay acts only as a link opens. */
function canReshape(from: Figure, to: Figure): boolean {
  return from.start === to.start && from.shape.autoplay === to.shape.autoplay && holdsMoment(to.fragment);
}

export class Preview {
  readonly iframe = element("iframe", { title: "Preview of the figure", name: previewName });
  /** Holds the iframe, and shrinks it to be seen whole if that leaves it readable. */
  readonly box = element(
    "div",
    { class: "embed-window", role: "group", "aria-label": "Preview", tabindex: 0 },
    this.iframe,
  );
  readonly #sizes = new ResizeObserver(() => this.#shrinkToFit());
  readonly #connection: Connection;
  readonly #listener: PreviewListener;
  #shown: Figure;
  #wanted: Figure;
  #setup: unknown;
  #opens = 0;
  #opening = false;

  constructor(figure: Figure, listener: PreviewListener) {
    this.#shown = this.#wanted = figure;
    this.#listener = listener;
    this.#connection = new Connection(this.iframe, true, {
      resized: listener.resized,
      heard: (type, detail) => {
        if (type === "error") tell(`${detail}`);
        if (type === "change") this.#followUser().catch((error) => this.#report(error));
      },
    });
    for (const each of [this.box, this.iframe]) this.#sizes.observe(each);
    this.iframe.onload = (): void =>
      this.iframe.contentDocument?.addEventListener("keydown", ({ key, target }) => {
        if (key === "Escape" && (target as Element).tagName !== "INPUT") this.box.closest("dialog")?.close();
      });
    this.iframe.srcdoc = pageOpeningOn(figure.fragment);
  }

  /** Typing a caption asks faster than a large moment opens, so only the latest request waits. */
  async show(figure: Figure): Promise<void> {
    this.#wanted = figure;
    if (this.#opening) return;
    this.#opening = true;
    // The request may come of an edit here, which is about to be noted as shown.
    await Promise.resolve();
    while (!isSame(this.#shown, this.#wanted)) {
      const { fragment, shape } = this.#wanted;
      const reshapes = canReshape(this.#shown, this.#wanted);
      this.#shown = this.#wanted;
      this.#opens++;
      this.#setup = undefined;
      const call = reshapes
        ? this.#connection.call("set", [shape])
        : this.#connection.call("open", [fragment]);
      await call.catch((error) => this.#report(error));
    }
    this.#opening = false;
  }

  close(): void {
    this.#connection.close();
    this.#sizes.disconnect();
  }

  #shrinkToFit(): void {
    const height = this.iframe.offsetHeight;
    const share = this.box.clientHeight / height;
    const shrinks = share < 1 && share >= leastShrink;
    this.iframe.style.transform = shrinks ? `scale(${share})` : "";
    this.box.style.overflow = shrinks ? "hidden" : "";
  }

  #report(error: unknown): void {
    if (this.iframe.isConnected) tell(messageOf(error));
  }

  /** Training is taken when it pauses. A figure that plays by itself has not been changed. */
  async #followUser(): Promise<void> {
    if (this.#opening || document.activeElement !== this.iframe) return;
    const opens = this.#opens;
    const [playing, setup] = await Promise.all(
      ["playing", "setupLink"].map((name) => this.#connection.call(name, [])),
    );
    const isSameSetup = setup === (this.#setup ?? setup);
    this.#setup = setup;
    if (playing && isSameSetup) return;
    const link = (await this.#connection.call("parsedLink", [])) as Link;
    if (opens !== this.#opens) return;
    this.#shown = this.#wanted = { ...this.#shown, start: this.#listener.edited(link) };
  }
}
