import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import type { Summary } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { Icon } from "../../ui";
import { Portrait } from "../../ui/Portrait";
import { useTable } from "../context";
import { Chips } from "../felt/Chips";
import { range } from "../layout/geometry";
import { play } from "../narration/sounds";
import { balanceNote, highlightText, ranking } from "./ranking";

const CONFETTI = 36;

interface Props {
  summary: Summary;
  /** Those of this device. */
  seats: number[];
}

/** How a match has ended. `children` come last. */
export function Standings({ summary, seats, children }: Props & { children: ComponentChildren }) {
  const table = useTable();
  const hasWon = seats.some((seat) => table.view.winners.includes(seat));
  return (
    <>
      {hasWon && table.result && <Celebration />}
      {seats.length === 1 && !hasWon && <OwnPlaces summary={summary} seats={seats} />}
      <ol class="table-places">
        {ranking(table, summary).map(({ seat, place, name, portrait, score, balance }) => (
          <li key={seat} data-place={place} data-own={seats.includes(seat) || undefined}>
            <b class="table-place">{place}</b>
            {portrait ? <Portrait name={portrait} /> : <Icon name="person" />}
            <b class="table-place-name">
              {name} {seats.length === 1 && seats.includes(seat) && <small class="badge">{t("ending-you")}</small>}
            </b>
            <span>{score}</span>
            {balance && <b class="table-balance">{balance}</b>}
          </li>
        ))}
      </ol>
      {summary.balances && <p class="muted">{balanceNote(table, summary)}</p>}
      {summary.highlights.length > 0 && (
        <ul class="table-highlights">
          {summary.highlights.map((highlight) => (
            <li key={highlight.kind}>
              {highlightText(table, highlight)}{" "}
              {highlight.cards.length > 0 && <Chips cards={highlight.cards} pack={table.pack} />}
            </li>
          ))}
        </ul>
      )}
      {children}
    </>
  );
}

export function OwnPlaces({ summary: { places }, seats }: Props) {
  const { words } = useTable();
  const sentence = (seat: number) => {
    const sharing = places.filter((place) => place === places[seat]).length;
    const place = t("ending-ordinal", { number: places[seat] ?? 0 });
    return t(seats.length > 1 ? "ending-place" : "ending-place.you", { name: words.name(seat), place, sharing });
  };
  return <p class="table-own-place">{seats.map(sentence).join(" ")}</p>;
}

function Celebration() {
  useEffect(() => play("fanfare"), []);
  return (
    <div class="table-confetti" aria-hidden="true">
      {range(CONFETTI).map((piece) => (
        <i key={piece} style={{ left: `${(piece * 37) % 100}%`, animationDelay: `${(piece * 53) % 700}ms` }} />
      ))}
    </div>
  );
}
