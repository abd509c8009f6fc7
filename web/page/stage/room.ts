// How much height the stage can count on, in CSS pixels.
import { inIframe, part } from "../dom/dom.ts";
import type { Fit } from "./native_page.ts";

// Pictures stop growing here, so an iframe that was sized to fit a figure still fits it.
const mostEmbeddedRoom = 600;
// An iframe may be as tall as we ask, so what it first allowed stands for the room in it.
const embeddedRoom = Math.min(Math.max(innerHeight, 480), mostEmbeddedRoom);
// A stage that starts further down than this share of the screen is scrolled to, and then has all of it.
const lowestStart = 0.4;

export interface Heights {
  /** All that can be seen at once. */
  room: number;
  /** The stage's part of that, or 0 if its host gives it all that it asks for. */
  stage: number;
}

export function heightsOf(bounds: DOMRect, fit: Fit): Heights {
  const screen = document.documentElement.clientHeight;
  if (fit === "frame") return { room: screen, stage: bounds.height };
  const room = inIframe ? embeddedRoom : screen;
  if (fit === "flow" && inIframe) return { room, stage: 0 };
  const above = bounds.top + scrollY;
  const below = fit === "screen" ? part("#caption").offsetHeight + part("#figure-bar").offsetHeight : 0;
  return { room, stage: Math.round(room - (above < lowestStart * room ? above + below : 0)) };
}
