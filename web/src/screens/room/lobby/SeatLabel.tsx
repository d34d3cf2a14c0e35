import "./seats.css";
import type { TableState } from "../../../platform/client/wire";
import { t } from "../../../platform/words";
import { characterOf } from "../../../shared/tables/characters";
import { seatBadge, seatName } from "../../../shared/tables/names";
import { Icon } from "../../../ui";
import { Portrait } from "../../../ui/Portrait";

export function SeatLabel({ state: { table, you }, seat }: { state: TableState; seat: number }) {
  const info = table.seats[seat];
  if (!info) return null;
  const kind = info.name ? "person" : "plus";
  const { portrait } = characterOf(info);
  const notes = [
    info.bot && t("shell-seat-bot", { level: t(`level-${info.bot}`) }),
    you.seats.includes(seat) && t(you.seats.length > 1 ? "shell-seat-this-device" : "shell-seat-you"),
    seatBadge(info),
    info.wins > 0 && t("shell-seat-wins", { wins: info.wins }),
  ].filter(Boolean);
  return (
    <>
      {portrait ? (
        <Portrait name={portrait} />
      ) : (
        <span class={`seats-mark seats-mark-${kind}`}>
          <Icon name={kind} />
        </span>
      )}
      <span class="rows-text">
        {seatName(table, seat)}
        {notes.length > 0 && <small>{notes.join(" · ")}</small>}
      </span>
    </>
  );
}
