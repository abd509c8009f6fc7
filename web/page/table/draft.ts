// A table that the user has brought, with their choices so far. It outlives its dialog, so that they
// can come back and choose another label.
import type { NativeModule, SceneForTable, TableFile, TablePreview } from "../../engine/native/bindings.ts";
import type { TableOptions, TableSource, TableSummary } from "../../engine/native/types.ts";
import { type Steps, TableLoad, tableFile } from "../../engine/table/table.ts";
import { checkSize } from "../../engine/table/table_text.ts";
import { messageOf } from "../dom/notice.ts";

const sliceMs = 30;

/** With a fault there is nothing to learn from, though the columns may still be known. */
export interface Understanding {
  preview?: TablePreview;
  summary?: TableSummary;
  scenes: SceneForTable[];
  fault?: string;
}

export interface Watcher {
  /** Once it is aborted, the work stops without touching the table again. */
  signal: AbortSignal;
  progress(activity: string, share: number): void;
}

/** A message, unlike a timer, is not slowed down in a hidden tab. */
function letPageRespond(): Promise<unknown> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });
}

async function run(activity: string, steps: Steps, { signal, progress }: Watcher): Promise<void> {
  signal.throwIfAborted();
  let due = performance.now() + sliceMs;
  for (const share of steps) {
    if (performance.now() < due) continue;
    progress(activity, share);
    await letPageRespond();
    signal.throwIfAborted();
    due = performance.now() + sliceMs;
  }
}

export class Draft {
  readonly name: string;
  readonly load: TableLoad;
  options: TableOptions = {};
  /** Of the workspace's table, once that has been read from this file. */
  serial: number | undefined;
  #content: TableSource = "";
  #surveyedAs: string | undefined;

  constructor(module: NativeModule, name: string) {
    this.name = name;
    this.load = new TableLoad(module);
  }

  get file(): TableFile {
    return tableFile(this.name, this.#content, this.options);
  }

  async read(source: File | TableSource, watcher: Watcher): Promise<void> {
    if (source instanceof File) checkSize(source.size);
    this.#content = source instanceof File ? await source.arrayBuffer() : source;
    await run("Reading", this.load.split(this.#content), watcher);
  }

  /** Applies the options, and leaves the examples ready for use. */
  async understand(watcher: Watcher): Promise<Understanding> {
    const understanding: Understanding = { scenes: [] };
    const format = `${this.options.header} ${this.options.decimal}`;
    try {
      if (format !== this.#surveyedAs) {
        this.#surveyedAs = undefined;
        await run("Looking at the columns", this.load.survey(this.options), watcher);
        watcher.signal.throwIfAborted();
        this.#surveyedAs = format;
      }
      this.load.choose(this.options);
      understanding.preview = this.load.native.preview();
      await run("Making examples", this.load.build(), watcher);
      watcher.signal.throwIfAborted();
      understanding.summary = this.load.native.summary();
      understanding.scenes = this.load.native.scenes();
    } catch (error) {
      understanding.fault = messageOf(error);
    }
    return understanding;
  }
}
