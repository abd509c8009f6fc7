// What a figure and its host page post to each other, and the check of each message's shape.
//
//   host:   hello          call
//   figure: loading, ready (or failed)   result (or refused)   change, answer
//
// Apart from these, a figure asks for its height with the message that Canvas LMS understands.

type Shapes = Record<string, Record<string, (value: unknown) => boolean>>;

const isText = (value: unknown): boolean => typeof value === "string";
const isFlag = (value: unknown): boolean => typeof value === "boolean";

export type HostMessage =
  | { neuronLab: "hello"; menu: boolean }
  | { neuronLab: "call"; id: number; method: string; values: unknown[] };

export type FigureMessage =
  | { neuronLab: "loading" | "ready" }
  | { neuronLab: "failed"; message: string }
  | { neuronLab: "result"; id: number; value: unknown }
  | { neuronLab: "refused"; id: number; message: string }
  | { neuronLab: "change" | "answer"; detail: unknown };

export const resizeSubject = "lti.frameResize";
/** An iframe whose name starts with this keeps its reader's work for as long as the tab is open. */
export const keptIframePrefix = "neuron-lab-";

function fits(data: unknown, shapes: Shapes): boolean {
  const fields = Object(data);
  const shape =
    isText(fields.neuronLab) && Object.hasOwn(shapes, fields.neuronLab) && shapes[fields.neuronLab];
  return !!shape && Object.entries(shape).every(([name, accepts]) => accepts(fields[name]));
}

export function isHostMessage(data: unknown): data is HostMessage {
  return fits(data, {
    hello: { menu: isFlag },
    call: { id: Number.isInteger, method: isText, values: Array.isArray },
  });
}

export function isFigureMessage(data: unknown): data is FigureMessage {
  return fits(data, {
    loading: {},
    ready: {},
    failed: { message: isText },
    result: { id: Number.isInteger },
    refused: { id: Number.isInteger, message: isText },
    change: { detail: (detail) => detail instanceof Object },
    answer: {},
  });
}

/** The height that a message asks for, if that is what it does. */
export function heightIn(data: unknown): number | undefined {
  const { subject, height } = Object(data);
  return subject === resizeSubject && Number.isFinite(height) && height > 0 ? height : undefined;
}

/** Files and sandboxed frames have no origin that a message can be addressed to. */
export function addressFor(origin: string): string {
  return origin.startsWith("http") ? origin : "*";
}
