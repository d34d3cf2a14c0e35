/** The cards that the seats hold. */

import type { Table } from "../context";
import type { Choices } from "../dock/moves";
import { familyOf } from "../families";
import type { Point } from "../layout/geometry";
import { CARD_HEIGHT, middleOf, offCentre, range } from "../layout/geometry";
import { held, LIFT, sorted } from "../layout/hand";
import type { Stage } from "../layout/stage";
import type { Sprite } from "./sprites";
import { faceUp } from "./sprites";

const DEALING_MS = 520;

/** New cards come from the dealer, one after the other, or later from `stock`. */
function arrival({ view }: Table, stage: Stage, stock: Point, index: number, count: number) {
  const isDealing = view.history.every((event) =>
    ["dealt", "opened", "trump", "compelled", "waived"].includes(event.kind),
  );
  if (!isDealing) return { from: stock };
  return { from: middleOf(stage.plateOf(view.dealer)), delayMs: (index / count) * DEALING_MS };
}

/** Whether the deal has just ended with all hands face up on the felt. */
export function showsHands({ view, result }: Table): boolean {
  return Boolean(result && view.hand_sizes.length > 0 && familyOf(view).shownHands?.(view));
}

/** The reader's hand goes to the centre, since the result takes its place. */
function laidDown({ view, openHands }: Table, stage: Stage): Sprite[] {
  const cards = sorted(openHands[view.seat ?? -1] ?? []);
  const [{ x, y }, width] = [middleOf(stage.centre), stage.cardWidth];
  const down = Math.max(0, (stage.centre.height - width * CARD_HEIGHT) / 3 - 8);
  return cards.map((card, index) => {
    const off = offCentre(index, cards.length);
    return faceUp(card, { x: x + off * width * 0.8, y: y + down + Math.abs(off) * 3, width, angle: off * 4 });
  });
}

export function ownCards(table: Table, stage: Stage, stock: Point, choices: Choices): Sprite[] {
  const { view } = table;
  const family = familyOf(view);
  if (showsHands(table)) return laidDown(table, stage);
  const cards = sorted(view.hand, family.trump(view));
  const someBarred = choices.playable.length > 0 && cards.some((card) => !choices.playable.includes(card));
  return held(cards, stage.hand, family.mostHeld).map(({ card, ...place }, index) => {
    const chosen = choices.chosen.includes(card);
    const barred = someBarred && !choices.playable.includes(card);
    const lift = chosen ? LIFT : someBarred && !barred ? LIFT / 2 : 0;
    const look = barred ? "barred" : chosen ? "chosen" : undefined;
    return faceUp(card, { ...place, ...arrival(table, stage, stock, index, cards.length), y: place.y - lift, look });
  });
}

/** The other seats' cards, fanned out behind their plates. */
export function fans(table: Table, stage: Stage, stock: Point): Sprite[] {
  const { view, openHands } = table;
  const { fan, card: width } = stage.size;
  return view.hand_sizes.flatMap((size, seat) => {
    const open = openHands[seat];
    const isHome = familyOf(view).staysHome(view, seat);
    if (seat === view.seat || isHome || (open && stage.listsHands)) return [];
    const plate = stage.plateOf(seat);
    const count = open?.length ?? size;
    const step = Math.min(width * (open ? 0.72 : 0.5), (plate.width - width - 12) / Math.max(1, count - 1));
    return range(count).map((index) => {
      const off = offCentre(index, count);
      const card = open && sorted(open)[index];
      const angle = off * Math.min(6, 22 / count);
      const place = {
        x: middleOf(plate).x + off * step,
        y: plate.y - fan + (width * CARD_HEIGHT) / 2 + Math.abs(angle) / 3 + 2,
        width,
        angle,
      };
      if (card) return faceUp(card, place);
      return { key: `held-${seat}-${index}`, ...place, ...arrival(table, stage, stock, index, count), gone: fan === 0 };
    });
  });
}
