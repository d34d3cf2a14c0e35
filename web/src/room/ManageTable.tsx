import { attempt } from "../api/hooks";
import { t } from "../i18n";
import { PlayFields } from "../lobby/PlayFields";
import { SeatLabel } from "../lobby/SeatLabel";
import { Button } from "../ui";
import type { RoomProps } from "./connection";
import { setStandIn } from "./Notices";

/** Who plays, and what can still be changed once the cards are dealt. */
export function ManageTable({ room, state, onCallTime }: RoomProps & { onCallTime: () => void }) {
  const { table, you, view } = state;
  const mayAct = you.seats.length > 0 && table.phase === "playing";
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
      {mayAct && !view?.time_up && (
        <Button icon="clock" onClick={onCallTime}>
          {t("shell-time-up")}
        </Button>
      )}
    </>
  );
}
