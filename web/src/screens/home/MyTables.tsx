import { useEffect, useState } from "preact/hooks";
import { ApiError, api } from "../../platform/client/http";
import { hasServer, isOnDevice } from "../../platform/client/places";
import { useLoaded } from "../../platform/client/useLoaded";
import type { TableState } from "../../platform/client/wire";
import { href } from "../../platform/router";
import { dayText, listOf, shortDayText, t } from "../../platform/words";
import { useKeeping, useWeighing } from "../../shared/progress/hooks";
import { outcomeText } from "../../shared/progress/outcome";
import { forgetTable, giveUpTable, myTables, type Ticket } from "../../shared/tables/myTables";
import { seatName } from "../../shared/tables/names";
import { attempt, Button, Confirm, IconButton, Row, Rows } from "../../ui";

const SHOWN_AT_FIRST = 3;

export function MyTables() {
  const [showsAll, setShowsAll] = useState(false);
  const tables = Object.entries(myTables.value)
    .filter(([, { visited }]) => visited > 0)
    .sort(([, one], [, other]) => other.visited - one.visited);
  useWeighing(tables.some(([, { recorded }]) => recorded));
  if (tables.length === 0) return null;
  const shown = showsAll ? tables : tables.slice(0, SHOWN_AT_FIRST);
  return (
    <section class="field" aria-labelledby="my-tables">
      <h2 id="my-tables">{t("shell-my-tables")}</h2>
      <Rows>
        {shown.map(([id, ticket]) => (
          <MyTable key={id} id={id} ticket={ticket} />
        ))}
      </Rows>
      {shown.length < tables.length && (
        <Button variant="quiet" icon="down" onClick={() => setShowsAll(true)}>
          {t("shell-my-tables.all", { count: tables.length })}
        </Button>
      )}
    </section>
  );
}

function status({ table, turn, winners, you }: TableState): string {
  if (table.phase === "lobby") return t("shell-status-lobby");
  if (turn === null) return outcomeText(table.seats, you.seats, winners);
  return you.seats.includes(turn) ? t("shell-your-turn") : t("shell-status-turn", { name: seatName(table, turn) });
}

function company({ table, you }: TableState): string {
  const others = table.seats.flatMap(({ name }, seat) => (name && !you.seats.includes(seat) ? name : []));
  return others.length > 0 ? t("shell-status-with", { names: listOf(others) }) : "";
}

function MyTable({ id, ticket }: { id: string; ticket: Ticket }) {
  const [forgetting, setForgetting] = useState(false);
  const { value, error } = useLoaded(() => api<TableState>("GET", `tables/${id}`, { token: ticket.token }), [id]);
  const code = error instanceof ApiError ? error.body.code : undefined;
  useEffect(() => {
    if (code === "not-found") forgetTable(id);
  }, [code, id]);
  useKeeping(value);

  const played = value?.table.game ?? ticket.game;
  const game = t(played ? `game-name-${played}` : "shell-table");
  const day = shortDayText(ticket.visited);
  const kept = value?.kept_until && t("shell-kept-until.short", { day: dayText(value.kept_until * 1000) });
  const news = value ? status(value) : code === "unknown-token" && t("shell-status-lost");
  const removal = isOnDevice(id) ? "shell-delete-here" : "shell-forget";
  return (
    <Row
      icon={hasServer && isOnDevice(id) ? "phone" : "cards"}
      label={game}
      hint={[value && company(value), news, day, kept].filter(Boolean).join(" · ")}
      href={href(`t/${id}`)}
    >
      <IconButton icon="close" label={t(`${removal}.of`, { game })} onClick={() => setForgetting(true)} />
      {forgetting && (
        <Confirm
          title={t(removal)}
          action={t(removal)}
          onConfirm={() => attempt(() => giveUpTable(id))}
          onClose={() => setForgetting(false)}
        >
          {t(`${removal}.warning`)}
        </Confirm>
      )}
    </Row>
  );
}
