/** Seats 2 to 11 players round a felt of any shape, as roomily as leaves the cards in the centre readable. */
import { CARD_HEIGHT, FINGER, type Rect, range } from "./geometry";

const GAP = 3;
/** The look-back buttons, in the two lower corners. */
export const CORNER = { width: 78, height: FINGER };
/** For the words under the cards in the centre. */
export const CAPTION = 22;
const CARDS_IN_CENTRE = 3.2;
const LARGEST_CARD = 116;
/** From this width on, the felt has room for a margin. */
const WIDE_FELT = 660;
/** How much wider a plate gets where it has no neighbour to mind. */
const STRETCH = 1.5;
/** The pixels of card width that it is worth to have a pair of seats where an even circle would put them. */
const UNEVEN_COST = 28;

export interface PlateSize {
  name: "large" | "medium" | "small" | "tiny";
  width: number;
  height: number;
  /** How far the seat's cards stick out above the plate, and how wide they are. */
  fan: number;
  card: number;
  /** A smaller plate is better than a card in the centre that is narrower than this. */
  leastCentreCard: number;
}

const TINY: PlateSize = { name: "tiny", width: 73, height: 54, fan: 0, card: 28, leastCentreCard: FINGER };
const SIZES: PlateSize[] = [
  { name: "large", width: 156, height: 80, fan: 46, card: 58, leastCentreCard: 100 },
  { name: "medium", width: 114, height: 68, fan: 32, card: 44, leastCentreCard: 70 },
  { name: "small", width: 88, height: 60, fan: 22, card: 34, leastCentreCard: 54 },
  { name: "small", width: 88, height: 58, fan: 0, card: 34, leastCentreCard: FINGER },
  TINY,
];

/** Twelve open cards are listed above the plate, where a fan of them could not be read. */
const LISTING: PlateSize = { name: "small", width: 88, height: 58, fan: 76, card: 34, leastCentreCard: 0 };

export interface Seating {
  size: PlateSize;
  /** The felt without its margin. */
  rim: Rect;
  /** Clockwise from the one at the bottom. */
  plates: Rect[];
  centre: Rect;
  cardWidth: number;
}

/** With `bottomFan`, the seat at the bottom holds its cards as the others do, since it is not the reader's. */
export function seating(felt: Rect, seats: number, bottomFan: boolean, listsHands: boolean): Seating {
  const others = seats - 1;
  const evenly = (others * felt.height) / (2 * felt.height + felt.width);
  const plansFor = (size: PlateSize) =>
    range(Math.floor(others / 2) + 1)
      .map((side) => {
        const plan = arranged(felt, size, others, side, bottomFan);
        return { ...plan, merit: plan.cardWidth - UNEVEN_COST * Math.abs(side - evenly) - 2 * plan.crowding };
      })
      .sort((one, other) => other.merit - one.merit);
  if (listsHands) return plansFor(LISTING)[0] as Seating;
  const roomy = SIZES.flatMap(plansFor).find((plan) => !plan.crowding && plan.cardWidth >= plan.size.leastCentreCard);
  return roomy ?? (plansFor(TINY)[0] as Seating);
}

/** `side` seats sit on either side and the rest along the top. `crowding` is how many pixels they lack. */
function arranged(felt: Rect, size: PlateSize, others: number, side: number, bottomFan: boolean) {
  const isWide = felt.width >= WIDE_FELT;
  const margin = isWide ? 16 : GAP;
  const [left, right] = [felt.x + margin, felt.x + felt.width - margin];
  const [top, bottom] = [felt.y + margin, felt.y + felt.height - margin];
  const [slotWidth, slotHeight] = [size.width + GAP, size.fan + size.height + GAP];
  const stretched = (room: number) => Math.max(size.width, Math.min(size.width * STRETCH, room));
  const onTop = others - 2 * side;
  const topHeight = onTop > 0 ? slotHeight : 0;
  const ownTop = bottom - size.height;
  const centreHeight = ownTop - (bottomFan ? size.fan : 0) - top - topHeight - 3 * GAP;
  const largestCard = Math.min(LARGEST_CARD, felt.width / 4, (centreHeight - CAPTION - 2 * GAP) / CARD_HEIGHT);

  const needed = Math.max(largestCard * (CARDS_IN_CENTRE + 0.6), onTop * (stretched(felt.width) + GAP));
  const sideWidth = side > 0 ? stretched((right - left - needed) / 2) : 0;
  const inset = side > 0 ? sideWidth + GAP : 0;
  const fitsBetweenSides = onTop * slotWidth <= right - left - 2 * inset;
  const topInset = fitsBetweenSides ? inset : 0;
  const topStep = (right - left - 2 * topInset) / onTop;
  const topRow = range(onTop).map((place) => {
    const width = stretched(topStep - 2 * GAP);
    return { x: left + topInset + (place + 0.5) * topStep - width / 2, y: top + size.fan, width, height: size.height };
  });

  const sideTop = top + (fitsBetweenSides ? 0 : topHeight);
  const sideLength = bottom - CORNER.height - sideTop;
  const column = (x: number) =>
    range(side).map((place) => {
      const y = sideTop + ((place + 0.5) * sideLength) / side - slotHeight / 2 + size.fan;
      return { x, y, width: sideWidth, height: size.height };
    });

  const ownWidth = stretched(right - left - 2 * (Math.max(CORNER.width, inset) + GAP));
  const own = { x: (left + right - ownWidth) / 2, y: ownTop, width: ownWidth, height: size.height };
  const centreWidth = right - left - 2 * (inset + GAP);
  return {
    size,
    rim: { x: left, y: top, width: right - left, height: bottom - top },
    plates: [own, ...column(left).reverse(), ...topRow, ...column(right - sideWidth)],
    centre: { x: left + inset + GAP, y: top + topHeight + GAP, width: centreWidth, height: centreHeight },
    cardWidth: Math.min(largestCard, centreWidth / CARDS_IN_CENTRE),
    crowding: Math.max(0, onTop * slotWidth - (right - left)) + Math.max(0, side * slotHeight - sideLength),
  };
}
