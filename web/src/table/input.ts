/** Keeps a changing table from tricking a finger or losing a keyboard. */
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";

/** A tap that lands sooner than this after a change was aimed at what was there before. */
const SETTLE_MS = 350;
const FOCUS_ORDER = [
  ".table-hand [data-playable]",
  ".table-controls [aria-disabled=false]",
  ".table-hand button",
  ".table-status h2",
];

/** False for a moment after `offered` has changed. */
export function useSettled(offered: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    setSettled(undefined);
    const timer = setTimeout(() => setSettled(offered), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [offered]);
  return settled === offered;
}

/** When the focused card is played or the focused button goes, the focus moves to what is most likely wanted next. */
export function useKeptFocus() {
  const boardRef = useRef<HTMLDivElement>(null);
  const lastFocused = useRef<Element | null>(null);
  useLayoutEffect(() => {
    const isLost = document.activeElement === document.body && lastFocused.current?.isConnected === false;
    if (!isLost) return;
    const heirs = FOCUS_ORDER.map((selector) => boardRef.current?.querySelector<HTMLElement>(selector));
    heirs.find(Boolean)?.focus({ preventScroll: true });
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
