// The browser's storage, made safe: it throws in a sandboxed iframe, when cookies are blocked and when full.
//
//   lasting.write("progress", text);  // false if it could not be kept
//   lasting.read("progress");         // undefined if nothing was

export interface Store {
  read(key: string): string | undefined;
  /** Undefined removes the entry. So does a failed write, so that what is read is never out of date. */
  write(key: string, text: string | undefined): boolean;
  /** The same, but a failure leaves the entry as it was. */
  replace(key: string, text: string | undefined): boolean;
  keysStarting(start: string): string[];
  /** For what this page wrote, so its shape is taken on trust. */
  readJson<Value>(key: string): Value | undefined;
  writeJson(key: string, value: unknown): boolean;
}

// A course site's own entries share the origin.
const prefix = "neuron-lab:";

/** What is tried in an iframe of this name is no one's own work, so it keeps and finds nothing. */
export const previewName = "preview of Neuron Lab";

function store(name?: "localStorage" | "sessionStorage"): Store {
  /** Nothing if the storage refuses. */
  function using<Result>(use: (area: Storage | undefined) => Result): Result | undefined {
    try {
      return use(name && window.name !== previewName ? window[name] : undefined);
    } catch {
      return undefined;
    }
  }
  return {
    read: (key) => using((area) => area?.getItem(prefix + key)) ?? undefined,
    write(key, text): boolean {
      if (this.replace(key, text)) return true;
      this.replace(key, undefined);
      return false;
    },
    replace: (key, text) =>
      using((area) => {
        if (text === undefined) area?.removeItem(prefix + key);
        else area?.setItem(prefix + key, text);
        return true;
      }) ?? false,
    keysStarting: (start) =>
      (using((area) => Object.keys(area ?? {})) ?? [])
        .filter((key) => key.startsWith(prefix + start))
        .map((key) => key.slice(prefix.length)),
    readJson<Value>(key: string): Value | undefined {
      return JSON.parse(this.read(key) ?? "null") ?? undefined;
    },
    writeJson(key, value): boolean {
      return this.write(key, JSON.stringify(value));
    },
  };
}

/** Shared by every tab and figure of this site, and kept between visits. */
export const lasting = store("localStorage");
/** Shared by the figures of this tab, and gone when it is closed. */
export const thisTab = store("sessionStorage");
/** Keeps and finds nothing. */
export const nowhere = store();

/** Calls `listener` when another tab or figure has changed an entry whose key starts like this. */
export function onChangeElsewhere(start: string, listener: () => void): void {
  addEventListener("storage", (event) => event.key?.startsWith(prefix + start) && listener());
}
