/** The hands being tapped in. The next card goes to the `open` one. */
export interface Hands {
  cards: string[][];
  open: number;
}

export interface Limits {
  cards: number;
  hands: number;
}

export const NO_HANDS: Hands = { cards: [[]], open: 0 };

export function holderOf({ cards }: Hands, card: string): number {
  return cards.findIndex((hand) => hand.includes(card));
}

export function withHand({ cards }: Hands): Hands {
  return { cards: [...cards, []], open: cards.length };
}

export function withoutHand({ cards }: Hands, place: number): Hands {
  const left = cards.filter((_, other) => other !== place);
  return left.length ? { cards: left, open: left.length - 1 } : NO_HANDS;
}

/** Takes a card back, or adds it. A full hand passes it on to one with room, or to a new one. */
export function tapped(hands: Hands, card: string, limits: Limits): Hands {
  const { cards } = hands;
  const holder = holderOf(hands, card);
  if (holder >= 0) return { cards: cards.map((hand) => hand.filter((held) => held !== card)), open: holder };
  const open = [hands.open, ...cards.keys()].find((place) => (cards[place]?.length ?? 0) < limits.cards);
  if (open === undefined) return cards.length < limits.hands ? tapped(withHand(hands), card, limits) : hands;
  return { cards: cards.map((hand, place) => (place === open ? [...hand, card] : hand)), open };
}
