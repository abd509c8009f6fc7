// One student's turn at a shared computer. Its name is in those of their lessons' scenes and
// their notebook, so a new one sets these aside in every tab at once. The first has no name.
import { readKeptText, writeKeptText } from "../../storage/kept.ts";
import { lasting, onChangeElsewhere } from "../../storage/storage.ts";
import { randomId } from "../assignment/state/drafts.ts";

const storageName = "sitting";

export function sitting(): string {
  return readKeptText(lasting, storageName) ?? "";
}

/** Returns a function that goes back to the one before. */
export function startSitting(): () => void {
  const before = sitting();
  writeKeptText(lasting, storageName, randomId(6));
  return () => void writeKeptText(lasting, storageName, before);
}

/** It may also be called when nothing has changed. */
export function onSittingChangedElsewhere(listener: () => void): void {
  onChangeElsewhere(storageName, listener);
  // A page hears nothing while it is in the back/forward cache.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}
