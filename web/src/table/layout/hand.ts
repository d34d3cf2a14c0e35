/** The reader's own cards: sorted, in one row or two, each with room for a finger. */
import { CARD_HEIGHT, FINGER, offCentre, type Point, type Rect } from "./geometry";

/** How far a chosen card stands out. */
export const LIFT = 12;
const ROW_STEP = FINGER + 4;
const SUITS = "CHSD";
const RANKS = ["A", "K", "Q", "J", "10", "9", "8", "7", "6", "5", "4", "3", "2"];

export interface HeldCard extends Point {
  card: string;
  width: number;
  angle: number;
  /** The part that no other card covers. */
  target: Rect;
}

/** By suit, trump first, and from the ace down, so that runs stand together. */
export function sorted(cards: readonly string[], trump?: string | null): string[] {
  const place = (card: string) =>
    (card[0] === trump ? -1 : SUITS.indexOf(card.charAt(0))) * RANKS.length + RANKS.indexOf(card.slice(1));
  return [...cards].sort((one, other) => place(one) - place(other));
}

/** Cards keep the size that a hand of `most` needs. */
export function held(cards: string[], area: Rect, most: number): HeldCard[] {
  const needsTwoRows = (most + 0.5) * FINGER > area.width;
  const tallest = area.height - LIFT - (needsTwoRows ? ROW_STEP : 0);
  const fullRow = needsTwoRows ? most / 2 : most;
  const widest = Math.min(area.width - (fullRow - 1) * FINGER, (area.width / fullRow) * (needsTwoRows ? 1.3 : 1.7));
  const width = Math.min(tallest / CARD_HEIGHT, widest);
  const height = width * CARD_HEIGHT;
  const rows = inRows(cards, Math.floor((area.width - width) / FINGER + 1.001));
  const rowStep = Math.min(area.height - LIFT - height, Math.max(FINGER, height * 0.62));
  const top = area.y + LIFT + (area.height - LIFT - height - rowStep * (rows.length - 1)) / 2;

  return rows.flatMap((row, rowIndex) => {
    const loose = most > 4 ? Math.max(FINGER, width * 0.8) : width * 0.96;
    const tilt = most > 4 ? 0 : LIFT;
    const step = Math.min(loose, (area.width - width - tilt) / Math.max(1, row.length - 1));
    return row.map((card, index) => {
      const off = offCentre(index, row.length);
      const x = area.x + area.width / 2 + off * step;
      const y = top + rowIndex * rowStep;
      const target = {
        x: x - width / 2,
        y,
        width: index === row.length - 1 ? width : step,
        height: rowIndex === rows.length - 1 ? height : rowStep,
      };
      return { card, x, y: y + height / 2, width, angle: most > 4 ? 0 : off * 2.5, target };
    });
  });
}

/** Breaks the two rows between suits where possible. */
function inRows(cards: string[], longest: number): string[][] {
  if (cards.length <= longest) return [cards];
  const half = Math.ceil(cards.length / 2);
  const partsSuits = (cut: number) =>
    cut <= longest && cards.length - cut <= longest && cards[cut - 1]?.[0] !== cards[cut]?.[0];
  const cut = [half, half - 1, half + 1, half - 2, half + 2].find(partsSuits) ?? half;
  return [cards.slice(0, cut), cards.slice(cut)];
}
