import "./card-fan.css";
import type { Pack } from "../platform/games";
import { language } from "../platform/settings";
import { CardFace } from "./Card";

/** A picture of overlapping cards, each `--card` wide. */
export function CardFan({ cards, pack, label }: { cards: string[]; pack: Pack; label: string }) {
  return (
    <span class="card-fan" role="img" aria-label={label}>
      {cards.map((card) => (
        <span key={card}>
          <CardFace card={card} pack={pack} language={language.value} />
        </span>
      ))}
    </span>
  );
}
