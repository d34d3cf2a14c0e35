import { attempt } from "../api/hooks";
import { request } from "../api/http";
import { saveFile } from "../app/device";
import { t } from "../i18n";
import { Button } from "../ui";
import type { RoomProps } from "./connection";
import { seatName } from "./names";

/** A match that latecomers joined has one record for each line-up. */
async function downloadRecord({ room, state: { table } }: RoomProps): Promise<void> {
  for (let part = 1; part <= table.parts; part += 1) {
    const answer = await request("GET", `tables/${table.id}/record?part=${part}`, { token: room.token.value });
    const suffix = table.parts > 1 ? `-${part}` : "";
    saveFile(`${table.game}-${new Date().toISOString().slice(0, 10)}${suffix}.jsonl`, await answer.blob());
  }
}

/** The evening's tally, and what can follow a match. */
export function Ending({ room, state }: RoomProps) {
  const { table, you } = state;
  const rematch = (lobby: boolean) => attempt(() => room.command("POST", "/rematch", { lobby }));
  const tally = table.seats.flatMap(({ wins }, seat) => (wins > 0 ? `${seatName(table, seat)} ${wins}` : []));
  return (
    <div class="room-ending">
      <p>{t("shell-tally", { tally: tally.join(" · ") })}</p>
      {you.seats.length > 0 && (
        <div class="buttons">
          <Button variant="primary" icon="again" wide onClick={() => rematch(false)}>
            {t("shell-rematch")}
          </Button>
          <Button icon="people" onClick={() => rematch(true)}>
            {t("shell-rematch-lobby")}
          </Button>
          <Button icon="download" onClick={() => attempt(() => downloadRecord({ room, state }))}>
            {t("shell-download")}
          </Button>
        </div>
      )}
    </div>
  );
}
