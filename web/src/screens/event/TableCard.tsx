import type { ComponentChildren } from "preact";
import type { EventState, TableLine } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { resultText } from "../../shared/events/words";
import { Icon } from "../../ui";
import { namesAt, statusOf } from "./words";

interface Props {
  state: EventState;
  table: TableLine;
  number: number;
  /** Only who sits there, as for a printed plan. */
  plain?: boolean;
  /** Buttons. */
  children?: ComponentChildren;
}

export function TableCard({ state, table, number, plain, children }: Props) {
  const status = statusOf(table);
  const title = t("series-table", { number: number + 1 });
  return (
    <li class="event-table" data-status={plain ? undefined : status}>
      <div class="event-table-head">
        <h3>{title}</h3>
        {!plain && (
          <span>
            {status !== "waiting" && <Icon name={status === "finished" ? "check" : "cards"} />}
            {t(`events-status.${status}`)}
          </span>
        )}
      </div>
      <ol>
        {namesAt(state, table.seats).map((name, seat) => (
          <li key={name}>
            <bdi>{name}</bdi>
            {!plain && table.score && <b>{resultText(table.results[seat] ?? 0)}</b>}
          </li>
        ))}
      </ol>
      {children && <div class="buttons">{children}</div>}
    </li>
  );
}
