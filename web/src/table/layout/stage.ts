import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../platform/client/types";
import type { Rect } from "./geometry";
import type { Seating } from "./plates";
import { seating } from "./plates";

const CLOCKWISE = ["schwimmen", "pulko"];

/** Where everything lies, in pixels from the board's corner. */
export interface Stage extends Omit<Seating, "plates"> {
  hand: Rect;
  /** Whether open hands are listed, since their cards would be too small in a fan. */
  listsHands: boolean;
  plateOf: (seat: number | null) => Rect;
}

/** CSS sizes the felt and the hand, and the stage measures them through `feltRef` and `handRef`. */
export function useStage(view: View, listsHands: boolean) {
  const feltRef = useRef<HTMLDivElement>(null);
  const handRef = useRef<HTMLDivElement>(null);
  const [areas, setAreas] = useState<{ felt: Rect; hand: Rect }>();
  // A shared device gets the onlooker's view while a bot moves. Keep the last seat at the bottom then.
  const bottom = useRef(0);
  bottom.current = view.seat ?? bottom.current;

  useLayoutEffect(() => {
    const [felt, hand] = [feltRef.current, handRef.current];
    if (!felt?.offsetParent || !hand) return;
    const measure = () => setAreas({ felt: rectOf(felt), hand: rectOf(hand) });
    const observer = new ResizeObserver(measure);
    for (const element of [felt, hand, felt.offsetParent]) observer.observe(element);
    measure();
    return () => observer.disconnect();
  }, []);

  if (!areas) return { feltRef, handRef };
  const seats = view.scores.length;
  const { plates, ...rest } = seating(areas.felt, seats, view.seat === null, listsHands);
  const direction = CLOCKWISE.includes(view.game) ? 1 : -1;
  const plateOf = (seat: number | null) =>
    (seat !== null && plates[(direction * (seat - bottom.current) + seats) % seats]) || rest.centre;
  const stage: Stage = { ...rest, hand: areas.hand, listsHands: listsHands || rest.size.fan === 0, plateOf };
  return { feltRef, handRef, stage };
}

function rectOf(element: HTMLElement): Rect {
  return { x: element.offsetLeft, y: element.offsetTop, width: element.offsetWidth, height: element.offsetHeight };
}
