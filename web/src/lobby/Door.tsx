import "./lobby.css";
import { useState } from "preact/hooks";
import { attempt } from "../api/hooks";
import type { TableInfo } from "../api/wire";
import { GameFan } from "../home/Fan";
import { listOf, t } from "../i18n";
import type { RoomProps } from "../room/connection";
import { ticketFor } from "../room/myTables";
import { joinsWhen, Offline } from "../room/Notices";
import { humanNames, isFree, seatName } from "../room/names";
import { askForSeat, regainSeat, sitDown } from "../room/seating";
import { Settings } from "../settings/Settings";
import { Button, IconButton, Notice, Page, Row, Rows, Segmented, Sheet } from "../ui";
import { Agreements } from "./Agreements";
import { NameForm } from "./NameForm";

/** What an invitation opens. Nothing here takes a seat without a tap, so a link preview cannot. */
export function Door({ room, state, onWatch }: RoomProps & { onWatch: () => void }) {
  const { table, you } = state;
  const [sheet, setSheet] = useState<"return" | "settings" | null>(null);
  const close = () => setSheet(null);
  const names = humanNames(table);
  // Whoever opens the link of a running match is most likely one of its players, in a browser that has forgotten them.
  const missed =
    table.phase === "lobby" ? [] : table.seats.flatMap(({ name, present }) => (name && !present ? name : []));
  return (
    <Page
      title={t(`game-name-${table.game}`)}
      back=""
      actions={<IconButton icon="settings" label={t("shell-settings")} onClick={() => setSheet("settings")} />}
    >
      <Offline room={room} />
      {you.lost && <LostSeat table={table} />}
      {missed.length > 0 && (
        <section class="panel stack">
          <h2>{t("shell-back-again")}</h2>
          <Return table={table} names={missed} />
        </section>
      )}
      <section class="panel stack">
        <div class="door-welcome">
          <GameFan game={table.game} />
          <div>
            <h2>{t(table.phase === "lobby" ? "shell-door" : "shell-door-late")}</h2>
            {names.length > 0 && <p>{t("shell-door-present", { names: listOf(names) })}</p>}
          </div>
        </div>
        <Join table={table} />
      </section>
      <Rows>
        <Row icon="eye" label={t("shell-watch")} onClick={onWatch} />
        {names.length > 0 && <Row icon="key" label={t("shell-return")} onClick={() => setSheet("return")} />}
      </Rows>
      <section class="panel stack">
        <h2>{t("shell-house-rules")}</h2>
        <Agreements table={table} />
      </section>
      {sheet === "settings" && <Settings onClose={close} />}
      {sheet === "return" && (
        <Sheet title={t("shell-return")} onClose={close}>
          <Return table={table} names={names} />
        </Sheet>
      )}
    </Page>
  );
}

function Return({ table, names }: { table: TableInfo; names: string[] }) {
  const seatOf = (name: string) => table.seats.findIndex((seat) => seat.name === name);
  return (
    <>
      <p>{t("shell-return.about")}</p>
      <div class="buttons">
        {names.map((name) => (
          <Button key={name} onClick={() => attempt(() => askForSeat(table, name, seatOf(name)))}>
            {t("shell-return.as", { name })}
          </Button>
        ))}
      </div>
    </>
  );
}

function Join({ table }: { table: TableInfo }) {
  const [chosen, setChosen] = useState<number | null>();
  const promised = table.requests.filter(({ approved }) => approved).length;
  const hasRoom = table.seats.length + promised < table.most_seats;
  if (table.seats.some(isFree) || (table.phase === "lobby" && table.grow && hasRoom)) {
    return <NameForm action={t("shell-sit-down")} onSubmit={(name) => sitDown(table, name)} />;
  }

  const when = joinsWhen(table);
  const newSeat = hasRoom ? [{ value: null, label: t("shell-place-new", { when }) }] : [];
  const botSeats = table.seats.flatMap(({ bot }, seat) =>
    bot ? { value: seat, label: t("shell-place-bot", { name: seatName(table, seat) }) } : [],
  );
  const places = when === "rematch" ? [...botSeats, ...newSeat] : [...newSeat, ...botSeats];
  const place = places.find(({ value }) => value === chosen) ?? places[0];
  if (!place || table.practice) return <p>{t("shell-door-full")}</p>;
  return (
    <NameForm
      key={ticketFor(table.id)?.token}
      action={t("shell-ask")}
      onSubmit={(name) => askForSeat(table, name, place.value)}
    >
      {places.length > 1 ? (
        <Segmented label={t("shell-place")} options={places} value={place.value} onChange={setChosen} />
      ) : (
        <p>{place.label}</p>
      )}
    </NameForm>
  );
}

function LostSeat({ table }: { table: TableInfo }) {
  const ticket = ticketFor(table.id);
  if (ticket?.asking) return <Notice>{t("shell-request-refused")}</Notice>;
  const own = ticket?.keys.find(({ name }) => humanNames(table).includes(name));
  return (
    <Notice>
      <p>{t(own ? "shell-seat-moved" : "shell-seat-gone")}</p>
      {own && <Button onClick={() => attempt(() => regainSeat(table, own.key))}>{t("shell-regain")}</Button>}
    </Notice>
  );
}
