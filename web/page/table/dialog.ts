// The dialog in which a table is brought, looked over and put to use. Nothing in the lab changes until
// the user asks to learn from it.
import { orThrow } from "../../engine/native/native.ts";
import type { TableOptions } from "../../engine/native/types.ts";
import type { SceneForTable } from "../../engine/table/table.ts";
import type { App } from "../app/app.ts";
import {
  button,
  choiceField,
  element,
  hint,
  labelled,
  openDialog,
  part,
  pickButton,
  setText,
} from "../dom/dom.ts";
import { clearNotice, messageOf } from "../dom/notice.ts";
import { Draft, type Understanding, type Watcher } from "./draft.ts";
import { counted, headerSwitch, inputList, labelFields, summaryOf } from "./preview.ts";

const fileTypes = ".csv,.tsv,.txt,.tab,.data,.dat,text/csv,text/plain,text/tab-separated-values";

export class TableDialog {
  readonly #app: App;
  readonly #source = element("div");
  readonly #verdict = element("div", { class: "verdict", role: "status" });
  readonly #choices = element("div", { class: "stack" });
  readonly #activity = element("span");
  readonly #bar = element("progress", { "aria-label": "Loading" });
  readonly #progress = element("div", { class: "row loading", hidden: true }, this.#activity, this.#bar);
  #dialog: HTMLDialogElement | undefined;
  #work = new AbortController();
  #draft: Draft | undefined;
  #scene = "";
  /** What the examples are built for. Unset while that is under way. */
  #ready: Understanding | undefined;

  constructor(app: App) {
    this.#app = app;
    this.#progress.append(button("Cancel", () => this.#dialog?.close()));
  }

  /** Shows the last table again, or asks for one. */
  open(): void {
    this.#show();
    if (this.#draft) void this.#understand(this.#draft, this.#startWork());
  }

  async bring(source: File | string): Promise<void> {
    this.#show();
    const watcher = this.#startWork();
    const draft = new Draft(this.#app.lab.module, typeof source === "string" ? "Pasted cells" : source.name);
    this.#showSource(draft);
    this.#choices.replaceChildren();
    this.#verdict.replaceChildren();
    try {
      await draft.read(source, watcher);
      watcher.signal.throwIfAborted();
    } catch (error) {
      draft.load.close();
      if (watcher.signal.aborted) return;
      this.#showSource();
      this.#showResult({ scenes: [], fault: `${draft.name}: ${messageOf(error)}` });
      return;
    }
    this.#draft?.load.close();
    this.#draft = draft;
    await this.#understand(draft, watcher);
  }

  #show(): void {
    if (this.#dialog?.open) return;
    this.#scene = this.#app.lab.native.sceneKey();
    this.#showSource(this.#draft);
    this.#verdict.replaceChildren();
    this.#choices.replaceChildren();
    this.#progress.hidden = true;
    const dialog = openDialog("Your data", this.#source, this.#progress, this.#verdict, this.#choices);
    dialog.classList.add("table-dialog");
    dialog.addEventListener("close", () => {
      if (this.#dialog === dialog) this.#work.abort();
    });
    this.#dialog = dialog;
  }

  #showSource(draft?: Draft): void {
    const hadFocus = this.#source.contains(document.activeElement);
    const [pick, picker] = pickButton(
      draft ? "Another file" : "Choose a file",
      fileTypes,
      (file) => this.bring(file),
      !draft,
    );
    this.#source.className = draft ? "row source" : "stack drop-zone";
    if (draft) {
      const paste = button("Paste cells", () => {
        this.#work.abort();
        this.#showResult({ scenes: [] });
        this.#showSource();
      });
      this.#source.replaceChildren(element("span", {}, draft.name), pick, picker, paste);
    } else {
      // A phone can paste only into a field. What is pasted there is caught by the page.
      const box = element("textarea", { class: "field code", rows: 3 });
      box.oninput = () => {
        use.hidden = box.value === "";
      };
      const use = Object.assign(
        button("Use these cells", () => this.bring(box.value)),
        { hidden: true },
      );
      this.#source.replaceChildren(
        element("p", {}, element("b", {}, "Drop a CSV or TSV file anywhere on the page")),
        pick,
        picker,
        labelled("Or paste cells from a spreadsheet", box),
        use,
        hint(
          "One row for each example, up to 50 MB, 500,000 rows and 1,000 columns. Nothing leaves this browser.",
        ),
      );
    }
    if (hadFocus) pick.focus();
  }

  /** Stops whatever was under way. */
  #startWork(): Watcher {
    this.#work.abort();
    this.#work = new AbortController();
    this.#ready = undefined;
    const progress = (activity: string, share: number): void => {
      this.#progress.hidden = false;
      setText(this.#activity, activity);
      this.#bar.value = share;
    };
    return { signal: this.#work.signal, progress };
  }

  async #understand(draft: Draft, watcher: Watcher): Promise<void> {
    const understanding = await draft.understand(watcher);
    if (watcher.signal.aborted) return;
    this.#ready = understanding;
    this.#showResult(understanding);
  }

  #showResult({ preview, summary, scenes, fault }: Understanding): void {
    this.#progress.hidden = true;
    const scene = this.#sceneAmong(scenes);
    const refusal = fault ?? scene?.refusal;
    this.#verdict.replaceChildren(
      ...(summary ? summaryOf(summary) : []),
      ...(refusal ? [element("p", { class: "fault" }, refusal)] : []),
    );
    const draft = this.#draft;
    if (!preview || !draft) return void this.#choices.replaceChildren();

    const change = (options: TableOptions): void => {
      Object.assign(draft.options, options);
      void this.#understand(draft, this.#startWork());
    };
    const focused = document.activeElement?.getAttribute("name");
    const scrolled = this.#choices.querySelector(".columns")?.scrollTop ?? 0;
    const learn = button("Learn from this table", () => this.#use(draft), true);
    learn.name = "learn";
    learn.ariaDisabled = `${Boolean(refusal)}`;
    this.#choices.replaceChildren(
      element(
        "div",
        { class: "fields" },
        ...labelFields(preview, draft.options, change),
        ...this.#sceneField(scenes),
      ),
      inputList(preview, change),
      element("div", { class: "row last-row" }, headerSwitch(preview, change), learn),
    );
    this.#choices.querySelector(".columns")?.scrollTo(0, scrolled);
    if (focused) this.#choices.querySelector<HTMLElement>(`[name="${CSS.escape(focused)}"]`)?.focus();
  }

