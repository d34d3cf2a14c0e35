import { CardFace } from "../../cards/Card";
import { cardName } from "../../cards/names";
import type { Pack } from "../../platform/games";
import { t } from "../../platform/words";
import { type Hands, holderOf } from "./hands";

export const SUITS = ["C", "S", "H", "D"];
const RANKS = ["2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"];

interface Props {
  size: number;
  pack: Pack;
  hands: Hands;
  onTap: (card: string) => void;
}

/** Every card as a button, a suit to a row. A chosen card shows the number of its hand. */
export function PackGrid({ size, pack, hands, onTap }: Props) {
  const ranks = RANKS.slice(-size / SUITS.length);

  function cardButton(card: string) {
    const holder = holderOf(hands, card);
    return (
      <button
        key={card}
        type="button"
        aria-label={cardName(card, pack)}
        aria-pressed={holder >= 0}
        onClick={() => onTap(card)}
      >
        <CardFace card={card} pack={pack} />
        {holder >= 0 && <span aria-hidden="true" data-hand={holder + 1} />}
      </button>
    );
  }

  return (
    <fieldset class={`referee-pack referee-pack-${size} felt`} aria-label={t("referee-pack")}>
      {SUITS.map((suit) => (
        <div key={suit}>{ranks.map((rank) => cardButton(suit + rank))}</div>
      ))}
    </fieldset>
  );
}
