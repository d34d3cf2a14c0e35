import type { Event, ZugerResult, ZugerView } from "../../platform/client/wire";
import type { Frame } from "../feed/frame";

const TRICK_MS = 1600;
const WEIS_MS = 2600;
const NO_PLAY = {
  compulsory: false,
  trump_card: null,
  announced: [],
  trick_seats: [],
  trick: [],
  tricks: [],
  holdings: { weis_holder: null, weis: 0, stoeck_holder: null, puur_holder: null },
};

export function withCardsOf(view: ZugerView, later: ZugerView): ZugerView {
  const { hand_sizes, trick, tricks, trick_seats, card_points } = later;
  const onTable = [...trick, ...tricks.flatMap(({ cards }) => cards)];
  const hand = view.hand.filter((card) => !onTable.includes(card));
  return { ...view, hand, hand_sizes, trick, tricks, trick_seats, card_points };
}

export function pauseAt(event: Event, view: ZugerView): Omit<Frame, "events"> | undefined {
  if (event.kind === "trick") return { view, trick: view.tricks.at(-1), holdMs: TRICK_MS };
  if (event.kind === "weis-shown") return { view, weis: event, holdMs: WEIS_MS };
}

export function withResult(view: ZugerView, result: ZugerResult): ZugerView {
  const { scores, left_to_make } = result;
  return { ...view, phase: "scored", offer: null, scores, left_to_make, last_result: result };
}

export function cleared(view: ZugerView, { trump, factor, entries }: ZugerResult): ZugerView {
  const order = entries.flatMap(({ kind }, seat) => (kind === "inherited" ? [] : seat));
  const playing = order.filter((seat) => entries[seat]?.kind !== "home");
  return { ...view, ...NO_PLAY, trump, factor, order, playing };
}
