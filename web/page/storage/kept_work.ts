// Keeps the training and the data through a reload, in the tab's own storage. Work is written as the
// page is hidden or left, under a key for this page or frame, with a mark that says whose it is.
import { keptFramePrefix } from "../../element/messages.ts";
import type { App } from "../app/app.ts";
import { isFramed } from "../dom/dom.ts";
import { clearNotice, showNotice } from "../dom/notice.ts";
import { thisTab } from "./storage.ts";

// Browsers allow about 5 MB, and finding that a larger table does not fit would stall the page.
const mostTableBytes = 16 << 20;

interface Work {
  mark: string;
  link: string;
  lostTable: boolean;
}

/** Where this frame stands among the frames of the tab. */
function framePath(frame: Window): string {
  if (frame === frame.parent) return "";
  let index = 0;
  while (index < frame.parent.length && frame.parent[index] !== frame) index++;
  return `${framePath(frame.parent)}/${index}`;
}

// A downloaded figure beside this page shares its storage, and so does each frame of the tab.
const key = `work ${location.pathname}${isFramed ? ` ${framePath(window)} ${window.name}` : ""}`;

// A frame is told only the origin of another site's page, and its reload looks like any other visit.
// Without a name, it cannot then be told from a like frame on that site's next page.
const isIdentifiable =
  !isFramed || window.name.startsWith(keptFramePrefix) || /\/\/[^/]+\/./.test(document.referrer);

function write({ lab }: App, mark: string): void {
  const store = (table: boolean, lostTable: boolean): boolean =>
    thisTab.write(key, JSON.stringify({ mark, link: lab.link({ table }), lostTable } satisfies Work));
  const usesTable = lab.native.usesTable();
  if (usesTable && lab.native.moment(true).length <= mostTableBytes && store(true, false)) return;
  store(false, usesTable);
}

function restore(app: App, mark: string): void {
  try {
    const work: Work | null = JSON.parse(thisTab.read(key) ?? "null");
    if (work?.mark !== mark) return;
    app.edit(() => app.lab.open(work.link));
    clearNotice();
    if (work.lostTable) showNotice("What was learned is back, but your table was too large to keep.");
  } catch {
    // Another release wrote it. The link that the page opened on still stands.
    thisTab.write(key, undefined);
  }
}

/** Call once the first link is open. `mark` names the visit or the figure that the work belongs to. */
export function keepWork(app: App, mark: () => string): void {
  if (!isIdentifiable) return;
  const version = (): string => `${app.lab.native.revision()} ${mark()}`;
  let kept = version();
  restore(app, mark());
  // What is not rewritten now would be stale at the next reload.
  if (version() === kept) thisTab.write(key, undefined);
  kept = version();
  const keep = (): void => {
    if (version() === kept) return;
    kept = version();
    write(app, mark());
  };
  addEventListener("pagehide", keep);
  // A phone may discard a hidden tab without any further event.
  document.addEventListener("visibilitychange", () => document.hidden && keep());
}
