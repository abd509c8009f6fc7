// The figure's end of an iframe: it asks for its height, answers its host page's calls, and passes events on.
import {
  addressFor,
  type FigureMessage,
  type HostMessage,
  isHostMessage,
  resizeSubject,
} from "../../element/messages.ts";
import { Lab, momentPairs } from "../../engine/lab/lab.ts";
import type { App } from "../app/app.ts";
import { part } from "../dom/dom.ts";
import { clearNotice, messageOf } from "../dom/notice.ts";
import { prepareToRead, untilReadable } from "./scores.ts";

const changeIntervalMs = 250;
const onlyLook = new Set([
  "read",
  "predict",
  "describe",
  "link",
  "setupLink",
  "weights",
  "scripts",
  "sheets",
  "csv",
  "jobs",
  "timeline",
  "markHandIn",
]);

function listen(receive: (message: HostMessage, origin: string) => void): void {
  addEventListener("message", ({ source, origin, data }) => {
    if (source === parent && isHostMessage(data)) receive(data, origin);
  });
}

/** Resolves when a host page says that it means to drive this figure. */
export const greeting = new Promise<void>((resolve) => listen(() => resolve()));

function askForHeight(): void {
  if (document.documentElement.classList.contains("fitted")) return;
  const height = Math.ceil(document.body.getBoundingClientRect().height);
  if (height > 0) parent.postMessage({ subject: resizeSubject, height }, "*");
}

function perform(app: App, method: string, values: unknown[]): unknown {
  if (method === "playing") return app.page.playing();
  // For Embed's preview, as packing a large table here would hold up the page.
  if (method === "parsedLink") return { pairs: momentPairs(app.lab), moment: app.lab.native.moment(true) };
  if (method === "play" || method === "pause") return app.update(() => app.page[method]());
  const action = Object.getOwnPropertyDescriptor(Lab.prototype, method)?.value;
  // In a page, only the reader runs a listing.
  if (typeof action !== "function" || ["constructor", "close", "runListing"].includes(method)) {
    throw new Error(`“${method}” is not a method of a figure.`);
  }
  const run = (): unknown => Reflect.apply(Reflect.get(app.lab, method), app.lab, values);
  if (onlyLook.has(method)) return run();
  const result = app.update(run);
  if (method === "open") clearNotice();
  return result;
}

/** Reports each change once, however it was made, and a few times a second while playing. */
function reportChanges(app: App, post: (message: FigureMessage) => void): void {
  const { lab, page } = app;
  const version = (): string => `${lab.native.revision()} ${page.playing()}`;
  // A host that answers a change by setting the same values must not start an endless exchange.
  const summary = (reading: unknown): string => JSON.stringify([reading, lab.setupLink(), page.playing()]);
  let checked = version();
  let reported = prepareToRead(lab) ? summary(lab.read()) : "";
  let dueAt = 0;
  const report = (): void => {
    if (version() === checked) return;
    dueAt = performance.now() + changeIntervalMs;
    if (!prepareToRead(lab)) return;
    checked = version();
    const detail = lab.read();
    const before = reported;
    reported = summary(detail);
    if (reported !== before) post({ neuronLab: "change", detail });
  };
  app.addEventListener("change", report);
  app.stage.addEventListener("frame", () => {
    if (!page.playing() || performance.now() >= dueAt) report();
  });
}

/** Until the figure starts it has no controls, so it gives Tab something to land on and scroll to. */
function holdPlace(starting: Promise<App>): void {
  const stage = part("#stage");
  Object.assign(stage, { tabIndex: 0, role: "group", ariaLabel: "Neuron Lab figure" });
  const release = (): void => {
    for (const name of ["tabindex", "role", "aria-label"]) stage.removeAttribute(name);
  };
  starting.then(() => {
    if (document.activeElement === stage) stage.addEventListener("blur", release, { once: true });
    else release();
  }, release);
}

function fitIframe(app: App): void {
  app.stage.layOut();
  new ResizeObserver(askForHeight).observe(document.body);
}

export function serveHost(starting: Promise<App>): void {
  document.documentElement.classList.add("embedded");
  holdPlace(starting);
  starting.then(fitIframe, askForHeight);

  let host: string | undefined;
  const post = (message: FigureMessage): void => parent.postMessage(message, addressFor(host ?? ""));

  function welcome(app: App, menu: boolean): void {
    app.update(() => Object.assign(app, { menuAllowed: menu }));
    app.stage.layOut();
    askForHeight();
    reportChanges(app, post);
    app.addEventListener("answer", (event) =>
      post({ neuronLab: "answer", detail: (event as CustomEvent).detail }),
    );
    post({ neuronLab: "ready" });
  }

  // Calls are made in the order that they came, although a reading may have to wait.
  let turn: Promise<App> = starting;
  listen(async (message, origin) => {
    if (message.neuronLab === "hello") {
      if (host !== undefined) return;
      host = origin;
      post({ neuronLab: "loading" });
      starting.then(
        (app) => welcome(app, message.menu),
        (error) => post({ neuronLab: "failed", message: messageOf(error) }),
      );
    } else if (origin === host) {
      const { id, method, values } = message;
      if (method === "read") turn = turn.then((app) => untilReadable(app).then(() => app));
      try {
        post({ neuronLab: "result", id, value: await perform(await turn, method, values) });
      } catch (error) {
        post({ neuronLab: "refused", id, message: messageOf(error) });
      }
    }
  });
}
