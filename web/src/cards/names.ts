/** Cards and values in words, as the players of a pack say them. */

import type { Pack } from "../platform/games";
import { listOf, t } from "../platform/words";

export function suitName(suit: string, pack: Pack): string {
  return t(`suit-${pack}-${suit}`);
}

/** `rank` as a card's text has it: "7", "10", "J". */
export function rankName(rank: string, pack: Pack): string {
  return /^[2-9]$/.test(rank) ? rank : t(`rank-${pack}-${rank}`);
}

export function cardName(card: string, pack: Pack): string {
  return t("card-name", { suit: suitName(card.slice(0, 1), pack), rank: rankName(card.slice(1), pack) });
}

export function cardNames(cards: readonly string[], pack: Pack): string {
  return listOf(cards.map((card) => cardName(card, pack)));
}

/** 30.5 is written 30½. */
export function valueText(value: number): string {
  return String(value).replace(".5", "½");
}
