import { t } from "../../platform/words";
import { PlayFields } from "../../shared/tables/PlayFields";
import { attempt, Button } from "../../ui";
import { Clocks, minutesLeft } from "./Clocks";
import type { RoomProps } from "./connection";
import { SeatLabel } from "./lobby/SeatLabel";
import { setStandIn } from "./Notices";

const MORE_MINUTES = 15;

/** Who plays, and what can still be changed once the cards are dealt. */
export function ManageTable({ room, state, onCallTime }: RoomProps & { onCallTime: () => void }) {
  const { table, you, view } = state;
  const mayAct = you.seats.length > 0 && table.phase === "playing";

  function extend(minutes: number) {
    const overrun = Math.max(0, -(minutesLeft(room, table) ?? 0));
    return attempt(() => room.change({ minutes: minutes + overrun + MORE_MINUTES }));
  }

  return (
    <>
      <ol class="rows seats">
        {table.seats.map(({ name, present, stand_in }, seat) => {
          const own = you.seats.includes(seat);
          const replaceable = name && (stand_in ? own : own || !present);
          return (
            <li key={seat}>
              <SeatLabel state={state} seat={seat} />
              {mayAct && replaceable && (
                <Button onClick={() => setStandIn(room, seat, !stand_in)}>
                  {t(stand_in ? "shell-take-back" : "shell-stand-in")}
                </Button>
              )}
            </li>
          );
        })}
      </ol>
      {mayAct && <PlayFields value={table} onChange={(change) => attempt(() => room.change(change))} />}
      {mayAct && !table.event && table.minutes !== null && (
        <div class="field">
          <Clocks room={room} state={state} />
          <Button icon="plus" onClick={() => extend(table.minutes ?? 0)}>
            {t("shell-playing-time.extend", { minutes: MORE_MINUTES })}
          </Button>
        </div>
      )}
      {mayAct && !table.event && !view?.time_up && (
        <Button icon="clock" onClick={onCallTime}>
          {t("shell-time-up")}
        </Button>
      )}
    </>
  );
}
