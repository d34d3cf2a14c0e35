/** The ways to a seat that a device can ask for, for its holder or for somebody who shares it. */
import { useState } from "preact/hooks";
import type { TableInfo, TableState } from "../../../platform/client/wire";
import { t } from "../../../platform/words";
import { askForSeat, sitDown } from "../../../shared/tables/joining";
import { NameForm } from "../../../shared/tables/NameForm";
import { humanSeats, isFree, occupantOf, seatName } from "../../../shared/tables/names";
import { attempt, Button, Segmented } from "../../../ui";
import { joinsWhen } from "../seatNotices";

const NEW_SEAT = "new";

interface Props {
  table: TableInfo;
  /** Given for somebody who is to share this device. */
  onAsked?: () => void;
}

export function Return({ table, seats, onAsked }: Props & { seats: number[] }) {
  const ask = (seat: number) => askForSeat(table.id, table.seats[seat]?.name ?? "", seat).then(onAsked);
  return (
    <div class="buttons">
      {seats.map((seat) => (
        <Button key={occupantOf(table, seat)} onClick={() => attempt(() => ask(seat))}>
          {t("shell-return.as", { name: seatName(table, seat) })}
        </Button>
      ))}
    </div>
  );
}

export function Join({ table, onAsked }: Props) {
  const [chosen, setChosen] = useState<string>();
  if (table.event) return <p>{t("error-event-table")}</p>;
  const promised = table.requests.filter(({ approved }) => approved).length;
  const hasRoom = table.seats.length + promised < table.most_seats;
  if (table.seats.some(isFree) || (table.phase === "lobby" && table.grow && hasRoom)) {
    return <NameForm action={t("shell-sit-down")} onSubmit={(name) => sitDown(table.id, name)} />;
  }

  const when = joinsWhen(table);
  const newSeat = hasRoom ? [{ value: NEW_SEAT, seat: null, label: t("shell-place-new", { when }) }] : [];
  const botSeats = table.seats.flatMap(({ bot }, seat) =>
    bot ? { value: occupantOf(table, seat), seat, label: t("shell-place-bot", { name: seatName(table, seat) }) } : [],
  );
  const places = when === "rematch" ? [...botSeats, ...newSeat] : [...newSeat, ...botSeats];
  const place = places.find(({ value }) => value === chosen) ?? places[0];
  if (!place || table.practice) return onAsked ? null : <p>{t("shell-door-full")}</p>;
  return (
    <NameForm
      forOther={Boolean(onAsked)}
      action={t("shell-ask")}
      onSubmit={(name) => askForSeat(table.id, name, place.seat).then(onAsked)}
    >
      {places.length > 1 ? (
        <Segmented label={t("shell-place")} options={places} value={place.value} onChange={setChosen} />
      ) : (
        <p>{place.label}</p>
      )}
    </NameForm>
  );
}

export function ShareInMatch({ state: { table, you }, onAsked }: { state: TableState; onAsked: () => void }) {
  const others = humanSeats(table).filter((seat) => !you.seats.includes(seat));
  return (
    <>
      <p>{t("shell-add-sharer.about")}</p>
      {others.length > 0 && (
        <section class="field">
          <h3>{t("shell-add-sharer.seated")}</h3>
          <Return table={table} seats={others} onAsked={onAsked} />
        </section>
      )}
      <Join table={table} onAsked={onAsked} />
    </>
  );
}
