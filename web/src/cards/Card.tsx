import type { Pack } from "../platform/games";
import { language } from "../platform/settings";
import { loadPack } from "./sprites";
import "./cards.css";

/** `card` is card text, such as `HA` or `D10`. */
export function CardFace({ card, pack }: { card: string; pack: Pack }) {
  const hasGermanIndex = pack === "french" && /[JQ]$/.test(card) && language.value.startsWith("de");
  return <CardPicture pack={pack} name={hasGermanIndex ? `${card}-de` : card} />;
}

/** Each card in a `<span>`, for the parent's style to arrange. */
export function CardFaces({ cards, pack }: { cards: readonly string[]; pack: Pack }) {
  return cards.map((card) => (
    <span key={card}>
      <CardFace card={card} pack={pack} />
    </span>
  ));
}

export function CardBack({ pack }: { pack: Pack }) {
  return <CardPicture pack={pack} name="back" />;
}

/** A sign for a line of text, on a chip of card so that black shows on any ground. `suit` is `C`, `S`, `H` or `D`. */
export function SuitSign({ suit, pack }: { suit: string; pack: Pack }) {
  loadPack(pack);
  return (
    <svg class="suit-sign" viewBox="-58 -58 116 116" width="1em" height="1em" aria-hidden="true">
      <rect x="-58" y="-58" width="116" height="116" rx="22" fill="#fffdf7" />
      <use href={`#${pack}-${suit}`} />
    </svg>
  );
}

function CardPicture({ pack, name }: { pack: Pack; name: string }) {
  loadPack(pack);
  return (
    <svg class="card-picture" viewBox="0 0 200 300" width="100%" height="100%" aria-hidden="true">
      <use href={`#${pack}-${name}`} />
    </svg>
  );
}
