// The menu of scenes, the buttons beside it, and the title and caption around the stage.
import type { App } from "../app/app.ts";
import { element, iconButton, part, setAttribute, setText } from "../dom/dom.ts";
import { showNotice } from "../dom/notice.ts";
import { addSceneMenu } from "./scene_menu.ts";

const summaryWithoutRows = "This model came without the rows of its table. Load that table to train it.";

/** Adds a button to the menu bar. `path` is its icon; on a narrow screen that is all that shows. */
export function addAction(
  label: string,
  path: string,
  onclick: () => void,
  iconOnly = false,
): HTMLButtonElement {
  const action = iconButton(label, path, onclick);
  if (!iconOnly) action.append(element("span", {}, label));
  return part("#actions").appendChild(action);
}

/** The same for a button that hands out what is on the page. Where there is nothing, a press says so. */
export function addOffer(
  app: App,
  label: string,
  path: string,
  open: () => void,
  refusal: () => string | undefined,
): void {
  const action = addAction(label, path, () => {
    const reason = refusal();
    reason ? showNotice(reason) : open();
  });
  app.addEventListener("change", () => setAttribute(action, "aria-disabled", refusal() && "true"));
}

/** Call once the course is set up, as that decides whether a scene shows. */
export function followTitle(app: App): void {
  const scenes = app.lab.module.scenes();
  app.addEventListener("change", () => {
    const current = scenes.find(({ key }) => app.showsScene && key === app.lab.native.sceneKey());
    setText(part("#title h1"), current?.title ?? "Neuron Lab");
    setText(
      part("#title p"),
      current && app.lab.native.lacksRows() ? summaryWithoutRows : (current?.summary ?? ""),
    );
    document.title = current ? `${current.title} · Neuron Lab` : "Neuron Lab";
  });
}

/** A field on the canvas shows the lab's own value, so it has something to undo only while it is typed in. */
function hasOwnUndo(focused: Element | null): boolean {
  if (focused?.closest("dialog, textarea")) return true;
  if (!(focused instanceof HTMLInputElement) || focused.selectionStart === null) return false;
  return !focused.closest("#mirror") || focused.value !== focused.defaultValue;
}

function addUndo(app: App): void {
  const undo = (): boolean => app.attemptAloud(() => app.lab.undo());
  const redo = (): boolean => app.attemptAloud(() => app.lab.redo());
  const undoButton = addAction("Undo", "M5.5 3 2.5 6l3 3M3 6h6.5a3.5 3.5 0 0 1 0 7H7", undo, true);
  const redoButton = addAction("Redo", "m10.5 3 3 3-3 3M13 6H6.5a3.5 3.5 0 0 0 0 7H9", redo, true);
  app.addEventListener("change", () => {
    setAttribute(undoButton, "aria-disabled", `${!app.lab.native.canUndo()}`);
    setAttribute(redoButton, "aria-disabled", `${!app.lab.native.canRedo()}`);
  });
  addEventListener("keydown", (event) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y")) return;
    if (hasOwnUndo(document.activeElement)) return;
    event.preventDefault();
    (key === "y" || event.shiftKey ? redo : undo)();
  });
}

export function setUpHeader(app: App): void {
  addSceneMenu(app);
  addUndo(app);
  app.addEventListener("change", () => {
    const caption = app.lab.native.figureSetting("caption");
    part("#header").hidden = !app.showsMenu;
    part("#title").hidden = false;
    part("#title").className = app.lab.native.shows("title") ? "" : "spoken";
    part("#caption").hidden = caption === "";
    setText(part("#caption"), caption);
  });
}
