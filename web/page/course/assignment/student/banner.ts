// Says that an assignment is a preview, or someone's hand-in, and leads on from there.

import { Assignment } from "../../../../engine/assignment/assignment.ts";
import { button, pickButton } from "../../../dom/dom.ts";
import { banner } from "../../panel/copy_banner.ts";
import type { Guide } from "../../panel/guide.ts";
import type { Step } from "../../state/outline.ts";
import { word } from "../../state/text.ts";
import { type Assigned, studentsWork } from "../state/assigned.ts";
import { assignmentOf, chooseCopy, studentsCopy } from "../state/copies.ts";

function copyPicker(guide: Guide, { file }: Assigned): HTMLElement[] {
  const take = (text: string): void => {
    const copy = new Assignment(guide.app.lab.module, text);
    copy.close();
    if (copy.file.id !== file.id) throw new Error(word("wrong-copy", { title: copy.file.title }));
    chooseCopy(copy.file);
    guide.goTo(guide.app.lab.course);
  };
  return pickButton(word("open-copy"), ".json,.html,.txt", (picked) =>
    picked
      .text()
      .then(take)
      .catch((error) => guide.app.report(error)),
  );
}

/** On another computer, a student's hand-in is the way to go on. It must not replace anyone's answers. */
function waysToOwnWork(guide: Guide, { file, work, handIn }: Assigned): HTMLElement[] {
  const { lab } = guide.app;
  const packed = studentsCopy(file.id);
  if (!packed) return [];
  const own = studentsWork(lab.module, assignmentOf(lab.module, packed).file);
  const goOn = (): void => guide.goTo([["assignment", packed]]);
  const carryOn = (): void => {
    if (own.isEmpty) own.replace({ ...own.saved, ...work.saved });
    goOn();
    if (handIn?.student) lab.notebook.write({ name: handIn.student });
  };
  return [
    button(word("my-answers"), goOn),
    ...(own.isEmpty && !work.isEmpty ? [button(word("carry-on"), carryOn)] : []),
  ];
}

export function assignmentBanner(guide: Guide, assigned: Assigned, step: Step): HTMLElement[] {
  if (assigned.role === "preview") {
    const edit = (): void =>
      guide.goTo([
        ["editor", guide.app.lab.keys.get("editor") ?? ""],
        ["step", step.key],
      ]);
    return [banner([word("previewing")], [button(word("back-to-editor"), edit)])];
  }
  if (!assigned.handIn) return [];
  const name = assigned.handIn.student;
  const whose = word(name ? "copy-of" : "copy-unnamed", { name });
  return assigned.open()
    ? [banner([whose], step.task ? [] : waysToOwnWork(guide, assigned))]
    : [banner([whose, word("copy-unknown")], copyPicker(guide, assigned))];
}
