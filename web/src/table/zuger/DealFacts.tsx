import type { Trick, ZugerView } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { useTable } from "../context";
import { CardRow, Chips } from "../felt/Chips";
import { trickCaption } from "./centre";

export function TrickRow({ trick }: { trick: Trick }) {
  const { pack, words } = useTable();
  return (
    <section class="table-fact">
      <h3>{t("table-last-trick", { points: words.trickPoints(trick) })}</h3>
      <ol class="table-trick">
        {trick.seats.map((seat, place) => (
          <li key={seat}>
            <CardRow cards={trick.cards.slice(place, place + 1)} pack={pack} />
            <span>{words.name(seat)}</span>
            <b>{trickCaption(place === 0, seat === trick.winner)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** What a player at a real table may look at again. */
export function DealFacts({ view }: { view: ZugerView }) {
  const { pack, words } = useTable();
  const last = view.tricks.at(-1);
  const weisTitle = t("table-fact-weis", { name: words.name(view.holdings.weis_holder) });
  const facts: [string, (string | null)[]][] = [
    ...view.own_weis.map((weis): [string, string[]] => [t("table-worth", { worth: words.weis(weis) }), weis.cards]),
    ...view.shown_weis.map((weis): [string, string[]] => [`${weisTitle} ${words.weis(weis)}`, weis.cards]),
    [t("table-fact-trump"), [view.trump_card]],
    [t("table-fact-bottom"), [view.bottom_card]],
    [t("table-fact-discards"), view.discards],
    [t("table-fact-declined"), view.declined],
  ];
  return (
    <>
      {last && <TrickRow trick={last} />}
      {facts.map(
        ([title, cards]) =>
          cards[0] && (
            <p key={title + cards[0]}>
              {title} <Chips cards={cards.filter((card) => card !== null)} pack={pack} />
            </p>
          ),
      )}
    </>
  );
}
