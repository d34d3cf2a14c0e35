import "./lobby.css";
import type { EventTable } from "../../../platform/client/wire";
import { t } from "../../../platform/words";
import { tableName } from "../../../shared/events/words";
import { attempt, Button, Icon, Notice, Page } from "../../../ui";
import type { RoomProps } from "../connection";
import { Offline } from "../Notices";
import { Agreements } from "./Agreements";

/** An event's table before the deal. Its seats and rules are settled, so it only waits for its players. */
export function Gathering({ room, state: { table, you }, part }: RoomProps & { part: EventTable }) {
  return (
    <Page title={tableName(part)} back={`event/${part.event}`}>
      <Offline room={room} />
      {you.seats.length === 0 && <Notice>{t("series-gathering.how")}</Notice>}
      <section class="panel stack" aria-live="polite">
        <h2>{t("series-gathering")}</h2>
        {part.names.map((name, seat) => (
          <p key={name} class="lobby-awaited">
            <Icon name={table.seats[seat]?.name ? "check" : "clock"} /> <b>{name}</b>{" "}
            {t(table.seats[seat]?.name ? "series-gathering.here" : "series-gathering.missing")}
          </p>
        ))}
      </section>
      {you.seats.map((seat) => (
        <Button key={seat} onClick={() => attempt(() => room.call("DELETE", `/seats/${seat}`))}>
          {t("series-gathering.not-me", { name: part.names[seat] ?? "" })}
        </Button>
      ))}
      <section class="panel stack">
        <h2>{t(`game-name-${table.game}`)}</h2>
        <Agreements table={table} />
      </section>
    </Page>
  );
}
