// Putting a table to use in a scene, and what that would do to the user's work. With no draft, the table is
// the one that the workspace holds.
import type { Lab } from "../../engine/lab/lab.ts";
import { parseLink } from "../../engine/link/link.ts";
import { type Outcome, orThrow } from "../../engine/native/bindings.ts";
import type { App } from "../app/app.ts";
import { sceneNames } from "../app/losses.ts";
import type { Draft } from "./draft.ts";

/** Of a model that was loaded, or came without its rows. */
function modelSentences({ native }: Lab, draft: Draft): string[] {
  const misfit = draft.load.native.modelFits(native);
  if (!native.holdsModel())
    return misfit
      ? [`The model under “Your table” does not fit this table, and would be replaced. ${misfit}`]
      : [];
  return [
    misfit
      ? `The model on screen does not fit this table, and would be replaced. ${misfit}`
      : "The model on screen fits this table, and is kept.",
  ];
}

/** Says what using the table would do to training, or that it is the one in use. */
export function consequencesOf(lab: Lab, draft: Draft | undefined, target: string | undefined): string[] {
  const isHeld = !draft || draft.load.native.isHeldBy(lab.native);
  const scenes = lab.native.freePlayScenes();
  const users = scenes.filter(({ usesTable }) => usesTable);
  const restarted = scenes.filter(
    ({ key, training, usesTable }) =>
      training > 0 && (usesTable ? !isHeld : key === target && !lab.native.lacksRows()),
  );
  const names = sceneNames(lab, restarted);
  const warning =
    !isHeld && users.length > 0
      ? `This replaces the table in use, so learning starts again in ${names}. Undo brings both back.`
      : `Learning starts again in ${names}. Undo brings its training back.`;
  return [
    ...(draft && !isHeld && target === lab.native.sceneKey() ? modelSentences(lab, draft) : []),
    ...(isHeld && users.length > 0 ? [`This is the table in use in ${sceneNames(lab, users)}.`] : []),
    ...(restarted.length > 0 ? [warning] : []),
  ];
}

/** `link` is a set-up that was waiting for the table. Returns why a part of that was refused, if one was. */
export function useTable(app: App, draft: Draft | undefined, scene: string, link?: string): Outcome {
  const { lab } = app;
  // A table is for free play. A step of a course keeps its own data.
  const task = lab.editsScene ? lab.course : undefined;
  app.update(() => lab.goTo([]));
  const refusal = app.edit(() => {
    lab.visit(scene);
    if (draft) draft.load.useIn(lab.native, draft.file);
    else orThrow(lab.native.useTable());
    return link && lab.native.openWhatFits(parseLink(link).pairs, new Uint8Array());
  });
  if (draft) draft.serial = lab.module.heldTableSerial(lab.native);
  if (task) app.update(() => lab.copyFreePlayTo(task));
  return refusal;
}
