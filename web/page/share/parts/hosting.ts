// Where other people can open this page: here, or at an address that the user gives.
import { element, hint, labelled, setAttribute, setText } from "../../dom/dom.ts";
import { pageAddress } from "../../dom/page_copy.ts";
import { lasting } from "../../storage/storage.ts";

const storageKey = "hosted at";

function isLocal(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return (
    !protocol.startsWith("http") || /(^|\.)localhost$|^127(\.\d+){3}$|^0\.0\.0\.0$|^\[::1?\]$/.test(hostname)
  );
}

function webAddressIn(text: string): string | undefined {
  if (!/^https?:\/\//i.test(text)) return undefined;
  try {
    return new URL(text).href.split("#")[0];
  } catch {
    return undefined;
  }
}

export class Hosting {
  /** Whether this copy of the page is on the user's own computer. */
  readonly isLocal = isLocal(pageAddress());
  readonly field: HTMLElement;
  readonly #input = element("input", {
    type: "url",
    class: "field",
    placeholder: this.isLocal ? "https://example.edu/neuron-lab.html" : pageAddress(),
    autocomplete: "off",
    "aria-describedby": "hosting-problem",
    oninput: () => this.#check(),
  });
  readonly #problem = Object.assign(hint(), { id: "hosting-problem", role: "status" });

  constructor() {
    // A public page may share its storage with other sites on its host, whose address this is not.
    if (this.isLocal) this.#input.value = lasting.read(storageKey) ?? "";
    this.field = element("div", {}, labelled("Hosted at", this.#input), this.#problem);
  }

  /** The address that the user gave, if it is one. */
  get given(): string | undefined {
    return webAddressIn(this.#input.value.trim());
  }

  #check(): void {
    const invalid = this.#input.value.trim() !== "" && !this.given;
    setAttribute(this.#input, "aria-invalid", invalid ? "true" : undefined);
    setText(this.#problem, invalid ? "Give a whole address, starting with https://." : "");
    if (this.isLocal) lasting.write(storageKey, this.given);
  }
}
