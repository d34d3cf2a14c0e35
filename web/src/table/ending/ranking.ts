/** A match's summary in words, for the sheet and for the picture. */
import { valueText } from "../../cards/names";
import type { Highlight, Summary } from "../../platform/client/wire";
import { signed } from "../../platform/words/figures";
import type { Table } from "../context";
import { familyOf } from "../families";

export interface Rank {
  seat: number;
  place: number;
  name: string;
  portrait?: string;
  score: string;
  balance?: string;
}

export function ranking({ view, words, players }: Table, { places, balances }: Summary): Rank[] {
  const ranks = places.map((place, seat) => ({
    seat,
    place,
    name: words.name(seat),
    portrait: players[seat]?.portrait,
    score: familyOf(view).scoreText(view, seat, words),
    balance: balances ? signed(balances[seat] ?? 0) : undefined,
  }));
  return ranks.sort((one, other) => one.place - other.place);
}

/** Says what the plus and minus are, if there are any. */
export function balanceNote({ view, words }: Table, { balances }: Summary): string[] {
  return balances ? [words.say("ending-balances", { target: view.options.target })] : [];
}

export function highlightText({ words }: Table, { kind, deal, seat, value }: Highlight): string {
  return words.say(`highlight-${kind}`, { name: words.name(seat), deal, count: value, value: valueText(value) });
}
