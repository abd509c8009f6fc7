// Drives the native window with a real pointer and keyboard, and looks at the display's own pixels.
import assert from "node:assert/strict";
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import test from "node:test";
import { setTimeout as pause } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { open } from "../support/engine.mjs";

const program = fileURLToPath(new URL("../../build/native/desktop", import.meta.url));
const patience = Number(process.env.PATIENCE_MS ?? 90_000);
const xdotool = (...words) => execFileSync("xdotool", words.map(String), { timeout: patience });

/** With no window manager, the window sits at the display's corner, so the two share their coordinates. */
class DesktopWindow {
  errors = "";
  #child;
  #lines;
  #closed;

  constructor(t, pairs) {
    this.#child = spawn(program, [pairs], { env: { ...process.env, XDG_SESSION_TYPE: "x11" } });
    this.#closed = once(this.#child, "close");
    this.#lines = createInterface(this.#child.stdout)[Symbol.asyncIterator]();
    this.#child.stderr.on("data", (text) => {
      this.errors += text;
    });
    t.after(() => {
      this.#child.kill();
      return this.#closed;
    });
    xdotool("search", "--sync", "--onlyvisible", "--name", "Neuron Lab", "windowfocus", "--sync");
  }

  /** Waits for the first frame, as keys that come before it may be lost. */
  async shown() {
    await until("the first frame", () => colouredShare([0, 0, 1280, 900]) > 0);
    return this;
  }

  async #nodes() {
    xdotool("key", "ctrl+p");
    const nodes = [];
    for (;;) {
      const { value: line, done } = await this.#lines.next();
      assert.ok(!done, `The window closed. ${this.errors}`);
      if (line === "") return nodes;
      const [role, rect, label, value] = line.split("\t");
      nodes.push({ role, rect: rect.split(" ").map(Number), label, value });
    }
  }

  /** Waits for a node, and for its value if one is given. */
  node(role, label, value) {
    const fits = (node) => node.role === role && node.label === label && (value ?? node.value) === node.value;
    return until(`${role} ${label} ${value ?? ""}`, async () => (await this.#nodes()).find(fits));
  }

  async click(role, label) {
    const [x, y, width, height] = (await this.node(role, label)).rect;
    await this.clickAt(x + width / 2, y + height / 2);
  }

  async clickAt(x, y) {
    xdotool("mousemove", Math.round(x), Math.round(y));
    await this.#settle();
    xdotool("click", 1);
    await this.#settle();
  }

  // Each answer after the first comes from a later frame.
  async #settle() {
    for (let i = 0; i < 5; i++) await this.#nodes();
  }

  async quit() {
    xdotool("key", "ctrl+q");
    assert.deepEqual(await this.#closed, [0, null], this.errors);
  }
}

async function until(what, find) {
  for (const end = Date.now() + patience; Date.now() < end; await pause(100)) {
    const found = await find();
    if (found) return found;
  }
  assert.fail(`Gave up waiting for ${what}.`);
}

/** The share of the display's pixels in this rectangle that are far from grey. */
function colouredShare([left, top, width, height]) {
  const dump = execFileSync("xwd", ["-root", "-silent"], { maxBuffer: 2 ** 26 });
  const [headerBytes, pixelBits, rowBytes, colours] = [0, 44, 48, 76].map((at) => dump.readUInt32BE(at));
  const pixels = dump.subarray(headerBytes + 12 * colours);
  let coloured = 0;
  for (let y = top; y < top + height; y++) {
    for (let x = left; x < left + width; x++) {
      const at = y * rowBytes + (x * pixelBits) / 8;
      const channels = [pixels[at], pixels[at + 1], pixels[at + 2]];
      if (Math.max(...channels) - Math.min(...channels) > 80) coloured++;
    }
  }
  return coloured / (width * height);
}

const options = { timeout: 3 * patience };

test("Play trains the dendritic neuron as the engine module does, and it is drawn", options, async (t) => {
  const pairs = "scene=dendrite&seed=3&speed=max";
  const window = await new DesktopWindow(t, pairs).shown();
  await window.node("Picture", "Features found", "0 of 16 features found.");
  const gallery = (await window.node("Picture", "Weights of every segment")).rect;
  const untrained = colouredShare(gallery);

  await window.click("Button", "Play");
  await window.node("Text", "The planned training is done");
  await window.node("Button", "Play");
  const seen = Number((await window.node("Slider", "Timeline")).value.replace(/\D/g, ""));
  const lab = await open(t, pairs);
  lab.step(seen);
  // An empty pattern would make every sum zero, and leave nothing to compare.
  while (lab.read().input.length === 0) {
    await window.click("Button", "Step");
    lab.step(1);
  }
  const { examplesSeen, featuresFound, input } = lab.read();
  assert.equal(featuresFound, 16);
  await window.node("Picture", "Features found", "16 of 16 features found.");
  // The view shows the segment that answered the last pattern most strongly, before learning from it.
  const before = await open(t, pairs);
  before.step(examplesSeen - 1);
  before.set({ probe: input });
  const sums = before.read().segments.map(({ sum }) => sum);
  await window.node("Field", "Segment number", String(sums.indexOf(Math.max(...sums)) + 1));
  await window.node("Text", `sum: ${Math.max(...sums).toFixed(3)}`);

  // A segment that has found a bar shows it in that feature's colour.
  await until("the bars in the gallery", () => colouredShare(gallery) > untrained + 0.04);
  const tree = (await window.node("Picture", "Dendritic tree")).rect;
  assert.ok(colouredShare(tree) > 0.02);
  await window.quit();
});

test("fields and choices take input, which can be refused, undone and redone", options, async (t) => {
  const window = await new DesktopWindow(t, "scene=dendrite").shown();
  const type = async (text) => {
    await window.click("Field", "Features");
    xdotool("key", ...text, "Return");
  };
  await type("9");
  await window.node("Field", "Features", "9");
  await type("many");
  await until("the refusal", () => window.errors.includes("Features must be a whole number"));
  await window.click("Heading", "The neuron");
  xdotool("key", "ctrl+z");
  await window.node("Field", "Features", "16");
  xdotool("key", "ctrl+y");
  await window.node("Field", "Features", "9");

  // The list opens at the pointer. Its third line is the second preset.
  const [x, y, width, height] = (await window.node("Choice", "Preset")).rect;
  await window.click("Choice", "Preset");
  await window.clickAt(x + width / 2 + 40, y + height / 2 + 65);
  await until("the preset", async () => (await window.node("Field", "Features")).value !== "9");
  await window.quit();
});

test("a link that cannot be opened is refused with the reason", () => {
  const { status, stderr } = spawnSync(program, ["scene=dendrite&segments=0"], { encoding: "utf8" });
  assert.equal(status, 1);
  assert.match(stderr, /segments.* must be/i);
});
