/** Places 2 to 11 name plates round the felt, as large as they can be while the centre's cards stay readable. */
import { CARD_HEIGHT, FINGER, type Rect, range } from "./geometry";

const GAP = 3;
/** The width of a look-back button with its words. */
const CORNER = 78;
/** For the words under the cards in the centre. */
const CAPTION = 22;
/** A centre lower than this has no captions. */
const LEAST_CAPTIONED = 76;
const CARDS_IN_CENTRE = 3.2;
const LARGEST_CARD = 160;
/** From this size on, the felt has room for a margin. */
const ROOMY_FELT = { width: 660, height: 240 };
/** How much wider a plate may get if it has no neighbour. */
const STRETCH = 1.5;
/** The penalty, in pixels of card width, for each pair of seats that is not where an even circle would put it. */
const UNEVEN_COST = 28;
const MOST_FLANKING = 4;

interface PlateSize {
  /** The size of its letters. */
  font: number;
  width: number;
  height: number;
  /** How far the seat's cards stick out above the plate, and how wide they are. */
  fan: number;
  card: number;
  /** A smaller plate is better than a card in the centre that is narrower than this. */
  leastCentreCard: number;
  /** The plates take the lower corners. The look-back buttons move in beside the reader's, if there is room. */
  fillsCorners?: boolean;
}

const TINY: PlateSize = { font: 13, width: 73, height: 54, fan: 0, card: 28, leastCentreCard: FINGER };
const SIZES: PlateSize[] = [
  { font: 23, width: 204, height: 102, fan: 68, card: 84, leastCentreCard: 140 },
  { font: 18, width: 156, height: 80, fan: 46, card: 58, leastCentreCard: 100 },
  { font: 16, width: 114, height: 68, fan: 32, card: 44, leastCentreCard: 70 },
  { font: 14, width: 88, height: 60, fan: 22, card: 34, leastCentreCard: 54 },
  { font: 14, width: 88, height: 58, fan: 0, card: 34, leastCentreCard: FINGER },
  TINY,
  // Where a low screen or a notice leaves less felt than that, the plates shrink: they never overlap or push the hand off.
  ...[0.9, 0.8, 0.7].map((scale) => shrunk(scale, FINGER)),
  ...[0.8, 0.7].map((scale) => shrunk(scale, 34)),
  ...[1, 0.9, 0.8, 0.7, 0.6].map((scale) => ({ ...shrunk(scale, 30), fillsCorners: true })),
  { ...shrunk(0.5, 0), fillsCorners: true },
];

function shrunk(scale: number, leastCentreCard: number): PlateSize {
  const font = TINY.font * Math.min(1, scale * 1.08);
  return { ...TINY, font, width: TINY.width * scale, height: TINY.height * scale, leastCentreCard };
}

/** Two buttons of this width, at the ends of the lowest row, `inset` from the rim. */
function lookBacks(rim: Rect, inset: number, width: number): Rect[] {
  const y = rim.y + rim.height - FINGER;
  return [rim.x + inset, rim.x + rim.width - inset - width].map((x) => ({ x, y, width, height: FINGER }));
}

/** Twelve open cards are listed above the plate, where a fan of them could not be read. */
const LISTING: PlateSize = { font: 14, width: 88, height: 58, fan: 76, card: 34, leastCentreCard: 0 };

export interface Seating {
  size: PlateSize;
  /** The felt without its margin. */
  rim: Rect;
  /** Clockwise from the one at the bottom. */
  plates: Rect[];
  /** The two buttons that look back, or none if they do not fit. */
  lookBacks: Rect[];
  centre: Rect;
  /** The room for words under the cards in the centre. */
  caption: number;
  cardWidth: number;
}

/** With `bottomFan`, the seat at the bottom holds its cards as the others do, since it is not the reader's. */
export function seating(felt: Rect, seats: number, bottomFan: boolean, listsHands: boolean): Seating {
  const others = seats - 1;
  const evenly = (others * felt.height) / (2 * felt.height + felt.width);
  const plansFor = (size: PlateSize) => {
    const round = range(Math.floor(others / 2) + 1)
      .map((side) => {
        const plan = arranged(felt, size, others, side, bottomFan);
        return { ...plan, merit: plan.cardWidth - UNEVEN_COST * Math.abs(side - evenly) - 2 * plan.crowding };
      })
      .sort((one, other) => other.merit - one.merit);
    return size.font <= TINY.font && seats <= MOST_FLANKING ? [...round, flanking(felt, size, seats)] : round;
  };
  if (listsHands) return plansFor(LISTING)[0] as Seating;
  const roomy = SIZES.flatMap(plansFor).find((plan) => !plan.crowding && plan.cardWidth >= plan.size.leastCentreCard);
  return roomy ?? (plansFor(SIZES.at(-1) as PlateSize)[0] as Seating);
}

