// Reads palette.css for the canvas.
import { element } from "../dom/dom.ts";

/** The red, green and blue of a variable. Going through an element resolves system colours. */
export function colourOf(name: string): number[] {
  const style = `color: var(--${name}); forced-color-adjust: none`;
  const probe = document.body.appendChild(element("i", { hidden: true, style }));
  const parts = getComputedStyle(probe).color.match(/[\d.]+/g) ?? [];
  probe.remove();
  return parts.slice(0, 3).map(Number);
}
