import { useLayoutEffect, useRef } from "preact/hooks";

const FOCUS_ORDER = [
  ".table-hand [data-playable]",
  ".table-controls [aria-disabled=false]",
  ".table-hand button",
  ".table-status h2",
];

/** When the focused card is played or the focused button goes, the focus moves to what is most likely wanted next. */
export function useKeptFocus() {
  const boardRef = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<Element | null>(null);
  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body && lastFocused.current?.isConnected === false;
    if (!isLost) return;
    const candidates = FOCUS_ORDER.map((selector) => boardRef.current?.querySelector<HTMLElement>(selector));
    candidates.find(Boolean)?.focus({ preventScroll: true });
  });
  const onFocusIn = ({ target }: FocusEvent) => {
    lastFocused.current = target as Element;
  };
  // A finger or a mouse needs no focus, and would be puzzled by its ring.
  const onClickCapture = ({ detail }: MouseEvent) => {
    if (detail > 0) lastFocused.current = null;
  };
  return { ref: boardRef, onFocusIn, onClickCapture };
}
