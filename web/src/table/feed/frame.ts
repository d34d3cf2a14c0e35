import type { Result, View } from "../../platform/client/types";
import type { Event, Preview, Trick } from "../../platform/client/wire";

export interface Frame {
  view: View;
  /** What led to it from the frame before. */
  events: Event[];
  /** How long it is shown at least. Without it, the frame stays until the reader dismisses it. */
  holdMs?: number;
  offer?: Preview | null;
  /** A finished trick, before it is gathered. */
  trick?: Trick;
  /** The valid Weis, while it is shown round. */
  weis?: Event;
  result?: Result;
  /** The result does not wait for the reader, who is out. */
  passing?: boolean;
  /** Which of a table's matches it belongs to. */
  match?: number;
}

export function isReading(frame: Frame): boolean {
  return frame.holdMs === undefined;
}

/** Equal for two views of the same point in a match. */
export function momentOf(view: View): string {
  return [view.game, view.deal, view.history.length, view.turn, view.seat, view.scores].join();
}