  /** The one chosen or open, if it can learn from the table. Otherwise the one that suits most tables. */
  #sceneAmong(scenes: SceneForTable[]): SceneForTable | undefined {
    const willing = scenes.filter(({ refusal }) => !refusal);
    const named = (key: string): SceneForTable | undefined => willing.find((scene) => scene.key === key);
    return named(this.#scene) ?? named("network") ?? willing[0] ?? scenes[0];
  }

  #sceneField(scenes: SceneForTable[]): HTMLElement[] {
    if (scenes.length === 0) return [];
    const options = scenes.map(
      ({ key, name, refusal }) => [key, refusal ? `${name} (cannot)` : name] as const,
    );
    const choose = (key: string): void => {
      const refusal = scenes.find((scene) => scene.key === key)?.refusal;
      if (!refusal) this.#scene = key;
      if (this.#ready) this.#showResult(this.#ready);
      if (refusal) this.#verdict.append(element("p", { class: "fault" }, refusal));
    };
    return [choiceField("Scene", options, this.#sceneAmong(scenes)?.key ?? "", choose)];
  }

  #use(draft: Draft): void {
    const scene = this.#sceneAmong(this.#ready?.scenes ?? []);
    if (!scene || scene.refusal) return void this.#verdict.scrollIntoView({ block: "nearest" });
    const { lab, page } = this.#app;
    const before = lab.native.sceneKey();
    this.#ready = undefined;
    try {
      const { rows, skipped } = this.#app.edit(() => {
        orThrow(page.visit(scene.key));
        return draft.load.useIn(lab.native);
      });
      this.#dialog?.close();
      clearNotice();
      setText(
        part("#announcer"),
        `Loaded ${counted(rows, "row")}${skipped > 0 ? `, and skipped ${skipped}` : ""}.`,
      );
    } catch (error) {
      if (lab.native.sceneKey() !== before) this.#app.update(() => page.undo());
      void this.#understand(draft, this.#startWork()).then(() =>
        this.#verdict.append(element("p", { class: "fault" }, messageOf(error))),
      );
    }
  }
}
