/** A Zuger deal while it is being typed. */
import type { ZugerDeal } from "../../../platform/client/wire";

export interface SeatDraft {
  typed: string;
  home: boolean;
  falls: boolean;
}

export interface Draft extends Omit<ZugerDeal, "figures" | "weis" | "dealer" | "family"> {
  dealer: number;
  seats: SeatDraft[];
  weis: string;
}

export const BLANK_SEAT: SeatDraft = { typed: "", home: false, falls: false };

export function blankDraft(seats: number, dealer: number, last: boolean): Draft {
  return {
    outcome: "played",
    trump: null,
    dealer,
    seats: Array.from({ length: seats }, () => BLANK_SEAT),
    weis_holder: null,
    weis: "",
    stoeck_holder: null,
    halve: false,
    puur_holder: null,
    compelled: false,
    last,
  };
}

export function draftOf(deal: ZugerDeal, seats: number, turn: number): Draft {
  const seatDraft = (figure: ZugerDeal["figures"][number] = null) => ({
    typed: typeof figure === "number" ? String(Math.abs(figure)) : "",
    home: figure === "home",
    falls: figure === "fall" || (typeof figure === "number" && figure < 0),
  });
  const { figures, family, ...rest } = deal;
  const dealer = deal.dealer ?? turn;
  const drafts = Array.from({ length: seats }, (_, seat) => seatDraft(figures[seat]));
  return { ...rest, dealer, seats: drafts, weis: deal.weis ? String(deal.weis) : "" };
}

export function hasFigures({ outcome }: Draft): boolean {
  return ["played", "split", "alone", "written"].includes(outcome);
}

export function isNumber(typed: string): boolean {
  return /^\s*\d{0,5}\s*$/.test(typed);
}

/** `seats` are those that the form asks about. With `namesDealer` off, the dealer follows the rows above. */
export function dealOf(draft: Draft, seats: readonly number[], namesDealer: boolean): ZugerDeal {
  const { outcome, trump, compelled, last } = draft;
  const asked = hasFigures(draft) ? draft.seats.map((each, seat) => figureOf(draft, each, seats.includes(seat))) : [];
  const playing = (seat: number | null) => seat !== null && outcome !== "written" && (asked[seat] ?? null) !== "home";
  const holder = (seat: number | null) => (hasFigures(draft) && playing(seat) ? seat : null);
  const weis_holder = holder(draft.weis_holder);
  const stillShares = typeof draft.puur_holder !== "number" || asked[draft.puur_holder] === null;
  const split = outcome === "split";
  return {
    family: "zuger",
    outcome,
    trump,
    dealer: namesDealer ? draft.dealer : null,
    figures: asked,
    weis_holder,
    weis: weis_holder === null ? 0 : Number(draft.weis),
    stoeck_holder: holder(draft.stoeck_holder),
    halve: split && weis_holder !== null && draft.halve,
    puur_holder: split && stillShares ? draft.puur_holder : null,
    compelled,
    last,
  };
}

function figureOf({ outcome }: Draft, { typed, home, falls }: SeatDraft, asked: boolean): ZugerDeal["figures"][number] {
  if (home || !asked) return "home";
  const number = typed.trim() === "" ? null : Number(typed);
  if (!falls) return number;
  return outcome === "written" && number !== null ? -number : "fall";
}
