// Translates a TensorFlow Playground link into a set-up of the network scene.
import type { Pair } from "../native/types.ts";

/** What Playground assumes of a key that a link leaves out. */
const defaults = {
  activation: "tanh",
  batchSize: "10",
  dataset: "circle",
  discretize: "false",
  initZero: "false",
  learningRate: "0.03",
  networkShape: "4,2",
  noise: "0",
  percTrainData: "50",
  problem: "classification",
  regDataset: "reg-plane",
  regularization: "none",
  regularizationRate: "0",
  seed: "1",
  showTestData: "false",
};

const keysWeShare = new Set(["activation", "noise", "seed"]);

const dataSets = new Map([
  ["xor", "quadrants"],
  ["gauss", "gaussians"],
  ["reg-plane", "plane"],
  ["reg-gauss", "hills"],
]);

const features = {
  x: "x",
  y: "y",
  xSquared: "xx",
  ySquared: "yy",
  xTimesY: "xy",
  sinX: "sinx",
  sinY: "siny",
};

/** Playground hides a control with "<name>_hide=true". Its problem type is part of our `data`. */
const controls = {
  showTestData: "test",
  discretize: "discrete",
  playButton: "play-button",
  stepButton: "step-button",
  resetButton: "restart-button",
  learningRate: "rate",
  activation: "activation",
  regularization: "penalty",
  regularizationRate: "strength",
  dataset: "data",
  percTrainData: "split",
  noise: "noise",
  batchSize: "batch",
  numHiddenLayers: "hidden",
};

export function isPlaygroundLink(link: string, fields: URLSearchParams): boolean {
  if (["scene", "v", "m"].some((key) => fields.has(key))) return false;
  const isTheirs = (key: string) =>
    key.endsWith("_hide") || (Object.hasOwn(defaults, key) && !keysWeShare.has(key));
  return (
    /^(https?:\/\/)?playground\.tensorflow\.org(\/|#|$)/i.test(link) || [...fields.keys()].some(isTheirs)
  );
}

const mostLayers = 8;
/** What the network scene takes, in Playground's own units. */
const ranges: Partial<Record<keyof typeof defaults, [number, number]>> = {
  batchSize: [1, 4096],
  learningRate: [0, 1000],
  networkShape: [1, 128],
  noise: [0, 50],
  percTrainData: [5, 100],
  regularizationRate: [0, 10],
};

/** What is not a number is passed on as it is, for the scene to refuse by name. */
function withinRange(key: keyof typeof defaults, text: string): string {
  const range = ranges[key];
  if (!range) return text;
  const nearest = (part: string): string => {
    const number = part.trim() === "" ? Number.NaN : Number(part);
    return number < range[0] ? `${range[0]}` : number > range[1] ? `${range[1]}` : part;
  };
  return key === "networkShape" ? text.split(",").slice(0, mostLayers).map(nearest).join() : nearest(text);
}

/** Each note names a value that had to be changed. */
export function fromPlayground(fields: URLSearchParams): { pairs: Pair[]; notes: string[] } {
  const notes: string[] = [];
  function value(key: keyof typeof defaults, given = fields.get(key) || defaults[key]): string {
    const taken = withinRange(key, given);
    if (taken !== given)
      notes.push(
        `This link has ${key}=${given.slice(0, 60)}, which is past our range, so it opens with ${taken}.`,
      );
    return taken;
  }
  const isOn = (key: string, unlessGiven = false) => (fields.get(key) || `${unlessGiven}`) !== "false";
  const share = (percent: string) =>
    Number.isFinite(Number(percent)) ? `${Number(percent) / 100}` : percent;

  const data = value(value("problem") === "regression" ? "regDataset" : "dataset");
  const inputs = Object.entries(features).filter(([key]) => isOn(key, key === "x" || key === "y"));
  const hidden = Object.entries(controls).filter(([key]) => fields.get(`${key}_hide`) === "true");
  const hide = [
    ...hidden.map(([, key]) => key),
    // A preset would change what the author meant to hold still.
    ...(hidden.length > 0 ? ["presets"] : []),
    ...(isOn("hideText") ? ["title"] : []),
  ];
  const pairs: Pair[] = [
    ["scene", "network"],
    ["data", dataSets.get(data) ?? data],
    ["hidden", value("networkShape", fields.get("networkShape") ?? defaults.networkShape)],
    ["activation", value("activation")],
    ["method", "playground"],
    ["optimizer", "sgd"],
    ["rate", value("learningRate")],
    ["batch", value("batchSize")],
    ["features", inputs.map(([, key]) => key).join(",") || "x,y"],
    ["noise", share(value("noise"))],
    ["split", share(value("percTrainData"))],
    ["init", isOn("initZero") ? "zero" : "small"],
    ["penalty", value("regularization")],
    ["strength", value("regularizationRate")],
    // Its seeds are fractions such as 0.12345.
    ["seed", value("seed").replace(/\D/g, "").slice(-9) || defaults.seed],
    ["test", `${isOn("showTestData")}`],
    ["discrete", `${isOn("discretize")}`],
  ];
  if (hide.length > 0) pairs.push(["hide", hide.join(",")]);
  return { pairs, notes };
}
