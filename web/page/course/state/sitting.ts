// One student's turn at a shared computer. Its name is in those of their lessons' scenes and
// their notebook, so a new one sets these aside in every tab at once. The first has no name.
import { readKeptText, writeKeptText } from "../../storage/kept.ts";
import { lasting } from "../../storage/storage.ts";
import { randomId } from "../assignment/state/drafts.ts";

export const sittingName = "sitting";

export function sitting(): string {
  return readKeptText(lasting, sittingName) ?? "";
}

/** Returns a function that goes back to the one before. */
export function startSitting(): () => void {
  const before = sitting();
  writeKeptText(lasting, sittingName, randomId(6));
  return () => void writeKeptText(lasting, sittingName, before);
}
