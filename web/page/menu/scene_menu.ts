// The scenes in their groups: tabs on a wide screen, and one list on a narrow one.
import type { SceneInfo } from "../../engine/native/types.ts";
import type { App } from "../app/app.ts";
import { element, part, setAttribute } from "../dom/dom.ts";

const optionsFor = (scenes: SceneInfo[]): HTMLElement[] =>
  scenes.map(({ key, name }) => element("option", { value: key }, name));

export function addSceneMenu(app: App): void {
  const scenes = app.lab.module.scenes();
  const visit = (key: string): boolean => app.attemptUpdate(() => app.lab.visit(key));
  const list = (attributes: Record<string, string>, ...options: HTMLElement[]): HTMLSelectElement => {
    const made = element("select", { ...attributes, onchange: () => visit(made.value) }, ...options);
    return made;
  };
  const tab = ({ key, name }: SceneInfo): HTMLElement =>
    element("button", { type: "button", class: "tab", value: key, onclick: () => visit(key) }, name);

  const menu = part("#scenes");
  const noScene = element("option", { value: "", disabled: true, hidden: true }, "Scenes");
  const all = list({ class: "field", "aria-label": "Scene" }, noScene);
  for (const name of new Set(scenes.map(({ group }) => group.name))) {
    const members = scenes.filter(({ group }) => group.name === name);
    const heading = element("option", { value: "", disabled: true }, name);
    menu.append(
      members[0]?.group.folded
        ? list({ class: "tab", "aria-label": name }, heading, ...optionsFor(members))
        : element("div", { role: "group", "aria-label": name }, ...members.map(tab)),
    );
    all.append(element("optgroup", { label: name }, ...optionsFor(members)));
  }
  menu.append(all);

  const markCurrent = (): void => {
    const current = app.showsScene ? app.lab.native.sceneKey() : undefined;
    for (const each of menu.querySelectorAll("select"))
      each.value = [...each.options].find(({ value }) => value === current)?.value ?? "";
    for (const each of menu.querySelectorAll<HTMLButtonElement | HTMLSelectElement>(".tab"))
      setAttribute(each, "aria-current", each.value === current ? "page" : undefined);
  };
  // After the course has laid out the page.
  app.addEventListener("change", () => queueMicrotask(markCurrent));
}
