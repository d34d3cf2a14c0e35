import "./card-fan.css";
import type { Pack } from "../platform/games";
import { CardFaces } from "./Card";

/** A picture of overlapping cards, each `--card` wide. */
export function CardFan({ cards, pack, label }: { cards: string[]; pack: Pack; label: string }) {
  return (
    <span class="card-fan" role="img" aria-label={label}>
      <CardFaces cards={cards} pack={pack} />
    </span>
  );
}
