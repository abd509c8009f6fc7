// Bytes that last as long as their ticket. A small record is in its ticket. A large one is in IndexedDB, which may
// outlast the ticket, so it is encrypted with a key that only the ticket has.
import { chacha20poly1305 } from "@noble/ciphers/chacha.js";
import { fromBase64, toBase64 } from "../../engine/native/base64.ts";

export type Ticket = { inline: string } | { id: string; key: string; size: number };

/** Where a vault's tickets are kept. */
type Lifetime = "this tab" | "lasting";

// Chromium finishes writing for a page that has gone only if no value is over 64 KB.
const chunkBytes = 60_000;
const chunksPerTask = 32;
const lateWriteMs = 300;
// Nobody can read what a closed tab left, so it is only cleared away. An open tab's must last, and the two cannot be
// told apart: a Web Lock is let go by a tab that is reloading or asleep, and plain http has none. So the bounds are
// beyond what open tabs hold, at seven of the largest tables.
const mostBytes = 2e9;
const mostIdleMs = 30 * 24 * 3600_000;

const cipher = (key: Uint8Array, chunk: number): ReturnType<typeof chacha20poly1305> =>
  chacha20poly1305(key, new Uint8Array(new Uint32Array([chunk, 0, 0]).buffer));
const randomText = (bytes: number): string => toBase64(crypto.getRandomValues(new Uint8Array(bytes)));
// An id ends in its record's size, which is then known without the ticket or a pass over the chunks.
const newId = (size: number): string => `${randomText(12)} ${size}`;
const sizeOf = (id: string): number => Number(id.split(" ")[1] ?? 0);
const chunksOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

function resultOf<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

async function openDatabase(lifetime: Lifetime): Promise<IDBDatabase> {
  const request = indexedDB.open(lifetime === "lasting" ? "neuron-lab lasting" : "neuron-lab");
  request.onupgradeneeded = () => {
    request.result.createObjectStore("chunks");
    // When each record that may be cleared away was last in use. A tab's gets its entry with its first chunk, and a
    // lasting one only when it is released.
    request.result.createObjectStore("used");
  };
  return resultOf(request);
}

export class Vault {
  #database: IDBDatabase | undefined;
  readonly #opening: Promise<unknown>;
  // Each writes a few more chunks of one record.
  readonly #writers = new Map<string, Generator<void, void>>();
  readonly #unfinished = new Set<string>();
  readonly #lasts: boolean;

  constructor(lifetime: Lifetime) {
    this.#lasts = lifetime === "lasting";
    this.#opening = openDatabase(lifetime)
      .then((database) => {
        this.#database = database;
        return this.#clearAbandoned();
      })
      .catch(() => undefined);
  }

  static inline(bytes: Uint8Array): Ticket {
    return { inline: toBase64(bytes) };
  }

  /** Writes in the background, and then calls `onEnd`, unless the record has been discarded. */
  store(bytes: Uint8Array, onEnd: (isWritten: boolean) => void): Ticket {
    const ticket = { id: newId(bytes.length), key: randomText(32), size: bytes.length };
    this.#unfinished.add(ticket.id);
    this.#writers.set(ticket.id, this.#write(ticket.id, fromBase64(ticket.key), bytes, onEnd));
    void this.#opening.then(() => this.#writeSome(ticket.id));
    return ticket;
  }

