/** What a record does not say of a match: whose it was, and whether it was played unaided. A ticket holds it meanwhile. */
import type { KeptMatch, TableState } from "../../platform/client/wire";
import { isSame } from "../../platform/edits";
import { amendTicket, type Sitting, ticketFor } from "../tables/myTables";

type Apart = KeptMatch["apart"];

/** The first that applies is kept. */
const REASONS = ["shared", "retried", "partial", "helped"] as const;
/** So many deals can pass before a seat's first move. */
const UNSEEN_DEALS = 2;

function weightiest(...reasons: (Apart | false | undefined)[]): Apart {
  return REASONS.find((reason) => reasons.includes(reason)) ?? null;
}

export function sittingAfter(before: Sitting | undefined, state: TableState, isRetried: boolean): Sitting {
  const { table, you, view } = state;
  const seats = [...new Set([...(before?.seats ?? []), ...you.seats])];
  const mayHaveHadHints = !before && table.hints && (table.phase === "over" || (view?.deal ?? 0) > UNSEEN_DEALS);
  const isPartial = seats.length === 0 || mayHaveHadHints || seats.some((seat) => table.seats[seat]?.stand_in);
  return {
    match: table.match,
    game: table.game,
    at: table.started_at ? Math.round(table.started_at * 1000) : (before?.at ?? Date.now()),
    players: table.seats.map(({ name, bot, bot_number }) => ({ name, bot, bot_number })),
    seats,
    apart: weightiest(before?.apart, seats.length > 1 && "shared", isRetried && "retried", isPartial && "partial"),
  };
}

function amendSitting(id: string, match: number, change: (before?: Sitting) => Sitting | undefined): void {
  const { sittings = [] } = ticketFor(id) ?? {};
  const before = sittings.find((each) => each.match === match);
  const after = change(before);
  if (!after || isSame(before, after)) return;
  amendTicket(id, () => ({ sittings: [...sittings.filter((each) => each !== before), after] }));
}

/** A match is kept once: it stays erased, and taking back its last move does not change how it ended. */
export function noteSitting(state: TableState): void {
  const { table, you } = state;
  const ticket = ticketFor(table.id);
  const takesPart = you.seats.length > 0 || you.request !== null;
  if (!ticket || !takesPart || table.phase === "lobby" || table.match <= (ticket.recorded ?? 0)) return;
  const isRetried = Boolean(ticket.retried) && table.match === 1;
  amendSitting(table.id, table.match, (before) => sittingAfter(before, state, isRetried));
}

export function noteHelp({ table }: TableState): void {
  amendSitting(table.id, table.match, (before) => before && { ...before, apart: weightiest(before.apart, "helped") });
}

/** The matches at this table that are over, and not kept yet. */
export function finishedSittings({ table }: TableState): Sitting[] {
  const { sittings = [] } = ticketFor(table.id) ?? {};
  return sittings.filter(({ match }) => match < table.match || table.phase !== "playing");
}
