// The figure as a reader will get it. The page's content policy lets no iframe load an address, but
// allows one whose document is given as text, and which runs this same script.
import { Connection } from "../../../element/connection.ts";
import { element } from "../../dom/dom.ts";
import { messageOf } from "../../dom/notice.ts";
import { pageOpeningOn } from "../../dom/page_copy.ts";
import { tell } from "../../dom/save.ts";
import { mostEmbeddedRoom } from "../../stage/stage.ts";

export class Preview {
  readonly iframe = element("iframe", { title: "Preview of the figure", height: mostEmbeddedRoom });
  readonly #connection: Connection;
  #shown: string;
  #wanted: string;
  #opening = false;

  constructor(fragment: string, resized: (height: number) => void) {
    this.#shown = this.#wanted = fragment;
    this.#connection = new Connection(this.iframe, true, {
      resized: (height) => {
        this.iframe.height = `${height}`;
        resized(height);
      },
      heard: (type, detail) => type === "error" && tell(`${detail}`),
    });
    this.iframe.srcdoc = pageOpeningOn(fragment);
  }

  /** Typing a caption asks faster than a large moment opens, so only the latest request waits. */
  async show(fragment: string): Promise<void> {
    this.#wanted = fragment;
    if (this.#opening) return;
    this.#opening = true;
    while (this.#shown !== this.#wanted) {
      this.#shown = this.#wanted;
      await this.#connection.call("open", [this.#shown]).catch((error) => {
        if (this.iframe.isConnected) tell(messageOf(error));
      });
    }
    this.#opening = false;
  }

  close(): void {
    this.#connection.close();
  }
}
