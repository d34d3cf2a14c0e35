export const GAMES = ["schwimmen", "pulko", "31er-jass", "zuger", "zuger-fabrik"] as const;
export type Game = (typeof GAMES)[number];

export const PACKS = ["swiss", "german", "french"] as const;
export type Pack = (typeof PACKS)[number];

export function isGame(name: unknown): name is Game {
  return GAMES.includes(name as Game);
}
