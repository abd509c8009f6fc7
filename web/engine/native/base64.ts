// Bytes as text that is safe in a link.
import { strFromU8, strToU8 } from "fflate";
import { XzReadableStream } from "xz-decompress";

export function toBase64(bytes: Uint8Array): string {
  return btoa(strFromU8(bytes, true)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return strToU8(atob(text.replaceAll("-", "+").replaceAll("_", "/")), true) as Uint8Array<ArrayBuffer>;
}

/** The bytes of a "packed:" module. */
export async function unpack(packed: string): Promise<Uint8Array<ArrayBuffer>> {
  const stream = new XzReadableStream(new Blob([fromBase64(packed)]).stream());
  return new Uint8Array(await new Response(stream).arrayBuffer());
}
