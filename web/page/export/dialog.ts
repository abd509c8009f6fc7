// The Export dialog: the open scene as code, data and pictures.
import { writeSheet } from "../../engine/table/csv.ts";
import type { App } from "../app/app.ts";
import { followBehind } from "../app/behind_dialog.ts";
import { button, choiceField, element, hint, openDialog, pickButton, row } from "../dom/dom.ts";
import { inSlices, ProgressLine, type Watcher } from "../dom/long_work.ts";
import { messageOf } from "../dom/notice.ts";
import { copyButton, download, tell } from "../dom/save.ts";
import { addOffer } from "../menu/header.ts";
import { clipType, isRecording, recordClip } from "./clip.ts";
import { type Picture, picturesOn, pngOf } from "./picture.ts";
import { offerAlone, weightsIn } from "./weights_file.ts";

// Laying out a longer script would freeze the page. All of it is still copied and saved.
const mostShownCharacters = 100_000;
const blobLength = 1 << 20;

function fileName(app: App, what: string): string {
  const name = `${app.lab.native.sceneKey()} ${what}`.toLowerCase();
  return (name.match(/[\p{L}\p{N}]+/gu) ?? []).join("_").slice(0, 60);
}

/** A failure is told in the dialog. */
function attempted<Values extends unknown[]>(
  action: (...values: Values) => unknown,
): (...values: Values) => void {
  return async (...values) => {
    try {
      await action(...values);
    } catch (error) {
      tell(messageOf(error));
    }
  };
}

function section(title: string, advice: string, ...content: Node[]): HTMLElement {
  const heading = element("div", {}, element("h3", {}, title), hint(advice));
  return element("div", { class: "stack export-part" }, heading, ...content);
}

function pythonSection(app: App): { element: HTMLElement; update(): void } | undefined {
  const scripts = app.lab.scripts();
  if (!scripts[0]) return undefined;
  let script = scripts[0];
  const box = element("textarea", {
    class: "field code",
    rows: 9,
    readonly: true,
    wrap: "off",
    "aria-label": "Python script",
  });
  const show = (name: string, among = app.lab.scripts()): string => {
    script = among.find((each) => each.name === name) ?? script;
    const cut =
      script.code.length > mostShownCharacters ? "\n\n# Copy or save the script to get the rest." : "";
    box.value = script.code.slice(0, mostShownCharacters) + cut;
    return script.code;
  };
  show(script.name, scripts);
  // Training goes on behind the dialog during a job or a recording.
  const current = (): string => show(script.name);
  const versions = scripts.map(({ name }) => [name, name] as const);
  const save = (): void =>
    download(`${fileName(app, script.name.replace(/\.py$/, ""))}.py`, current(), "text/x-python");
  const python = section(
    "Show as Python",
    "A script with the current weights, which predicts what the screen shows.",
    box,
    row(
      ...(scripts.length > 1 ? [choiceField("Version", versions, script.name, show)] : []),
      copyButton("Copy script", current),
      button("Save script", save),
    ),
  );
  return { element: python, update: current };
}

function weightsSection(app: App): HTMLElement | undefined {
  if (app.lab.weights() === null) return undefined;
  const json = (): string => `${JSON.stringify(app.lab.weights(), null, 2)}\n`;
  const load = async (file: File): Promise<void> => {
    const weights = await weightsIn(file);
    try {
      app.update(() => app.lab.setWeights(weights));
    } catch (error) {
      return tell(messageOf(error), ...offerAlone(app, file.name, weights));
    }
    tell(`Loaded the weights from ${file.name}.`);
  };
  return section(
    "Weights",
    "As JSON, in the data’s own units.",
    row(
      button("Save weights", () => download(`${fileName(app, "weights")}.json`, json(), "application/json")),
      ...pickButton("Load weights", ".json,application/json", attempted(load)),
    ),
  );
}

/** The pieces go to the browser as they are made, so the page never holds the whole text. */
async function saveSheet(app: App, name: string, watcher: Watcher): Promise<void> {
  const { lab } = app;
  const pieces: Blob[] = [];
  let unsent = "";
  const write = (piece: string): void => {
    unsent += piece;
    if (unsent.length < blobLength) return;
    pieces.push(new Blob([unsent]));
    unsent = "";
  };
  // A host page, or weights that are loaded meanwhile, would leave a table of two moments.
  const edited = new AbortController();
  const refuse = (): void =>
    edited.abort(new Error("The lab changed while its table was being saved. Save it again."));
  app.addEventListener("change", refuse, { signal: watcher.signal });
  watcher.signal.addEventListener("abort", () => edited.abort());
  const { signal } = edited;
  await inSlices(`Saving ${name}`, writeSheet(lab.module, lab.native, name, write), { ...watcher, signal });
  download(`${fileName(app, name)}.csv`, new Blob([...pieces, unsent], { type: "text/csv" }));
}

function sheetsSection(app: App): HTMLElement | undefined {
  const progress = new ProgressLine();
  const buttons = app.lab.sheets().map((name) => {
    const save = button(`Save ${name}`, async () => {
      if (save.ariaDisabled) return;
      save.ariaDisabled = "true";
      await progress.run((watcher) => saveSheet(app, name, watcher));
      save.ariaDisabled = null;
    });
    return save;
  });
  if (buttons.length === 0) return undefined;
  return section("Tables", "As CSV, for a spreadsheet.", row(...buttons), progress.element);
}

function picturesSection(app: App, close: () => void): HTMLElement {
  let chosen = "";
  // Looked up at each use, as a picture moves when the window or the text above it changes.
  const picture = (): Picture | undefined => picturesOn(app.stage).find(({ id }) => id === chosen);
  const name = (): string => fileName(app, picture()?.label ?? "");
  const options = [
    ["", "Everything"] as const,
    ...picturesOn(app.stage).map(({ id, label }) => [id, label] as const),
  ];
  const savePng = async (): Promise<void> =>
    download(`${name()}.png`, await pngOf(app.stage, picture()?.rect));
  const type = clipType();
  const record = (): void => {
    if (!type) throw new Error("This browser cannot record a video.");
    if (isRecording()) throw new Error("A clip is already being recorded.");
    close();
    recordClip(app, name(), type, picture()?.rect);
  };
  return section(
    "Pictures",
    "A PNG is sharp enough for a slide. A clip records the run until you stop it, for up to two minutes.",
    row(
      choiceField("Picture", options, chosen, (id) => {
        chosen = id;
      }),
      button("Save PNG", attempted(savePng)),
      button("Record a clip", attempted(record)),
    ),
  );
}

function openExport(app: App): void {
  // What is exported is then one moment, and the one on the screen.
  if (!isRecording()) app.update(() => app.page.pause());
  const python = pythonSection(app);
  const files = [weightsSection(app), sheetsSection(app)].filter((each) => each !== undefined);
  const dialog = openDialog(
    "Export",
    ...(python ? [python.element] : []),
    ...(files.length > 0 ? [element("div", { class: "export-files" }, ...files)] : []),
    picturesSection(app, () => dialog.close()),
  );
  followBehind(dialog, app, () => python?.update());
}

export function offerExports(app: App): void {
  addOffer(
    app,
    "Export",
    "M8 2.5v8M4.75 7.5 8 10.75l3.25-3.25M3 13.5h10",
    () => app.attempt(() => openExport(app)),
    () => (app.showsScene ? undefined : "This page has no scene to export."),
  );
}
