/** The server's description of the games, from which the forms are made. */

import { isSame } from "../edits";
import { api } from "./http";
import { useLoaded } from "./useLoaded";
import type { GameInfo, GameList, OptionSpec } from "./wire";

export type OptionValues = Record<string, unknown>;

let gameList: Promise<GameList> | undefined;

export function loadGameList(): Promise<GameList> {
  gameList ??= api<GameList>("GET", "games").catch((error) => {
    gameList = undefined;
    throw error;
  });
  return gameList;
}

export async function loadGame(game: string): Promise<GameInfo> {
  return (await loadGameList()).games.find(({ name }) => name === game) as GameInfo;
}

export function useGame(game: string) {
  const loading = useLoaded(() => loadGame(game), [game]);
  return { ...loading, value: loading.value?.name === game ? loading.value : undefined };
}

export function spelledOut(info: GameInfo, options: object): OptionValues {
  return { ...info.preset, ...options };
}

export function applies({ needs }: OptionSpec, values: OptionValues): boolean {
  return !needs || values[needs[0]] === needs[1];
}

/** The options that are in force and differ from the usual game. */
export function differences(info: GameInfo, options: object): OptionValues {
  const [values, usual] = [spelledOut(info, options), spelledOut(info, {})];
  const differing = info.specs.filter((spec) => applies(spec, values) && !isSame(values[spec.name], usual[spec.name]));
  return Object.fromEntries(differing.map(({ name }) => [name, values[name]]));
}

export function mostSeats(info: GameInfo, options: object): number {
  const values = spelledOut(info, options);
  const fits = (when: object) => Object.entries(when).every(([name, value]) => values[name] === value);
  return info.seat_limits.find(({ when }) => fits(when))?.most ?? info.most_seats;
}
