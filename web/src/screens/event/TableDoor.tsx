import "./event.css";
import { ApiError } from "../../platform/client/http";
import { href, type ScreenProps } from "../../platform/router";
import { t, useText } from "../../platform/words";
import { tableName } from "../../shared/events/words";
import { attempt, Button, Notice, Page } from "../../ui";
import { Missing } from "./Missing";
import { keepScore, roomPage, takeSeat } from "./opening";
import { TableCard } from "./TableCard";
import { useEvent } from "./useEvent";
import { namesAt, titleOf } from "./words";

/** What a table's code opens. It takes a tap, so that a link's preview does not begin the round. */
export function TableDoor({ params }: ScreenProps) {
  const place = { id: params.id ?? "", round: Number(params.round), number: Number(params.number), code: params.key };
  const { state, error } = useEvent(place.id, place.round);
  const [problem, setProblem] = useText();
  if (!state) return <Missing error={error} />;
  const table = state.round === place.round ? state.tables[place.number] : undefined;
  const isPlayed = table?.room ? table.room.kind === "table" : state.heading.online;
  const stage = table?.typed ? "typed" : table?.score ? "finished" : table?.room && !isPlayed && "begun";

  async function sit(seat: number, name: string) {
    try {
      await takeSeat(place, seat);
    } catch (error) {
      if (!(error instanceof ApiError && error.body.code === "seat-taken")) throw error;
      setProblem(() => t("events-door.taken", { name }));
    }
  }

  const footer = table && !isPlayed && (
    <Button variant="primary" icon="edit" onClick={() => attempt(() => keepScore(place, { replace: true }))}>
      {t("events-door.write")}
    </Button>
  );
  return (
    <Page
      title={tableName({ ...state.heading, ...place, table: place.number })}
      back={`event/${place.id}`}
      footer={problem ? <Notice tone="error">{problem}</Notice> : footer}
    >
      <h2>{titleOf(state.heading)}</h2>
      {!table && <Notice tone="error">{t("events-no-such-table")}</Notice>}
      {table && place.round > state.current && <Notice>{t("events-door.early")}</Notice>}
      {stage && <Notice>{t(`events-door.${stage}`)}</Notice>}
      {table && !stage && <p>{t(isPlayed ? "events-door.online" : "events-door.slate")}</p>}
      {table && !isPlayed && (
        <>
          <ul class="event-tables">
            <TableCard state={state} table={table} number={place.number} plain />
          </ul>
          <small>{t("events-seat-order")}</small>
        </>
      )}
      {table &&
        isPlayed &&
        namesAt(state, table.seats).map((name, seat) => (
          <Button key={name} variant="primary" onClick={() => attempt(() => sit(seat, name))}>
            {t("events-door.as", { name })}
          </Button>
        ))}
      {table?.room && (
        <Button icon="eye" href={href(roomPage(table.room))}>
          {t(isPlayed ? "events-door.go" : "events-follow")}
        </Button>
      )}
    </Page>
  );
}
