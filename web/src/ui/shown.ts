import { useLayoutEffect } from "preact/hooks";

const shown: string[] = [];

/**
 * Lists `name` in the body's `data-shown` while the calling component is mounted, so that CSS can style its
 * ancestors. Older browsers have no `:has()`.
 */
export function useShown(name: string | false): void {
  useLayoutEffect(() => {
    if (!name) return;
    const note = () => document.body.setAttribute("data-shown", shown.join(" "));
    shown.push(name);
    note();
    return () => {
      shown.splice(shown.indexOf(name), 1);
      note();
    };
  }, [name]);
}
