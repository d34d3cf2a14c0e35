/** For a player who is out while the match goes on. */
import { useLayoutEffect, useState } from "preact/hooks";
import type { Summary } from "../../platform/client/wire";
import { href } from "../../platform/router";
import { t } from "../../platform/words";
import { isOut, OwnPlaces } from "../../table";
import { attempt, Button, Row, Rows, Sheet, useSettled } from "../../ui";
import type { RoomProps } from "./connection";
import { playAgain } from "./Ending";
import { isRead, markRead } from "./noticesRead";

export interface WaysOn {
  skip: () => Promise<boolean>;
  startAgain: () => Promise<boolean>;
}

/** Nothing until all of this device's players are out, and have read how. */
export function useOutEarly({ room, state: { table, you } }: RoomProps): WaysOn | undefined {
  const [givenUp, setGivenUp] = useState<number>();
  useLayoutEffect(() => {
    if (givenUp !== table.match || table.phase !== "over") return;
    setGivenUp(undefined);
    void playAgain(room);
  }, [givenUp, table.match, table.phase]);
  const { view, result } = room.feed.frame.value ?? {};
  if (!view || view.winners.length > 0 || you.seats.length === 0) return undefined;
  if (!you.seats.every((seat) => isOut(view, seat))) return undefined;
  if (result && !room.feed.frame.value?.passing) return undefined;

  const skip = () => room.command("POST", "/skip");
  // The match is not dropped: its time is called, so that it keeps its result and its review.
  async function startAgain() {
    setGivenUp(table.match);
    await room.command("POST", "/time-up");
    await skip();
  }
  return { skip: () => attempt(skip), startAgain: () => attempt(startAgain) };
}

/** Opens once in a match. */
export function OutSheet({ state, ways, summary }: RoomProps & { ways: WaysOn; summary?: Summary }) {
  const { table, you } = state;
  const notice = `${table.id} ${table.match} out`;
  const settled = useSettled(notice);
  if (isRead(notice) || !summary) return null;
  const close = () => markRead(notice);
  const choose = (way: () => unknown) => () => {
    if (!settled) return;
    close();
    void way();
  };
  return (
    <Sheet title={t("ending-out", { count: you.seats.length })} class="room-out" onClose={close}>
      <OwnPlaces summary={summary} seats={you.seats} />
      <Rows>
        {table.only_bots_left && (
          <>
            <Row
              icon="again"
              label={t("ending-again")}
              hint={t("ending-again.hint")}
              onClick={choose(ways.startAgain)}
            />
            <Row icon="next" label={t("ending-skip")} hint={t("ending-skip.hint")} onClick={choose(ways.skip)} />
          </>
        )}
        <Row icon="eye" label={t("ending-watch")} hint={t("ending-watch.hint")} onClick={close} />
        {!table.only_bots_left && (
          <Row icon="home" label={t("shell-home")} hint={t("shell-seat-is-kept")} href={href("")} />
        )}
      </Rows>
    </Sheet>
  );
}

/** Under the empty hand, for as long as the player watches. */
export function OutButtons({ state: { table, view }, ways }: RoomProps & { ways: WaysOn }) {
  if (table.skipping) return <p class="room-skipping">{t("ending-skipping", { number: view?.deal ?? 0 })}</p>;
  if (!table.only_bots_left) return null;
  return (
    <>
      <Button onClick={ways.skip}>{t("ending-skip")}</Button>
      <Button onClick={ways.startAgain}>{t("ending-again")}</Button>
    </>
  );
}
