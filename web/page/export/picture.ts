// A part of the stage as an image of its own.
import { element, part } from "../dom/dom.ts";
import type { DrawnText, MirrorNode, Rect } from "../stage/native_page.ts";
import type { Stage } from "../stage/stage.ts";

const margin = 6;
const axisRoom = 44;
// Past this the typeface's atlas grows large, and a slide gains nothing.
const mostScale = 5;

export interface Picture {
  id: string;
  label: string;
  rect: Rect;
}

const rightOf = ([x, , width]: Rect): number => x + width;
const bottomOf = ([, y, , height]: Rect): number => y + height;

/** A node covers only its plot. This adds its axes, legend and caption, up to the next control or picture. */
function withSurround(nodes: MirrorNode[], index: number): Rect {
  const { rect } = nodes[index] as MirrorNode;
  const heading =
    nodes
      .slice(0, index)
      .reverse()
      .find(({ role }) => role === "Heading")?.rect ?? rect;
  const others = nodes.filter(({ role }) => role !== "Text" && role !== "Handle").map((node) => node.rect);
  const beside = others.filter((other) => other[1] < bottomOf(rect) && bottomOf(other) > rect[1]);
  const left = Math.max(
    Math.min(heading[0], rect[0]) - margin,
    ...beside.map(rightOf).filter((x) => x <= rect[0]),
  );
  const inLine = (other: Rect): boolean => other[0] < rightOf(rect) && rightOf(other) > left + margin;
  const column = others.filter(inLine);
  const top = Math.max(rect[1] - axisRoom, ...column.map(bottomOf).filter((y) => y <= rect[1]));
  const floor = Math.min(...column.map(([, y]) => y).filter((y) => y >= bottomOf(rect))) - 2;
  const captions = nodes
    .filter(
      ({ role, rect: text }) => role === "Text" && inLine(text) && text[1] >= rect[1] && text[1] < floor,
    )
    .map((node) => node.rect);
  const right = Math.max(rightOf(rect) + margin, ...captions.map(rightOf)) + margin;
  const bottom = Math.min(floor, Math.max(bottomOf(rect) + axisRoom, ...captions.map(bottomOf)) + margin);
  return [left, top, right - left, Math.max(bottom, bottomOf(rect)) - top];
}

export function picturesOn(stage: Stage): Picture[] {
  const { nodes } = stage.mirror;
  return nodes.flatMap(({ id, label, role }, index) =>
    role === "Picture" ? [{ id: `${id}`, label, rect: withSurround(nodes, index) }] : [],
  );
}

/** Draws the text that the page sets as HTML over the canvas. The context is in layout units. */
function drawForeignTexts(context: CanvasRenderingContext2D, texts: DrawnText[]): void {
  context.textAlign = "center";
  context.textBaseline = "middle";
  for (const {
    text,
    rect: [x, y, width, height],
    size,
    colour,
  } of texts) {
    context.save();
    context.translate(x + width / 2, y + height / 2);
    if (height > 2 * size) context.rotate(-Math.PI / 2);
    context.font = `${size}px ${getComputedStyle(part("#foreign")).fontFamily}`;
    context.fillStyle = `rgb(${colour.join(" ")})`;
    context.fillText(text, 0, 0);
    context.restore();
  }
}

/** Copies a part of the stage's last frame. Call it straight after drawing, while GL still holds that. */
export function copyFrame(stage: Stage, [x, y, width]: Rect, target: HTMLCanvasElement): void {
  const context = target.getContext("2d") as CanvasRenderingContext2D;
  const scale = target.width / width;
  context.resetTransform();
  context.fillStyle = getComputedStyle(document.documentElement).backgroundColor;
  context.fillRect(0, 0, target.width, target.height);
  context.setTransform(scale, 0, 0, scale, -x * scale, -y * scale);
  context.drawImage(stage.canvas, ...stage.drawn.viewport);
  drawForeignTexts(context, stage.drawn.foreignTexts);
}

/** Without a rectangle, the whole stage. */
export function pngOf(stage: Stage, rect: Rect = stage.bounds): Promise<Blob> {
  const scale = Math.min(
    mostScale,
    Math.floor((8 * (stage.mostCanvasPixels - 8)) / Math.max(rect[2], rect[3])) / 8,
  );
  const viewport = rect.map((units) => Math.round(units * scale) / scale) as Rect;
  stage.drawWith({ viewport, scale, pointer: null, focusVisible: false, hasMirror: false, isStill: true });
  const image = element("canvas", { width: stage.canvas.width, height: stage.canvas.height });
  copyFrame(stage, viewport, image);
  stage.redraw();
  return new Promise((resolve, reject) =>
    image.toBlob((png) =>
      png ? resolve(png) : reject(new Error("The browser could not make this picture.")),
    ),
  );
}