  /** Writes all that is waiting, at once: for a page that is about to go. */
  finish(): void {
    for (const writer of this.#writers.values()) Array.from(writer);
    this.#writers.clear();
  }

  isWriting(ticket: Ticket): boolean {
    return "id" in ticket && this.#unfinished.has(ticket.id);
  }

  /** Nothing if it was not all written, or has gone. */
  async read(ticket: Ticket): Promise<Uint8Array | undefined> {
    if ("inline" in ticket) return fromBase64(ticket.inline);
    if (!(await this.holds(ticket)) && !(await this.#arrivesLate(ticket))) return undefined;
    const chunks = await resultOf(this.#stores("readonly").chunks.getAll(chunksOf(ticket.id)));
    const bytes = new Uint8Array(ticket.size);
    const key = fromBase64(ticket.key);
    for (const [index, chunk] of chunks.entries())
      bytes.set(cipher(key, index).decrypt(chunk), index * chunkBytes);
    return bytes;
  }

  /** Also marks a tab's record as in use. */
  async holds(ticket: Ticket): Promise<boolean> {
    if ("inline" in ticket || this.#writers.has(ticket.id)) return true;
    await this.#opening;
    if (!this.#database) return false;
    const { chunks, used } = this.#stores("readwrite");
    if (!this.#lasts) used.put(Date.now(), ticket.id);
    return (await resultOf(chunks.count(chunksOf(ticket.id)))) === Math.ceil(ticket.size / chunkBytes);
  }

  discard(ticket: Ticket): void {
    if ("inline" in ticket) return;
    this.#writers.delete(ticket.id);
    this.#unfinished.delete(ticket.id);
    this.#onceOpen(() => this.#remove(ticket.id));
  }

  /** Lets a lasting record be cleared away when it has been idle for long. Returns a function that takes that back. */
  release(ticket: Ticket): () => void {
    if ("inline" in ticket) return () => undefined;
    this.#onceOpen(() => this.#stores("readwrite").used.put(Date.now(), ticket.id));
    return () => this.#onceOpen(() => this.#stores("readwrite").used.delete(ticket.id));
  }

  #onceOpen(action: () => void): void {
    void this.#opening.then(() => this.#database && action());
  }

  /** The browser may still be storing what the last page wrote as it went. */
  async #arrivesLate(ticket: Ticket): Promise<boolean> {
    for (let stored = -1; this.#database; ) {
      await new Promise((resolve) => setTimeout(resolve, lateWriteMs));
      if (await this.holds(ticket)) return true;
      const before = stored;
      stored = await resultOf(this.#stores("readonly").chunks.count());
      if (stored === before) break;
    }
    return false;
  }

  #stores(mode: IDBTransactionMode): { chunks: IDBObjectStore; used: IDBObjectStore } {
    const transaction = (this.#database as IDBDatabase).transaction(["chunks", "used"], mode);
    return { chunks: transaction.objectStore("chunks"), used: transaction.objectStore("used") };
  }

  #remove(id: string): void {
    const { chunks, used } = this.#stores("readwrite");
    chunks.delete(chunksOf(id));
    used.delete(id);
  }

  *#write(
    id: string,
    key: Uint8Array,
    bytes: Uint8Array,
    onEnd: (isWritten: boolean) => void,
  ): Generator<void, void> {
    const endAs = (isWritten: boolean): void => {
      if (this.#unfinished.delete(id)) onEnd(isWritten);
    };
    if (!this.#database) return endAs(false);
    for (let index = 0; index * chunkBytes < bytes.length && this.#unfinished.has(id); yield) {
      const { chunks, used } = this.#stores("readwrite");
      chunks.transaction.onabort = () => endAs(false);
      if (!this.#lasts) used.put(Date.now(), id);
      for (const end = index + chunksPerTask; index < end && index * chunkBytes < bytes.length; index++) {
        const chunk = bytes.subarray(index * chunkBytes, (index + 1) * chunkBytes);
        chunks.put(cipher(key, index).encrypt(chunk), [id, index]);
      }
      if (index * chunkBytes >= bytes.length) chunks.transaction.oncomplete = () => endAs(true);
      chunks.transaction.commit();
    }
  }

  #writeSome(id: string): void {
    if (this.#writers.get(id)?.next().done === false) setTimeout(() => this.#writeSome(id));
    else this.#writers.delete(id);
  }

  async #clearAbandoned(): Promise<void> {
    const { used } = this.#stores("readonly");
    const [ids, times] = await Promise.all([resultOf(used.getAllKeys()), resultOf(used.getAll())]);
    const newestFirst = ids
      .map((id, index) => ({ id: `${id}`, time: times[index] }))
      .sort((a, b) => b.time - a.time);
    let bytes = 0;
    for (const { id, time } of newestFirst) {
      bytes += sizeOf(id);
      if ((bytes > mostBytes && !this.#lasts) || Date.now() - time > mostIdleMs) this.#remove(id);
    }
  }
}
