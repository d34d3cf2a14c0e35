/** Dragging a card, by pointer events: HTML's own drag and drop does not work with a finger. */
import { signal } from "@preact/signals";
import type { TargetedPointerEvent } from "preact";
import type { Choices, DropPlace } from "../dock/moves";
import type { Point } from "../layout/geometry";

/** A finger that slips less than this, in pixels, still taps. */
const SLIP = 14;

type Pointer = TargetedPointerEvent<HTMLButtonElement>;

/** The card on the move, and how far it has come. */
export const dragged = signal<(Point & { key: string }) | null>(null);
let grip: (Point & { pointer: number }) | undefined;
let wasDragged = false;

export function letGo(): void {
  grip = undefined;
  dragged.value = null;
}

/** For a card's button, which can be tapped or dragged. */
export function gestures(key: string, choices: Choices) {
  return {
    onPointerDown({ button, isPrimary, pointerId, clientX, clientY, currentTarget }: Pointer) {
      wasDragged = false;
      if (button !== 0 || !isPrimary || choices.playable.length === 0) return;
      grip = { pointer: pointerId, x: clientX, y: clientY };
      currentTarget.setPointerCapture(pointerId);
    },
    onPointerMove({ pointerId, clientX, clientY }: Pointer) {
      if (grip?.pointer !== pointerId) return;
      const [x, y] = [clientX - grip.x, clientY - grip.y];
      wasDragged ||= Math.hypot(x, y) > SLIP;
      if (wasDragged) dragged.value = { key, x, y };
    },
    onPointerUp({ pointerId, clientX, clientY }: Pointer) {
      if (grip?.pointer !== pointerId) return;
      letGo();
      const place = wasDragged && placeAt(clientX, clientY);
      if (place) choices.drop(key, place);
    },
    onPointerCancel: letGo,
    // A mouse sends a click after a drag too. A key's click has no `detail`.
    onClick: ({ detail }: MouseEvent) => (wasDragged && detail > 0 ? undefined : choices.tap(key)),
  };
}

function placeAt(x: number, y: number): DropPlace | undefined {
  const under = document.elementsFromPoint(x, y);
  const card = under.find((element) => element.matches("[data-card]"))?.getAttribute("data-card") ?? undefined;
  const area = (["hand", "felt"] as const).find((name) => under.some((element) => element.closest(`.table-${name}`)));
  return area && { area, card };
}
