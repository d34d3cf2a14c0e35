/** Picks from the offers that the rules list: those that the server calls usual, and a series to step through. */
import type { Preview } from "../../platform/client/wire";

type Share = Preview["shares"][number];

export const EVEN_FOR_THREE = 5;

export function usualOffers(offers: Preview[]): Preview[] {
  return offers.filter(({ usual }) => usual !== null).sort((one, other) => (one.usual ?? 0) - (other.usual ?? 0));
}

/** The splits that name a share for `seat` and treat the others alike, from its worst to its best. */
export function splitsFor(offers: Preview[], seats: number[], seat: number): Preview[] {
  const [other = 0, third = other] = seats.filter((playing) => playing !== seat);
  const size = (share?: Share) => (typeof share === "number" ? share : share === "fall" ? -1 : 0);
  return offers
    .filter(({ shares, halve }) => !halve && shares[seat] !== "half" && shares[other] === shares[third])
    .sort((a, b) => size(a.shares[seat]) - size(b.shares[seat]) || size(b.shares[other]) - size(a.shares[other]));
}

export function withWeisHalved(offers: Preview[], { shares }: Preview): Preview | undefined {
  return offers.find((offer) => offer.halve && offer.shares.join() === shares.join());
}
