/** Prevents accidental taps: the second of a double tap, and one on a control that has just appeared. */
import { effect } from "@preact/signals";
import { useLasted } from "../platform/timing";
import { openSheets } from "./sheetStack";

const DOUBLE_TAP_MS = 500;
/** A tap that lands sooner than this after a change was aimed at what was there before. */
const SETTLE_MS = 350;
/** How far from the first tap the second may land, in pixels, beyond the control itself. */
const SLIP = 16;
const CONTROLS = "button, a, label, summary, input";
/** Text is selected with a double tap, and `data-repeats` marks what is meant to be tapped again and again. */
const UNGUARDED = "input:not([type=checkbox], [type=radio]), [data-repeats]";

/** After each tap, an invisible shield briefly covers the control and absorbs a second tap. */
export function guardTaps(): void {
  const shield = document.createElement("div");
  shield.className = "tap-shield";
  shield.hidden = true;
  shield.onmousedown = (event) => event.preventDefault();
  // Everything outside the topmost sheet is inert, so the shield moves into that sheet.
  effect(() => (openSheets.value.at(-1)?.dialog ?? document.body).append(shield));

  let timer: number | undefined;
  function raise({ target, detail, clientX: x, clientY: y }: MouseEvent) {
    if (detail === 0 || !(target instanceof Element) || target.closest(UNGUARDED)) return;
    const control = target.closest("label") ?? target.closest(CONTROLS);
    if (!control && !target.matches("dialog") && getComputedStyle(target).cursor !== "pointer") return;
    const box = control?.getBoundingClientRect() ?? new DOMRect(x, y);
    const [left, top] = [Math.min(box.left, x - SLIP), Math.min(box.top, y - SLIP)];
    const [right, bottom] = [Math.max(box.right, x + SLIP), Math.max(box.bottom, y + SLIP)];
    const sides = { left, top, width: right - left, height: bottom - top };
    for (const [side, pixels] of Object.entries(sides)) shield.style.setProperty(side, `${pixels}px`);
    shield.hidden = false;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      shield.hidden = true;
    }, DOUBLE_TAP_MS);
  }
  addEventListener("click", raise, true);
  // A key that is held down would press each new button in turn.
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), true);
}

/** False for a moment after `offered` changes, so that buttons which appear by themselves can ignore stray taps. */
export function useSettled(offered: string): boolean {
  return useLasted(offered, SETTLE_MS);
}
