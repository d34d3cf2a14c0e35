import "./fan.css";
import type { Game, Pack } from "../platform/games";
import { packFor } from "../platform/settings";
import { CardFace } from "./Card";

/** Three cards held as a hand, for decoration. `--card` sets the width of one. */
export function Fan({ cards, pack }: { cards: readonly string[]; pack: Pack }) {
  return (
    <i class="fan" aria-hidden="true">
      {cards.map((card) => (
        <i key={card}>
          <CardFace card={card} pack={pack} />
        </i>
      ))}
    </i>
  );
}

const EMBLEMS: Record<Game, string[]> = {
  schwimmen: ["H10", "HK", "HA"],
  pulko: ["SA", "DA", "CA"],
  "31er-jass": ["HJ", "H10", "HA"],
  zuger: ["CQ", "CK", "CJ"],
  "zuger-fabrik": ["D9", "DA", "DJ"],
};

/** A good hand of this game, as its emblem. */
export function GameFan({ game }: { game: string }) {
  return <Fan cards={EMBLEMS[game as Game]} pack={packFor(game)} />;
}
