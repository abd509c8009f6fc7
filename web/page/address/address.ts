// The address bar. It opens a link, and then follows the set-up. Only a move to another step of a course,
// or out of one, adds to the browser's history.
import type { Pair } from "../../engine/native/types.ts";
import type { App } from "../app/app.ts";
import { attendLms, lmsOfPage } from "../course/lms/lms_visit.ts";
import { takeInOvertakenWork } from "../course/lms/overtaken_work.ts";
import { inIframe } from "../dom/dom.ts";
import { openingLink } from "../dom/page_copy.ts";
import { thisTab } from "../storage/storage.ts";
import { keepWhenDue } from "./keeping_times.ts";
import { KeptWork } from "./kept_work.ts";

// Safari throws if the address is replaced more than 100 times in 30 seconds.
const rewriteIntervalMs = 400;
const visitKey = `visit ${location.pathname}`;

/** What each entry of the browser's history holds. A reload keeps it and a fresh visit has none. */
interface Entry {
  visit: string;
  course: Pair[];
  scene: string;
  /** The set-up that the address opens. It is left alone while that stands, as it may hold a moment as well. */
  addressed: string;
}

const isSameCourse = (one: Pair[], other: Pair[]): boolean => JSON.stringify(one) === JSON.stringify(other);

/** Returns whether it was work from before a reload that opened. */
async function restoreOrOpen(app: App, kept: KeptWork | undefined, mark?: string): Promise<boolean> {
  const open = (): void => app.openFirst(openingLink());
  if (!kept) open();
  const restored = (await kept?.restore(mark, open)) ?? false;
  if (restored && app.lab.isPlaceOutdated) app.attempt(() => app.lab.goTo(app.lab.course));
  return restored;
}

/** The address of an iframe, or of an LMS's package, stays as its host wrote it. */
async function followIframeAddress(app: App): Promise<void> {
  // An LMS may show one student after another in the same tab.
  const student = lmsOfPage()?.student;
  const mark = (): string => `${student ?? document.referrer} ${openingLink()}`;
  const kept = KeptWork.of(app);
  await restoreOrOpen(app, kept, mark());
  kept?.keepAs(mark);
  addEventListener("hashchange", () => app.attempt(() => app.open(openingLink())));
}

/** Opens the address, or the work of the visit that a reload has cut into. */
async function arrive(app: App): Promise<Pick<Entry, "visit" | "addressed">> {
  const { lab } = app;
  const kept = KeptWork.of(app);
  const first: Entry | null = history.state;
  // Chromium drops the entry's state if the address is rewritten just as a reload starts.
  const isReload =
    (performance.getEntriesByType("navigation")[0] as PerformanceNavigationTiming).type === "reload";
  const earlier = first?.visit ?? (isReload ? thisTab.read(visitKey) : undefined);
  const restored = await restoreOrOpen(app, kept, earlier);
  const visit = restored && earlier ? earlier : `${Math.random()}`;
  thisTab.write(visitKey, visit);
  if (restored && first && !isSameCourse(first.course, lab.course)) app.attempt(() => lab.goTo(first.course));
  kept?.keepAs(() => visit);
  return { visit, addressed: restored ? (first?.addressed ?? "") : lab.setupLink() };
}

async function followPageAddress(app: App): Promise<void> {
  const { lab } = app;
  let { visit, addressed } = await arrive(app);
  let course = lab.course;
  const entry = (): Entry => ({ visit, course, scene: lab.native.sceneKey(), addressed });
  let timer: ReturnType<typeof setTimeout> | undefined;
  function rewrite(): void {
    const link = lab.setupLink();
    const moved = !isSameCourse(course, lab.course);
    if (!moved && (link === addressed || timer !== undefined)) return;
    [addressed, course] = [link, lab.course];
    history[moved ? "pushState" : "replaceState"](entry(), "", `#${link}`);
    clearTimeout(timer);
    timer = setTimeout(() => {
      timer = undefined;
      rewrite();
    }, rewriteIntervalMs);
  }

  let arriving = false;
  addEventListener("hashchange", () => {
    const target: Entry | null = history.state;
    // Back and Forward lead to a step or a scene as it was left, unless that is where they start from.
    const returns =
      target?.visit === visit &&
      (!isSameCourse(target.course, course) ||
        (course.length === 0 && target.scene !== lab.native.sceneKey()));
    const goBack = (to: Entry): void => (to.course.length > 0 ? lab.goTo(to.course) : lab.visit(to.scene));
    arriving = true;
    const opened = app.attempt(() => (returns ? app.update(() => goBack(target)) : app.open(openingLink())));
    arriving = false;
    [addressed, course] = [opened && !returns ? lab.setupLink() : "", lab.course];
    history.replaceState(entry(), "");
    rewrite();
  });
  history.replaceState(entry(), "");
  app.addEventListener("change", () => arriving || rewrite());
}

/** Resolves once the first link, or the work from before a reload, is open. */
export async function followAddress(app: App): Promise<void> {
  const { taskLabs } = app.lab;
  const lms = lmsOfPage();
  if (lms) takeInOvertakenWork(app, lms);
  await (inIframe || lms ? followIframeAddress : followPageAddress)(app);
  attendLms(app);
  const followTask = (): Promise<void> => taskLabs.follow((change) => app.update(change));
  await followTask();
  app.addEventListener("change", followTask);
  keepWhenDue(app, taskLabs);
  app.update(() => undefined);
}
