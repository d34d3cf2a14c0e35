/** Positions every card from the view. A card that keeps its key between frames is animated to its new place. */
import { middleOf, type Point, type Rect } from "../layout/geometry";
import type { Stage } from "../layout/stage";

export interface Sprite extends Point {
  /** A face-up card's text. A face-down card is keyed by its position, so the key reveals nothing. */
  key: string;
  card?: string;
  width: number;
  angle?: number;
  /** Where it comes from when it is new, and how long it waits there. */
  from?: Point;
  delayMs?: number;
  /** It has left the table, in this direction. */
  gone?: boolean;
  look?: "chosen" | "barred" | "winning" | "dragged";
  caption?: string;
  /** Where it may be tapped. */
  target?: Rect;
}

export function faceUp(card: string, place: Omit<Sprite, "key">): Sprite {
  return { key: card, card, ...place };
}

/** A card that moves to a seat's plate and disappears. */
export function takenBy(seat: number | null, card: string, stage: Stage): Sprite {
  return faceUp(card, { ...middleOf(stage.plateOf(seat)), width: stage.size.card, gone: true });
}
