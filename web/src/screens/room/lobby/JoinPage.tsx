import "./lobby.css";
import { GameFan } from "../../../cards/Fan";
import { useKept } from "../../../platform/storage/useKept";
import { listOf, t } from "../../../platform/words";
import { Settings } from "../../../shared/settings/Settings";
import { regainSeat } from "../../../shared/tables/joining";
import { ticketFor } from "../../../shared/tables/myTables";
import { humanSeats, seatName } from "../../../shared/tables/names";
import { attempt, Button, IconButton, Notice, Page, Row, Rows, Sheet } from "../../../ui";
import type { RoomProps } from "../connection";
import { Offline } from "../Notices";
import { movedText } from "../seatNotices";
import { Agreements } from "./Agreements";
import { Join, Return } from "./Joining";

/** What an invitation opens. Nothing here takes a seat without a tap, so a link preview cannot. */
export function JoinPage({ room, state, onWatch }: RoomProps & { onWatch: () => void }) {
  const { table, you } = state;
  const [sheet, setSheet] = useKept<"return" | "settings" | null>("door", null);
  const close = () => setSheet(null);
  const seats = humanSeats(table);
  const names = seats.map((seat) => seatName(table, seat));
  // Whoever opens the link of a running match is most likely one of its players, in a browser that has forgotten them.
  const missed = table.phase === "lobby" ? [] : seats.filter((seat) => !table.seats[seat]?.present);
  return (
    <Page
      title={t(`game-name-${table.game}`)}
      back=""
      actions={<IconButton icon="settings" label={t("shell-settings")} onClick={() => setSheet("settings")} />}
    >
      <Offline room={room} />
      {you.lost && <LostSeat room={room} state={state} />}
      {missed.length > 0 && (
        <section class="panel stack">
          <h2>{t("shell-back-again")}</h2>
          <p>{t("shell-return.about")}</p>
          <Return table={table} seats={missed} />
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
          <p>{t("shell-return.about")}</p>
          <Return table={table} seats={seats} />
        </Sheet>
      )}
    </Page>
  );
}

function LostSeat({ room, state: { table } }: RoomProps) {
  const [ticket, links] = [ticketFor(table.id), room.links.value];
  if (!ticket?.visited || !links) return null;
  return (
    <>
      {ticket.asking && <Notice>{t("shell-request-refused")}</Notice>}
      {!ticket.asking && links.length === 0 && (
        <Notice>{t(table.phase === "playing" ? "shell-seat-taken-back" : "shell-seat-gone")}</Notice>
      )}
      {links.map(({ key, seat }) => (
        <Notice key={key}>
          <p>{movedText(table, seat)}</p>
          <Button onClick={() => attempt(() => regainSeat(table.id, key))}>
            {t("shell-regain.as", { name: seatName(table, seat) })}
          </Button>
        </Notice>
      ))}
    </>
  );
}
