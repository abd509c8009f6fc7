// A phone's number keyboard may have no minus sign, so a field that can be negative gets a key for it.
import { button, part } from "./dom.ts";

export function flipSign(input: HTMLInputElement): void {
  input.value = /^[-−]/.test(input.value) ? input.value.slice(1) : `-${input.value}`;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  input.focus();
}

/** Shows the key under whichever of the canvas's fields is being typed in. */
export function offerSignKey(): void {
  const stage = part("#stage");
  const key = button(
    "±",
    () => document.activeElement instanceof HTMLInputElement && flipSign(document.activeElement),
  );
  Object.assign(key, { id: "sign-key", ariaLabel: "Change the sign", tabIndex: -1 });
  // The field must keep its focus, or the keyboard would close.
  key.addEventListener("mousedown", (event) => event.preventDefault());
  stage.addEventListener("focusout", () => key.remove());
  stage.addEventListener("focusin", ({ target }) => {
    if (
      !(target instanceof HTMLElement && target.matches(".signed") && matchMedia("(pointer: coarse)").matches)
    )
      return;
    key.style.cssText = `left:${target.offsetLeft}px;top:${target.offsetTop + target.offsetHeight + 4}px`;
    stage.append(key);
  });
}
