/** The trump card before play, then the trick. */
import type { Event, Trick, ZugerView } from "../../platform/client/wire";
import { t } from "../../platform/words";
import type { Frame } from "../feed/frame";
import { faceUp, type Sprite, takenBy } from "../felt/sprites";
import { CARD_HEIGHT, middleOf, offCentre, type Point, range } from "../layout/geometry";
import type { Stage } from "../layout/stage";

const SPACING = 1.08;
const CAPTION_WIDTH = 68;

export function zugerCentre(view: ZugerView, frame: Frame, stage: Stage): { sprites: Sprite[]; stock: Point } {
  const { x, y } = middleOf(stage.centre);
  const stock = { x, y: y - stage.caption / 2 };
  if (view.trick_seats.length === 0) return { sprites: beforePlay(view, stage, stock), stock };
  const last = view.tricks.at(-1);
  const gathered = last?.cards.map((card) => takenBy(last.winner, card, stage)) ?? [];
  const trick = frame.trick ?? { seats: view.trick_seats, cards: view.trick };
  return {
    sprites: [...gathered, ...(frame.weis ? shownWeis(frame.weis, stage) : inTrick(trick, stage, stock))],
    stock,
  };
}

function beforePlay(view: ZugerView, stage: Stage, centre: Point): Sprite[] {
  const { trump_card, bottom_card, seat } = view;
  const width = stage.cardWidth;
  if (!trump_card) return [];
  const caption = t("table-trump");
  // With three or four this card is in somebody's hand as well, so it cannot have its own key.
  if (!bottom_card) return [{ key: "trump", card: trump_card, ...centre, width, caption }];
  const small = width * 0.8;
  const apart = Math.min(Math.max(width * SPACING, CAPTION_WIDTH), (stage.centre.width - small) / 2);
  const beside = (side: number) => ({
    x: centre.x + side * apart,
    y: centre.y + (width - small) * 0.75,
  });
  const bessere = view.phase === "bessere" ? (view.bessere_sizes[seat ?? view.turn ?? 0] ?? 0) : 0;
  return [
    ...range(bessere).map((index) => ({
      key: `bessere-${index}`,
      ...beside(-1),
      width: small,
      angle: offCentre(index, bessere) * 5,
      caption: index === 0 ? t("table-bessere") : undefined,
    })),
    faceUp(trump_card, { ...centre, width, caption }),
    faceUp(bottom_card, { ...beside(1), width: small, caption: t("table-bottom-card") }),
  ];
}

/** Each card lies towards its player, and none covers another. */
function inTrick(trick: Pick<Trick, "seats" | "cards"> & Partial<Trick>, stage: Stage, centre: Point): Sprite[] {
  const width = stage.cardWidth;
  const seatAt = (seat: number) => middleOf(stage.plateOf(seat));
  const leftToRight = [...trick.seats].sort(
    (a, b) => Math.round(seatAt(a).x - seatAt(b).x) || seatAt(b).y - seatAt(a).y,
  );
  const leeway = Math.min(width * 0.4, (stage.centre.height - stage.caption - width * CARD_HEIGHT) / 2);
  return trick.cards.map((card, place) => {
    const seat = trick.seats[place] ?? 0;
    const from = seatAt(seat);
    const off = offCentre(leftToRight.indexOf(seat), leftToRight.length);
    const isBelow = from.y > stage.centre.y + stage.centre.height;
    const wins = seat === trick.winner;
    return faceUp(card, {
      x: centre.x + off * width * SPACING,
      y: centre.y + (isBelow ? leeway : -leeway),
      width,
      angle: off * 2,
      from,
      look: wins ? "winning" : undefined,
      caption: trickCaption(place === 0, wins),
    });
  });
}

export function trickCaption(led: boolean, wins: boolean): string {
  if (led) return t(wins ? "table-trick-led-wins" : "table-trick-led");
  return wins ? t("table-trick-wins") : "";
}

function shownWeis({ seat, cards, number }: Event, stage: Stage): Sprite[] {
  const { x, y } = middleOf(stage.centre);
  const width = Math.min(stage.cardWidth, stage.centre.width / (1 + 0.3 * (cards.length - 1)));
  const step = Math.min(width * 0.7, (stage.centre.width - width) / (cards.length - 1));
  return cards.map((card, index) => ({
    key: `weis-${card}`,
    card,
    x: x + offCentre(index, cards.length) * step,
    y: y - stage.caption / 2,
    width,
    from: middleOf(stage.plateOf(seat)),
    caption: index === Math.floor(cards.length / 2) ? t("table-weis", { number: number ?? 0 }) : undefined,
  }));
}
