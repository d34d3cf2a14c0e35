import type { EventState } from "../../../platform/client/wire";
import { t } from "../../../platform/words";
import { RuleDifferences } from "../../../shared/house-rules/RuleDifferences";
import { agreedLength } from "../../../shared/tables/PlayFields";
import { namesAt, roundTitle, titleOf } from "../words";

/** What one page has room for. More deals go on over the page. */
const PAGE_ROWS = 24;
const MOST_ROWS = 60;

/** One table's page: its code for a phone, and columns for a pencil. */
export function ScoreSheet({ state, number, qr }: { state: EventState; number: number; qr?: string | null }) {
  const { heading, options } = state;
  const names = namesAt(state, state.tables[number]?.seats ?? []);
  const rows = Array.from({ length: Math.min(heading.deals ?? PAGE_ROWS, MOST_ROWS) }, (_, row) => `${row + 1}`);
  const ends =
    state.scoring === "lives" ? [t("events-print.lives-left"), t("events-print.out")] : [t("events-column.total")];
  const line = (label: string) => (
    <tr key={label}>
      <th scope="row">{label}</th>
      {names.map((name) => (
        <td key={name} />
      ))}
    </tr>
  );
  return (
    <article class="event-paper event-score-sheet">
      <div class="event-paper-head">
        <div>
          <h2>{t("series-table", { number: number + 1 })}</h2>
          <p>
            <b>{roundTitle(state, state.round)}</b> · {titleOf(heading)}
          </p>
          <RuleDifferences game={heading.game} options={options} extra={agreedLength(heading)} />
          <p>{t(qr ? (heading.online ? "events-print.scan-online" : "events-print.scan") : "events-print.hand-in")}</p>
        </div>
        {qr && <img src={qr} alt={t("events-code.of", { number: number + 1 })} />}
      </div>
      <table>
        <thead>
          <tr>
            <th scope="col">{t("events-print.deal")}</th>
            {names.map((name, seat) => (
              <th key={name} scope="col">
                <bdi>{name}</bdi>
                {seat === 0 && <small>{t("events-print.deals-first")}</small>}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{rows.map(line)}</tbody>
        <tfoot>{ends.map(line)}</tfoot>
      </table>
    </article>
  );
}
