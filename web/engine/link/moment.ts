// A stored moment as text: "<length>.<size>.<data>.<check>". The data is the deflated moment in
// base64, and the rest are base-36 numbers: the data's length, which shows a link that was cut short;
// the moment's size, which bounds inflating it; and the moment's FNV-1a hash. The check comes last as
// chat programs drop a "-" or "_" from the end of a link.
import { deflateSync, inflateSync } from "fflate";
import { fromBase64, toBase64 } from "../native/base64.ts";
import { checkLength, checkOf } from "./check.ts";

const mostBytes = 256 << 20;
// Deflate cannot do better than this.
const bestRatio = 1032;

export function packMoment(moment: Uint8Array): string {
  if (moment.length > mostBytes) throw new Error("This moment is over 256 MB, which is too large to save.");
  const data = toBase64(deflateSync(moment));
  return `${data.length.toString(36)}.${moment.length.toString(36)}.${data}.${checkOf(moment)}`;
}

function inflated(data: string, size: number): Uint8Array | undefined {
  if (!(size > 0 && size <= Math.min(mostBytes, data.length * bestRatio))) return undefined;
  try {
    return inflateSync(fromBase64(data), { out: new Uint8Array(size) });
  } catch {
    return undefined;
  }
}

/** `what` names it in a message. */
export function unpackMoment(text: string, what = "saved moment (“m”)"): Uint8Array {
  // Mail programs break long lines.
  const [length = "", size = "", data = "", check = ""] = text.replace(/\s/g, "").split(".", 4);
  if (data.length < Number.parseInt(length, 36) || check.length < checkLength) {
    throw new Error(
      "This link was cut short, perhaps by a mail or chat program. Ask for it again, or for a file.",
    );
  }
  const moment = inflated(data, Number.parseInt(size, 36));
  // Anything after the check is from the sentence that the link was pasted in.
  if (!moment || !check.startsWith(checkOf(moment))) {
    throw new Error(`This link is damaged: its ${what} fails its check. Ask for it again.`);
  }
  return moment;
}
