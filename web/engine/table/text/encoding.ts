// A file's bytes as text.
import { detect } from "chardet";

const sampleLength = 1 << 15;

export interface Decoded {
  text: string;
  /** As TextDecoder names it. Unset for valid UTF-8, which is never read in another way. */
  encoding?: string;
}

function decoderFor(encoding: string, refusal: string): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding);
  } catch {
    throw new RangeError(refusal);
  }
}

function likelyDecoder(bytes: Uint8Array): InstanceType<typeof TextDecoder> {
  // Detection is slow, so it sees only the part where the encoding starts to matter.
  const start = Math.max(0, bytes.findIndex((byte) => byte > 127) - 64) & ~3;
  const guess = detect(bytes.subarray(start, start + sampleLength)) ?? "utf-8";
  return decoderFor(guess, `This file is in ${guess}, which cannot be read here. Save it as UTF-8.`);
}

export function decode(bytes: Uint8Array, encoding?: string): Decoded {
  const chosen =
    encoding === undefined
      ? undefined
      : decoderFor(encoding, `“encoding” must be a name such as "windows-1252", not “${encoding}”.`);
  try {
    return { text: new TextDecoder("utf-8", { fatal: true }).decode(bytes) };
  } catch {
    const decoder = chosen ?? likelyDecoder(bytes);
    // Unless it streams, Node 20 and 22 may read Windows-1252 as Latin-1, and lose € and Š.
    return { text: decoder.decode(bytes, { stream: true }) + decoder.decode(), encoding: decoder.encoding };
  }
}
