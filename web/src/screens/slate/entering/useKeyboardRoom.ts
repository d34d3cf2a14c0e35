import { useEffect } from "preact/hooks";

/** A phone's keyboard covers the page without resizing it. This tells the form's CSS how much, so Save stays in reach. */
export function useKeyboardRoom(): void {
  useEffect(() => {
    const [view, { style }] = [window.visualViewport, document.documentElement];
    if (!view) return;
    const refit = () => {
      const zoomed = view.scale > 1.01;
      style.setProperty("--covered", `${zoomed ? 0 : Math.max(0, innerHeight - view.height)}px`);
      style.setProperty("--pushed-up", `${zoomed ? 0 : view.offsetTop}px`);
    };
    const resize = () => {
      refit();
      if (document.activeElement instanceof HTMLInputElement)
        document.activeElement.scrollIntoView({ block: "nearest" });
    };
    const listeners = new AbortController();
    view.addEventListener("resize", resize, { signal: listeners.signal });
    view.addEventListener("scroll", refit, { signal: listeners.signal });
    refit();
    return () => listeners.abort();
  }, []);
}
