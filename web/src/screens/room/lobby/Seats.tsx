import { useEffect } from "preact/hooks";
import { useGame } from "../../../platform/client/gameList";
import type { TableChange } from "../../../platform/client/wire";
import { navigate } from "../../../platform/router";
import { type PortraitName, portrait } from "../../../platform/settings";
import { useKept } from "../../../platform/storage/useKept";
import { t } from "../../../platform/words";
import { PortraitField } from "../../../shared/settings/PortraitField";
import { shareDevice } from "../../../shared/tables/joining";
import { LevelField } from "../../../shared/tables/LevelField";
import { giveUpTable } from "../../../shared/tables/myTables";
import { NameForm } from "../../../shared/tables/NameForm";
import { freeSeat, humanSeats, isFree, occupantOf, seatName } from "../../../shared/tables/names";
import { attempt, Button, IconButton, Sheet } from "../../../ui";
import type { RoomProps } from "../connection";
import { useToldIfDealt } from "./dealtMeanwhile";
import { SeatLabel } from "./SeatLabel";

type Order = NonNullable<TableChange["seats"]>;

/** The seats in playing order, and for a seated player the means to change them. */
export function Seats({ room, state }: RoomProps) {
  const { table, you } = state;
  // The sheet goes along when its occupant is moved, and closes when they have gone.
  const [edited, setEdited] = useKept<string | null>("seat", null);
  const editing = table.seats.findIndex(
    ({ bot }, seat) => edited === occupantOf(table, seat) || (bot && edited === freeSeat(seat)),
  );
  const occupant = editing < 0 ? null : occupantOf(table, editing);
  useEffect(() => setEdited(occupant), [occupant]);
  // The sheet closes when the newcomer has a seat here, even if the answer is lost.
  const [seatsBefore, setSeatsBefore] = useKept<number | null>("sharing", null);
  const sharing = seatsBefore === you.seats.length;
  const setSharing = (open: boolean) => setSeatsBefore(open ? you.seats.length : null);
  useEffect(() => void (sharing || setSharing(false)), [sharing]);
  useToldIfDealt(room, sharing);
  const seated = you.seats.length > 0;
  const order: Order = table.seats.map((_, seat) => seat);
  const firstFree = table.seats.findIndex(isFree);
  const hasRoom = firstFree >= 0 || order.length < table.most_seats;
  const reseat = (seats: Order) => attempt(() => room.change({ seats }));
  const replaced = (seat: number, by: Order) => order.flatMap((each) => (each === seat ? by : [each]));
  const addBot = () => reseat(firstFree >= 0 ? replaced(firstFree, ["club"]) : [...order, "club"]);

  async function share(name: string) {
    await shareDevice(table.id, name);
    setSharing(false);
  }

  return (
    <>
      <ol class="rows seats">
        {table.seats.map((_, seat) => {
          const name = seatName(table, seat);
          const moveUp = () => reseat([...order.slice(0, seat - 1), seat, seat - 1, ...order.slice(seat + 1)]);
          return (
            // A row keeps its key when it moves, and with it the focus.
            <li key={occupantOf(table, seat)}>
              <SeatLabel state={state} seat={seat} />
              {seated && (
                <span class="seats-tools">
                  {seat > 0 && <IconButton icon="up" label={t("shell-seat-up", { name })} onClick={moveUp} />}
                  <IconButton
                    icon="edit"
                    label={t("shell-seat-edit", { name })}
                    onClick={() => setEdited(occupantOf(table, seat))}
                  />
                </span>
              )}
            </li>
          );
        })}
      </ol>
      {seated && hasRoom && (
        <div class="buttons">
          <Button icon="bot" onClick={addBot}>
            {t("shell-add-bot")}
          </Button>
          <Button icon="phone" onClick={() => setSharing(true)}>
            {t("shell-add-sharer")}
          </Button>
        </div>
      )}
      {editing >= 0 && (
        <SeatSheet
          room={room}
          state={state}
          seat={editing}
          onReplace={(by) => reseat(replaced(editing, by))}
          onClose={() => setEdited(null)}
        />
      )}
      {sharing && (
        <Sheet title={t("shell-add-sharer")} onClose={() => setSharing(false)}>
          <p>{t("shell-add-sharer.about")}</p>
          <NameForm forOther action={t("shell-add-sharer.action")} onSubmit={share} />
        </Sheet>
      )}
    </>
  );
}

interface SeatSheetProps extends RoomProps {
  seat: number;
  onReplace: (by: Order) => Promise<boolean>;
  onClose: () => void;
}

function SeatSheet({ room, state: { table, you }, seat, onReplace, onClose }: SeatSheetProps) {
  const leastSeats = useGame(table.game).value?.least_seats ?? table.seats.length;
  const info = table.seats[seat];
  if (!info) return null;
  const isOnlySeat = you.seats.length === 1 && you.seats.includes(seat);
  const vacated: Order = table.seats.length > leastSeats ? [] : ["human"];

  async function replace(by: Order) {
    if (!(await onReplace(by))) return;
    onClose();
    if (!isOnlySeat) return;
    await giveUpTable(table.id);
    navigate("");
  }

  function choosePortrait(name: PortraitName | null) {
    // The connection follows the setting by itself.
    if (isOnlySeat && portrait.value !== name) portrait.value = name;
    else void room.choosePortrait(seat, name);
  }

  return (
    <Sheet title={seatName(table, seat)} onClose={onClose}>
      {!info.name && <LevelField label={t("shell-seat-level")} value={info.bot} onChange={(bot) => onReplace([bot])} />}
      {info.bot && !table.practice && <Button onClick={() => replace(["human"])}>{t("shell-seat-for-human")}</Button>}
      {!info.name && vacated.length === 0 && (
        <Button icon="trash" onClick={() => replace([])}>
          {t("shell-seat-remove")}
        </Button>
      )}
      {you.seats.includes(seat) && <PortraitField value={info.portrait} onChange={choosePortrait} />}
      {info.name && humanSeats(table).length === 1 && <p>{t("shell-seat-last")}</p>}
      {info.name && humanSeats(table).length > 1 && (
        <Button variant="danger" icon="leave" onClick={() => replace(vacated)}>
          {isOnlySeat ? t("shell-seat-leave") : t("shell-seat-dismiss", { name: info.name })}
        </Button>
      )}
    </Sheet>
  );
}
