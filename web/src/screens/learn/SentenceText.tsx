/** A teacher's sentence in the words of the learner's language and pack. */

import { SuitSign } from "../../cards/Card";
import { cardName, rankName, suitName, valueText } from "../../cards/names";
import type { Sentence, Term } from "../../platform/client/wire";
import type { Pack } from "../../platform/games";
import { packFor } from "../../platform/settings";
import { listOf, t } from "../../platform/words";

// A card or a suit passes through the catalogue as ⟦HA⟧ or ⟦H⟧, to come out with its sign.
const MARKED = /⟦(.*?)⟧/;

export function numberText(text: string): string {
  return valueText(Number(text)).replace("-", "−");
}

function wording({ kind, text }: Term): string {
  return kind === "number" ? numberText(text) : listOf(text.split(" ").map((each) => `⟦${each}⟧`));
}

function Named({ text, pack }: { text: string; pack: Pack }) {
  return (
    <b class="learn-named">
      <SuitSign suit={text.charAt(0)} pack={pack} />
      {text.length > 1 ? cardName(text, pack) : suitName(text, pack)}
    </b>
  );
}

export function SentenceText({ sentence, game }: { sentence: Sentence; game: string }) {
  const pack = packFor(game);
  const terms = Object.fromEntries(Object.entries(sentence.terms).map(([name, term]) => [name, wording(term)]));
  const text = t(sentence.key, { game, pack, jack: rankName("J", pack), queen: rankName("Q", pack), ...terms });
  return (
    <>{text.split(MARKED).map((part, place) => (place % 2 ? <Named key={place} text={part} pack={pack} /> : part))}</>
  );
}
