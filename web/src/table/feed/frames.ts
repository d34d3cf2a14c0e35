/** One move can finish a trick, end a deal and begin the next. A reader gets each as a picture of its own. */

import type { Result, TableEvent, View } from "../../platform/client/types";
import type { Event, Preview, ThirtyOneView, Trick, ZugerView } from "../../platform/client/wire";

const MOVE_MS = 450;
const TRICK_MS = 1600;
const WEIS_MS = 2600;
const REVEAL_MS = { thirtyone: 1400, zuger: 600 };
const NO_PLAY = {
  compulsory: false,
  trump_card: null,
  announced: [],
  trick_seats: [],
  trick: [],
  tricks: [],
  holdings: { weis_holder: null, weis: 0, stoeck_holder: null, puur_holder: null },
};

export interface Frame {
  view: View;
  /** What led to it from the frame before. */
  events: Event[];
  /** The least time it stays; without one it stays until its reader moves on. */
  holdMs?: number;
  offer?: Preview | null;
  /** A finished trick, before it is gathered. */
  trick?: Trick;
  /** The valid Weis, while it is shown round. */
  weis?: Event;
  result?: Result;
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

export function framesOf(before: View, events: TableEvent[], after: View, offer?: Preview | null): Frame[] {
  const frames: Frame[] = [];
  let view: View = { ...before, turn: null, legal: [] };
  let untold: Event[] = [];

  function add(frame: Omit<Frame, "events">) {
    frames.push({ ...frame, events: untold });
    untold = [];
  }

  for (const event of events) {
    if (event.kind === "scored") {
      const { result } = event;
      const isLast = after.winners.length > 0 && result.deal === after.deal;
      view = { ...withResult(view, result), winners: isLast ? after.winners : [] };
      add({ view, result, holdMs: REVEAL_MS[result.family] });
      add({ view, result });
      continue;
    }
    untold.push(event);
    if (event.kind === "dealt") view = { ...view, deal: event.number ?? 0, dealer: event.seat ?? 0, history: [] };
    view = { ...view, history: [...view.history, event] };
    if (view.family === "thirtyone") {
      view = movedInThirtyOne(view, event);
    } else if (event.kind === "trick") {
      const trick = trickOf(event, view, after);
      view = gathered(view, trick);
      add({ view, trick, holdMs: TRICK_MS });
    } else if (event.kind === "weis-shown") {
      add({ view, weis: event, holdMs: WEIS_MS });
    } else if (event.kind === "played") {
      view = played(view, event);
    }
  }
  add({ view: after, offer, holdMs: MOVE_MS });
  return frames;
}

/** A result whose deal was not watched, on a table that is cleared of the present deal. */
export function recalled({ view: present, match }: Frame, result: Result): Frame {
  const { deal, dealer } = result;
  let view: View = { ...present, legal: [] };
  if (deal < present.deal) {
    const cleared = { deal, dealer, turn: null, winners: [], history: [], hand: [], hand_sizes: [] };
    if (view.family === "thirtyone") view = { ...view, ...cleared, middle: [], aside: [], knocker: null };
    else if (result.family === "zuger") {
      const { trump, factor, entries } = result;
      const seatsWhere = (test: (kind: string) => boolean) => entries.flatMap(({ kind }, at) => (test(kind) ? at : []));
      view = {
        ...view,
        ...cleared,
        ...NO_PLAY,
        trump,
        factor,
        order: seatsWhere((kind) => kind !== "inherited"),
        playing: seatsWhere((kind) => kind !== "inherited" && kind !== "home"),
      };
    }
  }
  return { view: withResult(view, result), events: [], result, match };
}

function trickOf({ seat, cards, number }: Event, view: ZugerView, after: View): Trick {
  const last = after.family === "zuger" && after.last_result?.deal === view.deal && after.last_result.last_trick;
  if (last && last.cards[0] === cards[0]) return last;
  return { seats: view.trick_seats, cards, winner: seat ?? 0, points: number ?? 0, bonus: 0 };
}

function withResult(view: View, result: Result): View {
  if (view.family === "zuger" && result.family === "zuger") {
    const { scores, left_to_make } = result;
    return { ...view, phase: "scored", offer: null, scores, left_to_make, last_result: result };
  }
  if (view.family === "zuger" || result.family === "zuger") return view;
  const worth = (view.seat === null ? null : result.hands[view.seat]) ?? null;
  const hand = worth?.cards ?? [];
  return { ...view, phase: "scored", hand, worth, drawn: null, scores: result.scores, last_result: result };
}

/** The hands need no following: a result shows them all. */
function movedInThirtyOne(view: ThirtyOneView, { kind, seat, cards }: Event): ThirtyOneView {
  switch (kind) {
    case "dealt":
      return { ...view, knocker: null, middle: [], aside: [] };
    case "knocked":
      return { ...view, knocker: seat };
    case "swapped":
      return { ...view, middle: view.middle.map((card) => (card === cards[1] ? (cards[0] ?? card) : card)) };
    case "swapped-all":
      return { ...view, middle: cards.slice(0, cards.length / 2) };
    case "opened":
    case "renewed":
    case "discarded":
      return { ...view, middle: cards, aside: [...view.aside, ...view.middle] };
    default:
      return view;
  }
}

function played(view: ZugerView, { seat, cards }: Event): ZugerView {
  return {
    ...view,
    hand: view.hand.filter((card) => !cards.includes(card)),
    hand_sizes: view.hand_sizes.map((size, holder) => (holder === seat ? size - 1 : size)),
    trick: [...view.trick, ...cards],
  };
}

function gathered(view: ZugerView, trick: Trick): ZugerView {
  const place = trick.seats.indexOf(trick.winner);
  return {
    ...view,
    trick: [],
    tricks: [...view.tricks, trick],
    trick_seats: [...trick.seats.slice(place), ...trick.seats.slice(0, place)],
    card_points: view.card_points.map((points, seat) => (seat === trick.winner ? points + trick.points : points)),
  };
}
