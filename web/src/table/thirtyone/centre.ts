/** The open cards and the stock. */
import type { ThirtyOneView } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { faceUp, type Sprite, takenBy } from "../felt/sprites";
import { CARD_HEIGHT, FINGER, middleOf, offCentre, type Point, range, rectAround } from "../layout/geometry";
import type { Stage } from "../layout/stage";
import { STOCK } from "./choices";

const SPACING = 1.08;
const OPEN_CARDS = 3;

export function thirtyOneCentre(
  view: ThirtyOneView,
  stage: Stage,
  chosen: string[],
): { sprites: Sprite[]; stock: Point } {
  const { stock, places, pile } = view.options.exchange === "stock" ? stockAndPile(view, stage) : middle(view, stage);
  const width = stage.cardWidth;
  const taken = view.history.flatMap(({ kind, seat, cards }) =>
    kind.startsWith("swapped") ? cards.slice(cards.length / 2).map((card) => takenBy(seat, card, stage)) : [],
  );
  const open = places.flatMap((place, index): Sprite[] => {
    const card = view.middle[index];
    if (!card) return view.phase === "choosing" ? [{ key: `middle-${index}`, ...place, width, from: stock }] : [];
    const layer = view.history.filter((event) => event.cards.includes(card)).at(-1);
    const from = layer && layer.seat !== null ? middleOf(stage.plateOf(layer.seat)) : stock;
    const target = targetAt(place, width);
    return [faceUp(card, { ...place, width, from, target, look: chosen.includes(card) ? "chosen" : undefined })];
  });
  return { sprites: [...taken, ...pile, ...open], stock };
}

/** A card's touch target, which keeps its minimum size however small the card is. */
function targetAt(place: Point, width: number) {
  return rectAround(place, Math.max(FINGER, width), Math.max(FINGER, width * CARD_HEIGHT));
}

function stockAndPile(view: ThirtyOneView, stage: Stage) {
  const width = stage.cardWidth;
  const centre = middleOf(stage.centre);
  const apart = Math.max(width, FINGER) * 0.68;
  const stock = { x: centre.x - apart, y: centre.y - stage.caption / 2 };
  const place = { x: centre.x + apart, y: stock.y };
  const pile = [
    ...stockCards(view, { ...stock, width }),
    ...view.aside.slice(-2).map((card) => faceUp(card, { ...place, width, angle: (card.charCodeAt(1) % 2) * 9 - 4 })),
  ];
  const top = pile.find((sprite) => sprite.key === STOCK);
  if (top) Object.assign(top, { target: targetAt(stock, width), caption: t("table-stock") });
  return { stock, places: [place], pile };
}

/** Nobody draws from this stock, so it is on show only where there is room to spare. */
function middle(view: ThirtyOneView, stage: Stage) {
  const width = stage.cardWidth;
  const centre = middleOf(stage.centre);
  const small = width * 0.55;
  const beside = stage.centre.width > Math.max(width, FINGER) * 5.4;
  const above = !beside && stage.centre.height > width * CARD_HEIGHT + small + 44;
  const y = centre.y + (above ? small / 2 + 6 : 0);
  const places = range(OPEN_CARDS).map((index) => ({
    x: centre.x + offCentre(index, OPEN_CARDS) * Math.max(FINGER, width * SPACING),
    y,
  }));
  const stock = beside
    ? { x: centre.x - Math.max(width, FINGER) * 2.25, y }
    : { x: centre.x, y: above ? y - (width * CARD_HEIGHT + small) / 2 - 14 : y };
  const pile = [
    ...view.aside.slice(-OPEN_CARDS).map((card) => faceUp(card, { ...stock, width: small, gone: true })),
    ...(beside || above ? stockCards(view, { ...stock, width: small, angle: above ? 90 : -6 }) : []),
  ];
  return { stock, places, pile };
}

function stockCards(view: ThirtyOneView, place: Omit<Sprite, "key">): Sprite[] {
  return range(Math.min(3, view.stock_size))
    .reverse()
    .map((depth) => ({
      key: depth ? `stock-${depth}` : STOCK,
      ...place,
      x: place.x + depth * 2,
      y: place.y + depth * 2,
    }));
}
