// A short check of some content: its FNV-1a hash, in base 36. Links and storage hold these, so they must never change.
import { strToU8 } from "fflate";

export const checkLength = 7;

export function checkOf(bytes: Uint8Array): string {
  let hash = 0x811c9dc5 | 0;
  for (let at = 0; at < bytes.length; at++) hash = Math.imul(hash ^ (bytes[at] as number), 0x01000193);
  return (hash >>> 0).toString(36).padStart(checkLength, "0");
}

export const checkOfText = (text: string): string => checkOf(strToU8(text));

export const checkOfAll = (...values: unknown[]): string => checkOfText(JSON.stringify(values));
