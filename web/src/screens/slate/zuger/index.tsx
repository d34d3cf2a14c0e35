import { useEffect } from "preact/hooks";
import { loadPack } from "../../../cards/sprites";
import type { SlateState, ZugerDeal, ZugerOptions } from "../../../platform/client/wire";
import { packFor } from "../../../platform/settings";
import { isolated, listOf, t } from "../../../platform/words";
import { figureText } from "../../../platform/words/figures";
import { PointsBoard } from "../../../slate/zuger/PointsBoard";
import { working } from "../../../slate/zuger/working";
import { Button, Stepper } from "../../../ui";
import { LARGEST_TOTAL } from "../deals";
import type { Family, WritingProps } from "../family";
import type { Pending } from "../keeping/pending";
import { ZugerForm } from "./Form";

export const zuger: Family<ZugerDeal> = {
  useWriting,
  Form: ZugerForm,
  NewcomerStart,
  nextDealer,
  dealerOf: ({ dealer }) => dealer,
  writtenLine: (deal, figures) => ({ trump: deal.trump, figures: figures && isVoid(deal) ? [] : figures }),
  typedLine({ heading: { names } }, deal) {
    const holdings = [
      deal.weis_holder !== null && `${t("slate-weis")} ${deal.weis}: ${isolated(names[deal.weis_holder] ?? "")}`,
      deal.stoeck_holder !== null && `${t("slate-stoeck")}: ${isolated(names[deal.stoeck_holder] ?? "")}`,
    ];
    const note = [t(`slate-outcome-${deal.outcome}`), ...holdings.filter(Boolean)].join(" · ");
    return { figures: deal.figures.map(typedFigure), trump: deal.trump, note };
  },
  notes: (_state, deal) => [
    ...(isVoid(deal) ? [t(`slate-outcome-${deal.outcome}`)] : []),
    ...(deal.compelled ? [t("slate-compelled")] : []),
  ],
  working,
  news({ heading, zuger }) {
    const names = zuger?.may_compel.map((seat) => heading.names[seat] ?? "") ?? [];
    return names.length > 0 ? t("slate-may-compel", { names: listOf(names), count: names.length }) : undefined;
  },
  spokenScore: figureText,
};

function useWriting({ state, board, row, isOpen, writes, openForm }: WritingProps) {
  const pack = packFor(state.heading.game);
  // Trump is chosen by its sign, so the pack must be loaded before the connection is lost.
  useEffect(() => loadPack(pack), [pack]);
  return {
    board: (
      <PointsBoard
        {...board}
        target={state.options.target}
        ending={(state.options as ZugerOptions).ending}
        leftToMake={state.zuger?.left_to_make}
      />
    ),
    buttons: isOpen && (
      <Button variant="primary" icon="edit" disabled={!writes} onClick={openForm}>
        {t("slate-write-deal", { number: row + 1 })}
      </Button>
    ),
  };
}

function NewcomerStart({ state: { at_table, scores }, ...field }: Parameters<Family["NewcomerStart"]>[0]) {
  const mean = Math.round(at_table.reduce((sum, seat) => sum + (scores[seat] ?? 0), 0) / at_table.length);
  const hint = t("slate-lineup.start-hint", { mean: figureText(mean) });
  return <Stepper label={t("slate-lineup.start")} hint={hint} min={-LARGEST_TOTAL} max={LARGEST_TOTAL} {...field} />;
}

/** Looks up each waiting deal's successor in the server's list of dealers. */
function nextDealer({ zuger, rows, dealer }: SlateState, { marks, firstRow }: Pending): number {
  const successors = new Map(
    zuger?.turns.map((turn, place, turns) => [turn.dealer, (turns[place + 1] ?? turns[0])?.dealer]),
  );
  const seated = (seat?: number | null) => (typeof seat === "number" && successors.has(seat) ? seat : undefined);
  let next = seated(rows[firstRow]?.turn) ?? dealer;
  for (const mark of marks) {
    if (mark.kind === "write") next = successors.get(seated((mark.deal as ZugerDeal).dealer) ?? next) ?? next;
  }
  return next;
}

function isVoid({ outcome }: ZugerDeal): boolean {
  return outcome === "misdeal" || outcome === "annulled";
}

function typedFigure(figure: ZugerDeal["figures"][number]): string | null {
  if (figure === "home") return null;
  if (figure === "fall") return t("slate-falls");
  return typeof figure === "number" ? `(${figureText(figure)})` : "…";
}
