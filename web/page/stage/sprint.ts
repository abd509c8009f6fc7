// Flat-out training, in short slices between frames. Tied to frames, it would wait whenever drawing did.
import type { NativePage } from "./native_page.ts";

// The player trains for about two thirds of the time that it is told has passed.
const sliceSeconds = 0.006;

export class Sprint {
  // Unlike a timer, a message has no least delay, and input and frames still come between two of them.
  readonly #channel = new MessageChannel();
  #running = false;

  constructor(page: NativePage, allowed: () => boolean) {
    this.#channel.port1.onmessage = (): void => {
      this.#running = false;
      if (!allowed() || !page.flatOut()) return;
      page.advance(sliceSeconds);
      this.start();
    };
  }

  /** It stops by itself when play does, or is no longer allowed. */
  start(): void {
    if (!this.#running) this.#channel.port2.postMessage(null);
    this.#running = true;
  }
}
