import { isoDay, saveFile } from "../../platform/browser";
import { request } from "../../platform/client/http";
import type { TableInfo, TableState } from "../../platform/client/wire";
import { href } from "../../platform/router";
import { t } from "../../platform/words";
import { seatName } from "../../shared/tables/names";
import { attempt, Button, IconButton, Row, Rows } from "../../ui";
import type { Connection, RoomProps } from "./connection";

/** A match has a further record for each latecomer, and for each deal that was dealt anew. */
async function downloadRecord({ room, state: { table } }: RoomProps): Promise<void> {
  for (let part = 1; part <= table.parts; part += 1) {
    const answer = await request("GET", `tables/${table.id}/record?part=${part}`, { token: room.token.value });
    const suffix = table.parts > 1 ? `-${part}` : "";
    saveFile(`${table.game}-${isoDay()}${suffix}.jsonl`, await answer.blob());
  }
}

/** Without `part`, the match's last. */
function reviewLink({ table, you }: TableState, match: number, part?: number): string {
  return href(`review/${table.id}?match=${match}${part ? `&part=${part}` : ""}&seat=${you.seats[0] ?? 0}`);
}

export function playAgain(room: Connection, { lobby = false } = {}): Promise<boolean> {
  // Whoever asks for that has read the result.
  if (room.feed.frame.value?.result) room.feed.moveOn();
  return attempt(() => room.command("POST", "/rematch", { lobby }));
}

export function Tally({ table }: { table: TableInfo }) {
  const tally = table.seats.flatMap(({ wins }, seat) => (wins > 0 ? `${seatName(table, seat)} ${wins}` : []));
  return <p class="room-tally">{t("shell-tally", { tally: tally.join(" · ") })}</p>;
}

/** The buttons under a match's last result. They keep to one row, so that the result has the room. */
export function Ending({ room, state, onMore }: RoomProps & { onMore: () => void }) {
  const shownMatch = room.feed.frame.value?.match ?? state.table.match;
  if (shownMatch < state.table.match) {
    return <Button href={reviewLink(state, shownMatch)}>{t("coach-review")}</Button>;
  }
  return (
    <div class="room-ending">
      {state.table.event ? (
        <Button variant="primary" href={href(`event/${state.table.event.event}`)}>
          {t("series-to-event.short")}
        </Button>
      ) : (
        <Button variant="primary" onClick={() => playAgain(room)}>
          {t("shell-rematch")}
        </Button>
      )}
      <Button href={reviewLink(state, shownMatch, state.table.parts)}>{t("coach-review")}</Button>
      <IconButton icon="more" variant="secondary" label={t("shell-afterwards.more")} onClick={onMore} />
    </div>
  );
}

/** All else that can follow a match. */
export function Afterwards({ room, state, onPicture }: RoomProps & { onPicture: () => void }) {
  const toLobby = () => playAgain(room, { lobby: true });
  const download = () => attempt(() => downloadRecord({ room, state }));
  const earlierReviews = Array.from({ length: state.table.parts - 1 }, (_, index) => (
    <Row
      key={index}
      icon="chart"
      label={t("coach-review-part", { number: index + 1 })}
      hint={t("coach-review-hint")}
      href={reviewLink(state, state.table.match, index + 1)}
    />
  ));
  return (
    <Rows>
      {earlierReviews}
      {!state.table.event && <Row icon="people" label={t("shell-rematch-lobby")} onClick={toLobby} />}
      <Row icon="share" label={t("ending-picture")} onClick={onPicture} />
      <Row icon="download" label={t("shell-download")} hint={t("shell-download.hint")} onClick={download} />
      <Row icon="home" label={t("shell-home")} href={href("")} />
    </Rows>
  );
}