function cardsIn({ width, height }: Pick<Rect, "width" | "height">) {
  const caption = height < LEAST_CAPTIONED ? 0 : CAPTION;
  const cardWidth = Math.min(LARGEST_CARD, width / CARDS_IN_CENTRE, (height - caption - 2 * GAP) / CARD_HEIGHT);
  return { caption, cardWidth };
}

/** On a low felt everybody sits at the sides, the reader at the lower left, and the cards get all of its height. */
function flanking(felt: Rect, size: PlateSize, seats: number) {
  const rim = { x: felt.x + GAP, y: felt.y + GAP, width: felt.width - 2 * GAP, height: felt.height - 2 * GAP };
  const width = Math.max(CORNER, Math.min(size.width * STRETCH, rim.width / 4));
  const [onLeft, length] = [Math.ceil(seats / 2), rim.height + GAP - (size.fillsCorners ? 0 : FINGER)];
  const column = (x: number, count: number) =>
    range(count).map((place) => {
      const y = rim.y + ((place + 0.5) * length) / count - (size.height + GAP) / 2;
      return { x, y, width, height: size.height };
    });
  const centre = { ...rim, x: rim.x + width + GAP, width: rim.width - 2 * (width + GAP) };
  return {
    size,
    rim,
    plates: [...column(rim.x, onLeft).reverse(), ...column(rim.x + rim.width - width, seats - onLeft)],
    lookBacks: size.fillsCorners ? [] : lookBacks(rim, 0, CORNER),
    centre,
    ...cardsIn(centre),
    crowding: Math.max(0, onLeft * (size.height + GAP) - length),
  };
}

/** `side` seats sit on either side and the rest along the top. `crowding` is the space they lack, in pixels. */
function arranged(felt: Rect, size: PlateSize, others: number, side: number, bottomFan: boolean) {
  const isRoomy = felt.width >= ROOMY_FELT.width && felt.height >= ROOMY_FELT.height;
  const margin = isRoomy ? 16 : GAP;
  const [left, right] = [felt.x + margin, felt.x + felt.width - margin];
  const [top, bottom] = [felt.y + margin, felt.y + felt.height - margin];
  const [slotWidth, slotHeight] = [size.width + GAP, size.fan + size.height + GAP];
  const stretched = (room: number) => Math.max(size.width, Math.min(size.width * STRETCH, room));
  const onTop = others - 2 * side;
  const topHeight = onTop > 0 ? slotHeight : 0;
  const ownTop = bottom - size.height;
  const centreHeight = ownTop - (bottomFan ? size.fan : 0) - top - topHeight - 3 * GAP;
  const largestCard = Math.min(felt.width / 4, cardsIn({ width: felt.width, height: centreHeight }).cardWidth);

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
  const sideLength = bottom - (size.fillsCorners ? 0 : FINGER) - sideTop;
  const column = (x: number) =>
    range(side).map((place) => {
      const y = sideTop + ((place + 0.5) * sideLength) / side - slotHeight / 2 + size.fan;
      return { x, y, width: sideWidth, height: size.height };
    });

  const rim = { x: left, y: top, width: right - left, height: bottom - top };
  const besideOwn = size.fillsCorners ? inset + FINGER : Math.max(CORNER, inset);
  const ownWidth = stretched(rim.width - 2 * (besideOwn + GAP));
  const fitsBesideOwn = size.height + GAP >= FINGER && ownWidth + 2 * besideOwn <= rim.width;
  const movedIn = fitsBesideOwn ? lookBacks(rim, inset, FINGER) : [];
  const own = { x: (left + right - ownWidth) / 2, y: ownTop, width: ownWidth, height: size.height };
  const centreWidth = right - left - 2 * (inset + GAP);
  return {
    size,
    rim,
    lookBacks: size.fillsCorners ? movedIn : lookBacks(rim, 0, CORNER),
    plates: [own, ...column(left).reverse(), ...topRow, ...column(right - sideWidth)],
    centre: { x: left + inset + GAP, y: top + topHeight + GAP, width: centreWidth, height: centreHeight },
    caption: centreHeight < LEAST_CAPTIONED ? 0 : CAPTION,
    cardWidth: Math.min(largestCard, centreWidth / CARDS_IN_CENTRE),
    crowding: Math.max(0, onTop * slotWidth - (right - left)) + Math.max(0, side * slotHeight - sideLength),
  };
}
