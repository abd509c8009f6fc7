// The GL context. A browser keeps only 8 or 16 of them for a whole page, so a figure takes one when
// it is first seen, and gives it up when out of sight. The lab's state does not live in it.
// Meanwhile a still stands in, so that the figure prints. One that has none borrows a context to take it.
import type { App } from "../app/app.ts";
import { reportFault } from "../app/faults.ts";
import { element, inIframe, part } from "../dom/dom.ts";
import { isSeen, presence } from "./presence.ts";
import { untilReadable } from "./scores.ts";

const releaseAfterMs = 2000;

class Graphics {
  readonly #app: App;
  #state: "not made" | "held" | "lost" | "unavailable" = "not made";
  // Taken in advance, as a lost context gives out no extensions.
  #loser: WEBGL_lose_context | null | undefined;
  #releasing = false;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stageInView = true;
  #still: { picture: HTMLCanvasElement; revision: number } | undefined;

  constructor(app: App) {
    this.#app = app;
    const { canvas } = app.stage;
    canvas.addEventListener("webglcontextlost", (event) => this.#lost(event));
    canvas.addEventListener("webglcontextrestored", () => this.#attach());
    presence.addEventListener("change", () => this.#followPresence());
    app.addEventListener("change", () => {
      if (this.#still?.revision !== app.lab.native.revision()) this.#dropStill();
      if (!isSeen() && this.#state !== "held") this.#followPresence();
    });
    // A canvas that GL has drawn prints black.
    addEventListener("beforeprint", () => (this.#state === "held" ? this.#takeStill() : this.#borrow()));
    addEventListener("afterprint", () => this.#state === "held" && !this.#releasing && this.#dropStill());
    // The browser takes the context of a figure in view if too many are; using the figure wins it back.
    for (const type of ["pointerenter", "focusin"])
      part("#stage").addEventListener(type, () => this.#claim());
    new IntersectionObserver((entries) => {
      this.#stageInView = entries.at(-1)?.isIntersecting ?? false;
      this.#updateStage();
    }).observe(part("#stage"));
    this.#followPresence();
  }

  #followPresence(): void {
    clearTimeout(this.#timer);
    if (isSeen()) this.#claim();
    else if (this.#state === "held") this.#timer = setTimeout(() => this.#release(), releaseAfterMs);
    else if (inIframe && !this.#still)
      this.#timer = setTimeout(() => untilReadable(this.#app).then(() => this.#borrow()), releaseAfterMs);
    this.#updateStage();
  }

  #borrow(): void {
    if (!this.#still) this.#claim();
  }

  #claim(): void {
    if (this.#state === "not made") this.#attach();
    else if (this.#state === "lost") this.#loser?.restoreContext();
  }

  #attach(): void {
    this.#dropStill();
    this.#state = this.#app.page.attachGraphics() ? "held" : "unavailable";
    if (this.#state === "unavailable") {
      reportFault("This browser cannot give Neuron Lab the WebGL 2 that it draws with.");
      return;
    }
    const { stage } = this.#app;
    const gl = stage.canvas.getContext("webgl2") as WebGL2RenderingContext;
    this.#loser ??= gl.getExtension("WEBGL_lose_context");
    stage.mostCanvasPixels = Math.min(
      stage.mostCanvasPixels,
      gl.getParameter(gl.MAX_RENDERBUFFER_SIZE) ?? Infinity,
    );
    if (isSeen()) this.#followPresence();
    else this.#release();
  }

  #release(): void {
    if (!this.#loser || this.#state !== "held" || this.#releasing) return;
    this.#releasing = true;
    if (inIframe) this.#takeStill();
    this.#loser.loseContext();
  }

  #takeStill(): void {
    const { stage, lab } = this.#app;
    this.#dropStill();
    // The first frame finds its height, and the second gives the canvas that.
    stage.layOut();
    stage.layOut();
    // GL holds a frame only in the task that drew it.
    stage.drawWith({ pointer: null, reducedMotion: true, isStill: true });
    const { width, height, style } = stage.canvas;
    const picture = element("canvas", { width, height });
    picture.style.cssText = `${style.cssText};visibility:visible`;
    picture.getContext("2d")?.drawImage(stage.canvas, 0, 0);
    stage.canvas.after(picture);
    this.#still = { picture, revision: lab.native.revision() };
  }

  #dropStill(): void {
    this.#still?.picture.remove();
    this.#still = undefined;
  }

  #lost(event: Event): void {
    // Without this the browser never gives the context back.
    event.preventDefault();
    this.#app.page.detachGraphics();
    this.#state = "lost";
    this.#updateStage();
    // It came back into sight as it let go. A context cannot be restored until this event is over.
    if (this.#releasing && isSeen()) setTimeout(() => this.#claim());
    this.#releasing = false;
    if (!isSeen()) this.#followPresence();
  }

  #updateStage(): void {
    const held = this.#state === "held" && !this.#releasing;
    // Some browsers paint a lost context as a broken image.
    part("#canvas-holder").style.visibility = held ? "" : "hidden";
    this.#app.stage.active = held && isSeen() && this.#stageInView;
  }
}

export function manageGraphics(app: App): void {
  new Graphics(app);
}
