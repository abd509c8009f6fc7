// The browser's storage, made safe: it throws in a sandboxed iframe, when cookies are blocked and when full.
//
//   lasting.write("progress", text);  // false if it could not be kept
//   lasting.read("progress");         // undefined if nothing was

export interface Store {
  read(key: string): string | undefined;
  /** Undefined removes the entry. So does a failed write, so that what is read is never out of date. */
  write(key: string, text: string | undefined): boolean;
  /** For what this page wrote, so its shape is taken on trust. */
  readJson<Value>(key: string): Value | undefined;
  writeJson(key: string, value: unknown): boolean;
}

// A course site's own entries share the origin.
const prefix = "neuron-lab:";

/** What is tried in an iframe of this name is no one's own work, so it keeps and finds nothing. */
export const previewName = "preview of Neuron Lab";

function store(name: "localStorage" | "sessionStorage"): Store {
  const area = (): Storage | undefined => (window.name === previewName ? undefined : window[name]);
  return {
    read(key): string | undefined {
      try {
        return area()?.getItem(prefix + key) ?? undefined;
      } catch {
        return undefined;
      }
    },
    write(key, text): boolean {
      try {
        area()?.removeItem(prefix + key);
        if (text !== undefined) area()?.setItem(prefix + key, text);
        return true;
      } catch {
        return false;
      }
    },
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
