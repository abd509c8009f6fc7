// Talks to a SCORM 1.2 run-time, which an LMS puts in a window above the page as "API".

interface Api {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

export interface Lms {
  student: string;
  read(): string;
  /** SCORM 1.2 keeps 4,096 characters. */
  write(state: string): void;
  report(score: number, total: number, completed: boolean): void;
}

function findApi(start: Window | null): Api | undefined {
  for (let view = start; view; view = view.parent === view ? null : view.parent) {
    try {
      if ("API" in view) return view.API as Api;
    } catch {
      // A window of another origin may still have the LMS above it.
    }
  }
  return undefined;
}

function connect(): Lms | undefined {
  const api = findApi(window) ?? findApi(window.top?.opener);
  if (String(api?.LMSInitialize("")) !== "true" || !api) return undefined;
  const set = (values: Record<string, string | number>): void => {
    for (const [name, value] of Object.entries(values)) api.LMSSetValue(name, `${value}`);
    api.LMSCommit("");
  };
  // Without "suspend" the LMS may start the next visit afresh.
  set({ "cmi.core.exit": "suspend" });
  if (api.LMSGetValue("cmi.core.lesson_status") === "not attempted")
    set({ "cmi.core.lesson_status": "incomplete" });
  addEventListener("pagehide", () => api.LMSFinish(""), { once: true });
  return {
    student: api.LMSGetValue("cmi.core.student_id"),
    read: () => api.LMSGetValue("cmi.suspend_data"),
    write: (state) => set({ "cmi.suspend_data": state }),
    report: (score, total, completed) =>
      set({
        "cmi.core.score.min": 0,
        "cmi.core.score.max": 100,
        "cmi.core.score.raw": Math.round((100 * score) / total),
        ...(completed && { "cmi.core.lesson_status": "completed" }),
      }),
  };
}

let connection: [Lms | undefined] | undefined;

/** The LMS, if there is one. A page may initialise it only once. */
export function connectToLms(): Lms | undefined {
  connection ??= [connect()];
  return connection[0];
}
