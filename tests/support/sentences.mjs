// For tests that rebuild a sentence on screen from the numbers that `read()` gives.
import { open } from "./engine.mjs";

export const percent = (share, decimals = 0) => `${(100 * share).toFixed(decimals)}%`;
export const grouped = (count) => count.toLocaleString("en");
export const tie = "It is a tie: a difference this small could be chance.";
export const outOfDate = {
  answer: "outdated",
  reason:
    "Out of date: something was changed after this run began. Restart to get a verdict for the present settings.",
};

export async function after(t, link, examples) {
  const lab = await open(t, link);
  lab.step(examples);
  return lab;
}
