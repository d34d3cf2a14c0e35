/** Picks from the offers that the rules list: those that players usually make, and a ladder through all of them. */
import type { Preview } from "../../platform/client/wire";

type Share = Preview["shares"][number];

/** The reader's share and the other's, when two play. */
const USUAL_FOR_TWO = ["7/7", "10/5", "5/10"];
export const EVEN_FOR_THREE = 5;
/** What the third player gets, while the reader and another share the rest. */
const USUAL_FOR_THE_THIRD: Share[] = [EVEN_FOR_THREE, 1, "fall"];

/** `seats` are those that play, the reader first. */
export function usualOffers(offers: Preview[], seats: number[]): Preview[] {
  const [reader = 0, ...others] = seats;
  if (others.length === 1) {
    return USUAL_FOR_TWO.flatMap((split) =>
      offers.filter(({ shares }) => seats.map((seat) => shares[seat]).join("/") === split),
    );
  }
  return USUAL_FOR_THE_THIRD.flatMap((share) =>
    others.flatMap((third) => offers.filter(({ shares }) => shares[third] === share && shares[reader] === "half")),
  );
}

/** The splits that name a share for `seat` and treat the others alike, from its worst to its best. */
export function ladder(offers: Preview[], seats: number[], seat: number): Preview[] {
  const [other = 0, third = other] = seats.filter((playing) => playing !== seat);
  const size = (share?: Share) => (typeof share === "number" ? share : share === "fall" ? -1 : 0);
  return offers
    .filter(({ shares, halve }) => !halve && shares[seat] !== "half" && shares[other] === shares[third])
    .sort((a, b) => size(a.shares[seat]) - size(b.shares[seat]) || size(b.shares[other]) - size(a.shares[other]));
}

export function withWeisHalved(offers: Preview[], { shares }: Preview): Preview | undefined {
  return offers.find((offer) => offer.halve && offer.shares.join() === shares.join());
}
