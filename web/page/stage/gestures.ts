// Pointer and key input on the mirror's elements.
import type { Send } from "./native_page.ts";

const pixelsPerNudge = 6;

export function listenToPointer(target: HTMLElement, send: Send): void {
  let held: number | undefined;
  // Where a finger may scroll, nothing is sent until it lifts without having done so.
  let awaitingTap = false;
  const pass = (kind: "Press" | "Drag" | "Release", pointer: PointerEvent): void =>
    send(kind, { pointer, shift: pointer.shiftKey });

  target.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    held = event.pointerId;
    awaitingTap = event.pointerType === "touch" && !target.classList.contains("drags");
    target.setPointerCapture(held);
    if (!awaitingTap) pass("Press", event);
  });
  target.addEventListener("pointermove", (event) => {
    if (event.pointerId === held && !awaitingTap) pass("Drag", event);
  });
  const lift = (event: PointerEvent): void => {
    if (event.pointerId !== held) return;
    held = undefined;
    if (awaitingTap && event.type === "pointercancel") return;
    if (awaitingTap) pass("Press", event);
    pass("Release", event);
  };
  target.addEventListener("pointerup", lift);
  target.addEventListener("pointercancel", lift);
}

export function listenToKeys(target: HTMLElement, send: Send): void {
  target.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (!/^(.|Arrow\w+|Enter|Delete|Backspace)$/.test(event.key)) return;
    event.preventDefault();
    send("Key", { text: event.key === " " ? "Enter" : event.key, shift: event.shiftKey });
  });
}

/** A number field changes when dragged sideways, and takes focus only when clicked. */
export function listenToScrubs(target: HTMLInputElement, send: Send): void {
  let from: number | undefined;
  let scrubbed = false;
  const scrubs = (): boolean => target.classList.contains("drags") && document.activeElement !== target;

  target.addEventListener("mousedown", (event) => {
    if (scrubs()) event.preventDefault();
  });
  target.addEventListener("pointerdown", (event) => {
    scrubbed = false;
    if (!scrubs() || event.button !== 0) return;
    from = event.clientX;
    target.setPointerCapture(event.pointerId);
  });
  target.addEventListener("pointermove", (event) => {
    const number = from === undefined ? 0 : Math.trunc((event.clientX - from) / pixelsPerNudge);
    if (from === undefined || number === 0) return;
    from += number * pixelsPerNudge;
    scrubbed = true;
    send("Nudge", { number });
  });
  target.addEventListener("lostpointercapture", () => {
    from = undefined;
    if (scrubbed) send("Release");
  });
  target.addEventListener("click", () => {
    if (scrubbed || !scrubs()) return;
    target.focus();
    target.select();
  });
}
