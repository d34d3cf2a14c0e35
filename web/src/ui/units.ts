/** Measures `--dvh` and `--cqi` for a browser that lacks the units of these names. */
import type { RefCallback } from "preact";

/** `vh` will not do, since it counts the part of the screen that a phone's bars cover. */
export function followScreenHeight(): void {
  if (CSS.supports("height: 1dvh")) return;
  const root = document.documentElement;
  // innerHeight changes with the zoom, and with whatever sticks out of the page.
  const measure = () => root.style.setProperty("--dvh", `${root.clientHeight / 100}px`);
  measure();
  addEventListener("resize", measure);
}

function followWidth(container: HTMLElement | null) {
  if (!container) return;
  let frame = 0;
  const observer = new ResizeObserver(() => {
    // Deferred, since changing sizes inside the callback causes a ResizeObserver loop error.
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(measure);
  });
  const measure = () =>
    container.style.setProperty("--cqi", `${Math.floor(container.getBoundingClientRect().width) / 100}px`);
  measure();
  observer.observe(container);
  return () => {
    cancelAnimationFrame(frame);
    observer.disconnect();
  };
}

/** The `ref` of an element with the class `container`. */
export const containerRef: RefCallback<HTMLElement> | undefined = CSS.supports("width: 1cqi") ? undefined : followWidth;
