// A course's last step: the score, a link to hand in, and for teachers a package for their LMS.
import { button, element, outcome } from "../../dom/dom.ts";
import { download } from "../../dom/save.ts";
import { scormPackage } from "../lms/scorm_package.ts";
import { markingButton } from "../marking/marking_dialog.ts";
import type { Position } from "../state/outline.ts";
import { isHandedIn } from "../state/progress.ts";
import { all, filled, word } from "../state/text.ts";
import type { Guide } from "./guide.ts";
import { handInFields } from "./hand_in_fields.ts";
import { handInClearing } from "./next_student.ts";

export function handInStep(guide: Guide, { steps, step, exercises }: Position): HTMLElement {
  const { lab } = guide.app;
  const { sheet } = lab;
  const score = exercises.filter((key) => sheet.isRight(key)).length;
  const figures = { score: `${score}`, total: `${exercises.length}` };
  const results = steps
    .filter(({ kind }) => kind === "exercise")
    .map(({ key, title }) => {
      const state = sheet.isRight(key) ? "right" : sheet.entry(key).tries > 0 ? "wrong" : "open";
      const open = button(title, () => guide.go(key));
      open.className = "text-button";
      return element("li", {}, open, " ", outcome("span", state, word(`state-${state}`)));
    });
  if (isHandedIn(lab.keys)) {
    return element(
      "section",
      {},
      element("h2", {}, word("copy-results")),
      element("p", {}, word("copy-score", figures)),
      element("ol", { class: "results" }, ...results),
    );
  }
  const section = filled(step.source, figures);
  all(".results", section)[0]?.append(...results);

  all(".hand-in", section)[0]?.append(
    ...handInFields(guide, guide.title, (name) => lab.sheet.handInLink(exercises, name)),
    ...handInClearing(guide, step.key),
  );

  const save = (): void =>
    download("neuron-lab-scorm.zip", scormPackage(lab.keys, guide.title), "application/zip");
  all(".for-teachers", section)[0]?.append(
    element("p", { class: "row" }, button(word("scorm"), save), markingButton(guide.app)),
  );
  return section;
}
