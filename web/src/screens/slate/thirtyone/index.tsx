import type { SlateState, ThirtyOneDeal } from "../../../platform/client/wire";
import { listOf, t } from "../../../platform/words";
import { figureText } from "../../../platform/words/figures";
import type { Family } from "../family";
import { isSpecial, isStrokes, ThirtyOneForm } from "./Form";
import { useTapping } from "./writing";

export const thirtyOne: Family<ThirtyOneDeal> = {
  useWriting: useTapping,
  Form: ThirtyOneForm,
  NewcomerStart: () => <p class="muted">{t("slate-lineup.lowest")}</p>,
  // It depends on who is out, which only the server knows.
  nextDealer: ({ dealer }) => dealer,
  dealerOf: () => null,
  writtenLine: (_deal, figures) => ({ figures }),
  typedLine(state, deal) {
    const text = isSpecial(deal) ? handName(state, deal) : t(isStrokes(state) ? "slate-scores" : "slate-pays");
    return { figures: state.heading.names.map((_, seat) => (deal.seats.includes(seat) ? text : null)) };
  },
  notes(state, deal) {
    const holders = deal.seats.map((seat) => state.heading.names[seat] ?? "");
    return isSpecial(deal) ? [`${handName(state, deal)}: ${listOf(holders)}`] : [];
  },
  spokenScore: (score) => (score < 0 ? t("slate-out") : figureText(score)),
};

function handName({ heading }: SlateState, { outcome }: ThirtyOneDeal): string {
  return t(`word-${outcome}`, { game: heading.game });
}
