import type { Entry } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { figureText } from "../../platform/words/figures";

/** How one seat's entry at Zuger came about, in words. */
export function working(entry: Entry, factor: number, weisSaves = true): string {
  const isMultiplied = factor > 1 && entry.plain !== 0;
  const isCapped = entry.written !== entry.due;
  let words = beforeFactor(entry, weisSaves, t(isMultiplied || isCapped ? "working-gives" : "working-write"));
  if (isMultiplied) {
    words = t("working-factor", { working: words, plain: figureText(entry.plain), factor, due: figureText(entry.due) });
  }
  return isCapped ? t("working-capped", { working: words, written: entry.written }) : words;
}

function beforeFactor(entry: Entry, weisSaves: boolean, verb: string): string {
  const plain = figureText(entry.plain);
  if (entry.kind === "home" || entry.kind === "inherited") return t(`working-${entry.kind}`, { plain });
  if (entry.kind === "share") {
    if (entry.fell) return t("working-fell-agreed", { plain });
    const extras = [
      entry.odd_point && t("working-odd-point"),
      entry.weis_share > 0 && t("working-weis", { number: entry.weis_share }),
      entry.stoeck > 0 && t("working-stoeck", { number: stoeckShare(entry) }),
    ];
    return sum(t("working-share", { number: entry.share }), extras, entry.plain);
  }
  const cards = t(entry.kind === "alone" ? "working-held" : "working-cards", { number: entry.cards });
  const extras = [
    entry.weis > 0 && t("working-weis", { number: entry.weis }),
    entry.stoeck > 0 && t("working-stoeck", { number: entry.stoeck }),
  ];
  const fall = entry.count > entry.cards && !weisSaves ? "fell-in-tricks" : "fell";
  return t(`working-${entry.fell ? fall : entry.kind}`, { sum: sum(cards, extras, entry.count), verb, plain });
}

function stoeckShare({ plain, share, odd_point, weis_share }: Entry): number {
  return plain - share - Number(odd_point) - weis_share;
}

function sum(first: string, extras: (string | false)[], total: number): string {
  const terms = [first, ...extras.filter(Boolean)];
  return terms.length > 1 ? `${terms.join(" + ")} = ${total}` : first;
}
