/** One move can finish a trick, end a deal and begin the next. Each is shown as a frame of its own. */

import type { Result, TableEvent, View } from "../../platform/client/types";
import type { Event, Preview } from "../../platform/client/wire";
import { familyOf } from "../families";
import type { Frame } from "./frame";

const MOVE_MS = 450;
/** For a result that no sheet repeats with the hands in sight. */
export const LONG_LOOK_MS = 2600;

/** The cards in each frame come from the next view that the server sent: the deal's final one, or `after`. */
export function framesOf(before: View, events: TableEvent[], after: View, offer?: Preview | null): Frame[] {
  const family = familyOf(after);
  const frames: Frame[] = [];
  let view: View = { ...before, turn: null, legal: [] };
  let untold: Event[] = [];

  function add(frame: Omit<Frame, "events">) {
    frames.push({ ...frame, events: untold });
    view = frame.view;
    untold = [];
  }

  for (const [place, event] of events.entries()) {
    if (event.kind === "scored") {
      const { result } = event;
      const winners = result.deal === after.deal ? after.winners : [];
      const scored = { ...family.withResult(family.withCardsOf(view, event.view), result), winners };
      add({ view: scored, result, holdMs: winners.length > 0 ? LONG_LOOK_MS : family.revealMs(result) });
      add({ view: scored, result });
      continue;
    }
    untold.push(event);
    if (event.kind === "dealt") view = { ...view, deal: event.number ?? 0, dealer: event.seat ?? 0, history: [] };
    view = { ...view, history: [...view.history, event] };
    const next = events.slice(place).find((later) => later.kind === "scored")?.view ?? after;
    const pause = family.pauseAt?.(event, family.withCardsOf(view, next));
    if (pause) add(pause);
  }
  add({ view: after, offer, holdMs: MOVE_MS });
  return frames;
}

/** The frame for a result whose deal was not watched, without the cards of the present deal. */
export function missedResult({ view: present, match }: Frame, result: Result): Frame {
  const family = familyOf(present);
  const { deal, dealer } = result;
  const cleared = { deal, dealer, turn: null, winners: [], history: [], hand: [], hand_sizes: [] };
  const view = deal < present.deal ? family.cleared({ ...present, ...cleared }, result) : present;
  return { view: family.withResult({ ...view, legal: [] }, result), events: [], result, match };
}
