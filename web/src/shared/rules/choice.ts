/** A game and its house rules, kept in the address so that a reload or a shared link shows the same. */
import { useEffect, useState } from "preact/hooks";
import { GAMES, isGame } from "../../platform/games";
import { href } from "../../platform/router";
import { rewriteAddress } from "../../ui";

export interface GameChoice {
  game: string;
  options: object;
}

export function addressOf(screen: string, { game, options }: GameChoice): string {
  const query = Object.keys(options).length ? `?${new URLSearchParams({ options: JSON.stringify(options) })}` : "";
  return href(`${screen}/${game}${query}`);
}

function read(params: Record<string, string>): GameChoice {
  const game = isGame(params.game) ? params.game : GAMES[0];
  try {
    return { game, options: { ...JSON.parse(params.options ?? "{}") } };
  } catch {
    return { game, options: {} };
  }
}

export function useChoice(screen: string, params: Record<string, string>): [GameChoice, (choice: GameChoice) => void] {
  const [choice, setChoice] = useState(() => read(params));
  useEffect(() => setChoice(read(params)), [params.game, params.options]);
  function choose(chosen: GameChoice) {
    setChoice(chosen);
    rewriteAddress(addressOf(screen, chosen));
  }
  return [choice, choose];
}
