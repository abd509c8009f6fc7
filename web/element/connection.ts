// The host's end of a figure in an iframe: for <neuron-lab>, and for the Embed dialog's preview.
// Make it before the iframe loads.
import { addressFor, type FigureMessage, heightIn, isFigureMessage } from "./messages.ts";

// A figure answers as soon as its script has run, so silence means that the iframe holds something else.
const patienceMs = 20_000;

export interface Listener {
  resized(height: number): void;
  heard(type: "ready" | "change" | "answer" | "error", detail?: unknown): void;
}

interface Call {
  method: string;
  values: unknown[];
  resolve(value: unknown): void;
  reject(error: unknown): void;
}

export class Connection {
  readonly #iframe: HTMLIFrameElement;
  readonly #listener: Listener;
  readonly #closing = new AbortController();
  readonly #calls = new Map<number, Call>();
  #lastId = 0;
  #origin = "";
  #ready = false;
  #failure: Error | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(iframe: HTMLIFrameElement, menu: boolean, listener: Listener) {
    this.#iframe = iframe;
    this.#listener = listener;
    const { signal } = this.#closing;
    iframe.addEventListener("load", () => this.#greet(menu), { signal });
    addEventListener("message", (event) => this.#receive(event), { signal });
  }

  /** Calls wait until the figure is ready, and then run in the order they were made. */
  call(method: string, values: unknown[]): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      const call = { method, values: structuredClone(values), resolve, reject };
      this.#calls.set(++this.#lastId, call);
      if (this.#ready) this.#send(call, this.#lastId);
    });
  }

  close(): void {
    this.#closing.abort();
    this.#fail("This figure has been closed.");
  }

  #send({ method, values }: Call, id: number): void {
    this.#iframe.contentWindow?.postMessage(
      { neuronLab: "call", id, method, values },
      addressFor(this.#origin),
    );
  }

  #greet(menu: boolean): void {
    const { src, srcdoc, contentWindow } = this.#iframe;
    if (!src && !srcdoc) return;
    if (this.#ready) this.#fail("This figure was reloaded.");
    contentWindow?.postMessage({ neuronLab: "hello", menu }, "*");
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#handle({ neuronLab: "failed", message: `Neuron Lab was not found at ${src.split("#")[0]}.` });
    }, patienceMs);
  }

  #fail(message: string): void {
    clearTimeout(this.#timer);
    this.#ready = false;
    this.#failure = new Error(message);
    for (const call of this.#calls.values()) call.reject(this.#failure);
    this.#calls.clear();
  }

  #receive({ source, origin, data }: MessageEvent): void {
    const { src, contentWindow } = this.#iframe;
    const expected = src ? new URL(src).origin : location.origin;
    if (!source || source !== contentWindow || ![expected, "*"].includes(addressFor(origin))) return;
    const height = heightIn(data);
    if (height) this.#listener.resized(height);
    if (!isFigureMessage(data)) return;
    this.#origin = origin;
    clearTimeout(this.#timer);
    this.#handle(data);
  }

  #handle(message: FigureMessage): void {
    if (message.neuronLab === "loading") {
      this.#failure = undefined;
    } else if (message.neuronLab === "failed") {
      this.#fail(message.message);
      this.#listener.heard("error", message.message);
    } else if ("id" in message) {
      const call = this.#calls.get(message.id);
      this.#calls.delete(message.id);
      if (message.neuronLab === "result") call?.resolve(message.value);
      else call?.reject(new Error(message.message));
    } else if ("detail" in message) {
      this.#listener.heard(message.neuronLab, message.detail);
    } else if (message.neuronLab === "ready" && !this.#ready) {
      this.#ready = true;
      for (const [id, call] of this.#calls) this.#send(call, id);
      this.#listener.heard("ready");
    }
  }
}
