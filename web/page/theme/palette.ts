// Reads palette.css for the canvas.
import { element } from "../dom/dom.ts";

// In the order of Theme's members in src/ui/draw/theme.hpp.
const names = [
  ...[
    "paper",
    "surface",
    "line",
    "edge",
    "muted",
    "ink",
    "positive",
    "negative",
    "spike",
    "negative",
    "positive",
  ],
  ...[2, 3, 4, 5, 6, 7, 8, 9].map((index) => `class-${index}`),
];

/** RGBA bytes. Going through an element resolves system colours. */
export function readPalette(): Uint8Array {
  const probes = names.map((name) =>
    element("i", { style: `color: var(--${name}); forced-color-adjust: none` }),
  );
  const holder = document.body.appendChild(element("div", { hidden: true }, ...probes));
  const bytes = probes.flatMap((probe) => [
    ...(getComputedStyle(probe).color.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number),
    255,
  ]);
  holder.remove();
  return new Uint8Array(bytes);
}
