import { CardFaces, SuitSign } from "../../cards/Card";
import { cardNames } from "../../cards/names";
import type { Pack } from "../../platform/games";
import { language } from "../../platform/settings";

const COURT_LETTERS: Record<string, Record<string, string>> = {
  swiss: { J: "U", Q: "O" },
  german: { J: "U", Q: "O" },
  "french-de": { J: "B", Q: "D" },
};

interface CardsProps {
  cards: readonly string[];
  pack: Pack;
}

/** Cards inline in text: suit sign and rank. */
export function Chips({ cards, pack }: CardsProps) {
  const letters = COURT_LETTERS[pack] ?? COURT_LETTERS[`${pack}-${language.value.slice(0, 2)}`];
  return (
    <span class="table-chips" role="img" aria-label={cardNames(cards, pack)}>
      {cards.map((card) => (
        <span key={card} class="table-chip">
          <SuitSign suit={card.charAt(0)} pack={pack} />
          {letters?.[card.slice(1)] ?? card.slice(1)}
        </span>
      ))}
    </span>
  );
}

/** A few whole cards side by side, for a sheet. */
export function CardRow({ cards, pack }: CardsProps) {
  return (
    <span class="table-card-row" role="img" aria-label={cardNames(cards, pack)}>
      <CardFaces cards={cards} pack={pack} />
    </span>
  );
}
