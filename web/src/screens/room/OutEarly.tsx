/** For a player who is out while the match goes on. */
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import type { Summary, TableInfo } from "../../platform/client/wire";
import { href } from "../../platform/router";
import { t } from "../../platform/words";
import { humanSeats } from "../../shared/tables/names";
import { isOut, OwnPlaces } from "../../table";
import { attempt, Button, Row, Rows, Sheet, useSettled } from "../../ui";
import type { RoomProps } from "./connection";
import { playAgain } from "./Ending";
import { isRead, markRead, markUnread } from "./noticesRead";

/** Nobody skips what a person still plays, or starts again over the heads of people on other devices. */
export interface WaysOn {
  skip?: () => Promise<boolean>;
  startAgain?: () => Promise<boolean>;
}

function noticeOf({ id, match }: TableInfo): string {
  return `${id} ${match} out`;
}

/** Nothing until all of this device's players are out, and have read how. */
export function useOutEarly({ room, state: { table, you, view: newest } }: RoomProps): WaysOn | undefined {
  const [givenUp, setGivenUp] = useState<number>();
  useLayoutEffect(() => {
    if (givenUp !== table.match || table.phase !== "over") return;
    setGivenUp(undefined);
    room.feed.skipAhead();
    void playAgain(room);
  }, [givenUp, table.match, table.phase]);
  const isStillIn = newest && you.seats.some((seat) => !isOut(newest, seat));
  // An undo brings a player back in.
  useEffect(() => void (isStillIn && markUnread(noticeOf(table))), [isStillIn]);

  const { view, result, passing, match } = room.feed.frame.value ?? {};
  if (!view || view.winners.length > 0 || match !== table.match || (result && !passing)) return undefined;
  if (you.seats.length === 0 || !you.seats.every((seat) => isOut(view, seat))) return undefined;
  // The bots may have finished already, while the screen is still on its way there.
  const hasEnded = table.phase === "over";
  if (!hasEnded && !table.only_bots_left) return {};

  const skip = async () => (hasEnded ? room.feed.skipAhead() : room.command("POST", "/skip"));
  // The match is not dropped: its time is called, so that it keeps its result and its review.
  async function startAgain() {
    setGivenUp(table.match);
    if (hasEnded) return;
    await room.command("POST", "/time-up").catch((error) => {
      setGivenUp(undefined);
      throw error;
    });
    await skip();
  }
  const isAlone = humanSeats(table).length === you.seats.length;
  return { skip: () => attempt(skip), startAgain: isAlone ? () => attempt(startAgain) : undefined };
}

/** Opens once in a match. */
export function OutSheet({ state, ways, summary }: RoomProps & { ways: WaysOn; summary?: Summary }) {
  const { table, you } = state;
  const notice = noticeOf(table);
  const settled = useSettled(notice);
  if (isRead(notice) || !summary) return null;
  const close = () => markRead(notice);
  const choose = (way: () => unknown) => () => {
    if (!settled) return;
    close();
    void way();
  };
  const { skip, startAgain } = ways;
  return (
    <Sheet title={t("ending-out", { count: you.seats.length })} class="room-out" onClose={close}>
      <OwnPlaces summary={summary} seats={you.seats} />
      <Rows>
        {startAgain && (
          <Row icon="again" label={t("ending-again")} hint={t("ending-again.hint")} onClick={choose(startAgain)} />
        )}
        {skip && <Row icon="next" label={t("ending-skip")} hint={t("ending-skip.hint")} onClick={choose(skip)} />}
        <Row icon="eye" label={t("ending-watch")} hint={t("ending-watch.hint")} onClick={close} />
        {table.event && <Row icon="chart" label={t("series-to-event")} href={href(`event/${table.event.event}`)} />}
        {!startAgain && !table.event && (
          <Row icon="home" label={t("shell-home")} hint={t("shell-seat-is-kept")} href={href("")} />
        )}
      </Rows>
    </Sheet>
  );
}

/** Under the empty hand, for as long as the player watches. */
export function OutButtons({ state: { table, view }, ways: { skip, startAgain } }: RoomProps & { ways: WaysOn }) {
  if (table.skipping) return <p class="room-skipping">{t("ending-skipping", { number: view?.deal ?? 0 })}</p>;
  return (
    <>
      {skip && <Button onClick={skip}>{t("ending-skip")}</Button>}
      {startAgain && <Button onClick={startAgain}>{t("ending-again")}</Button>}
    </>
  );
}
