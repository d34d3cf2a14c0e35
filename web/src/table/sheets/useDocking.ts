import { useLayoutEffect, useRef } from "preact/hooks";

/** While `isOn`, tells the style sheets where the element is, so that a sheet can cover just that. */
export function useDocking(isOn: boolean) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const dock = ref.current;
    if (!isOn || !dock?.parentElement) return;
    const { style } = document.documentElement;
    const measure = () => {
      const { top, left, width } = dock.getBoundingClientRect();
      for (const [name, pixels] of Object.entries({ top, left, width }))
        style.setProperty(`--docked-${name}`, `${pixels}px`);
    };
    const observer = new ResizeObserver(measure);
    for (const element of [dock, dock.parentElement]) observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, [isOn]);
  return ref;
}
