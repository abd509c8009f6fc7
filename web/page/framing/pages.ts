// Turns the pages of a figure whose panels do not all fit in its frame.
import type { App } from "../app/app.ts";
import { element, iconButton, part, setAttribute } from "../dom/dom.ts";

export function turnPage({ stage }: App, page: number): void {
  stage.page = Math.max(0, Math.min(page, stage.pages.length - 1));
  stage.refresh();
}

export function offerPages(app: App): void {
  const { lab, stage } = app;
  const previous = iconButton("Previous panels", "M10 3.5 5.5 8l4.5 4.5", () =>
    turnPage(app, stage.page - 1),
  );
  const next = iconButton("Next panels", "M6 3.5 10.5 8 6 12.5", () => turnPage(app, stage.page + 1));
  const list = element("select", { class: "field", "aria-label": "Panels" });
  list.onchange = () => turnPage(app, list.selectedIndex);
  const pager = element("div", { id: "pages", hidden: true }, previous, list, next);
  part("#figure-bar").prepend(pager);

  let figure = "";
  app.addEventListener("change", () => {
    const now = `${lab.native.place()} ${lab.native.sceneKey()} ${lab.native.linksOpened()}`;
    if (now !== figure) stage.page = 0;
    figure = now;
  });
  stage.addEventListener("paging", () => {
    const { pages } = stage;
    const page = Math.min(stage.page, pages.length - 1);
    const names = pages.map((panels, index) => `${index + 1} of ${pages.length}: ${panels}`);
    if (names.join("") !== list.textContent) list.replaceChildren(...names.map((name) => new Option(name)));
    list.selectedIndex = page;
    pager.hidden = pages.length < 2;
    setAttribute(previous, "aria-disabled", `${page === 0}`);
    setAttribute(next, "aria-disabled", `${page === pages.length - 1}`);
  });
}
