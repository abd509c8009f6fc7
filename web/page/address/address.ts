// The address bar: it opens a link, and then follows the set-up without adding to the history.
import type { Pair } from "../../engine/native/types.ts";
import type { App } from "../app/app.ts";
import { isFramed } from "../dom/dom.ts";
import { messageOf, showNotice } from "../dom/notice.ts";
import { openingLink } from "../dom/page_copy.ts";
import { keepWork } from "../storage/kept_work.ts";

// Safari throws if the address is replaced more than 100 times in 30 seconds.
const rewriteIntervalMs = 400;

/** With no work to protect, a link with a bad pair still opens as much as it can. */
function openFirstLink(app: App, link: string): void {
  try {
    app.lab.open(link);
  } catch (error) {
    showNotice(messageOf(error));
    const pairs = [...new URLSearchParams(link)].filter(([key]) => key !== "v" && key !== "m");
    const isScene = ([key]: Pair): boolean => key === "scene";
    for (const pair of [...pairs.filter(isScene), ...pairs.slice(0, 100)]) app.lab.native.set([pair]);
  }
}

/** Returns whether the link opened. If it did not, the user is told why, and their work is as it was. */
function openAddress(app: App): boolean {
  const before = app.lab.native.generation();
  app.attempt(() => app.edit(() => app.lab.open(openingLink())));
  return app.lab.native.generation() !== before;
}

/** Nobody sees a frame's address, so it stays as its host wrote it. */
function followFrameAddress(app: App): void {
  addEventListener("hashchange", () => openAddress(app));
  keepWork(app, () => `${document.referrer} ${openingLink()}`);
}

function followPageAddress(app: App): void {
  // A reload keeps an entry's state and a fresh visit has none, which tells them apart.
  let visit: number = history.state?.visit ?? Math.random();
  // The address is left alone while it opens this set-up, as it may hold a moment as well.
  let addressed = app.lab.setupLink();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function rewrite(): void {
    const link = app.lab.setupLink();
    if (link === addressed || timer !== undefined) return;
    addressed = link;
    history.replaceState({ visit }, "", `#${link}`);
    timer = setTimeout(() => {
      timer = undefined;
      rewrite();
    }, rewriteIntervalMs);
  }

  let opening = false;
  addEventListener("hashchange", () => {
    opening = true;
    addressed = openAddress(app) ? app.lab.setupLink() : "";
    opening = false;
    visit = Math.random();
    history.replaceState({ visit }, "");
    rewrite();
  });
  history.replaceState({ visit }, "");
  app.addEventListener("change", () => opening || rewrite());
  keepWork(app, () => `${visit}`);
}

export function followAddress(app: App): void {
  app.update(() => openFirstLink(app, openingLink()));
  (isFramed ? followFrameAddress : followPageAddress)(app);
}
