/** What the table has to tell or ask this player, one thing at a time. */
import { useState } from "preact/hooks";
import { errorText } from "../../platform/client/http";
import { isOnDevice } from "../../platform/client/places";
import { useLasted } from "../../platform/timing";
import { listOf, t } from "../../platform/words";
import { seatName } from "../../shared/tables/names";
import { attempt, Urgent } from "../../ui";
import { Banner } from "./Banner";
import type { Connection, RoomProps } from "./connection";
import { isRead, markRead } from "./noticesRead";
import { ownRequest, requestToAnswer, seatHandedOver } from "./seatNotices";

const OFFLINE_AFTER_MS = 1_500;
// A glance at a message or a reload is not worth a question.
const AWAY_AFTER_MS = 4_000;
const DAWDLING_AFTER_MS = 62_000;

export function Offline({ room }: { room: Connection }) {
  const lasting = useLasted(room.socket.online.value ? null : "offline", OFFLINE_AFTER_MS);
  const refusal = room.socket.refusal.value;
  // A room on the device is never without a signal: the engine is starting, or has said why it cannot.
  if (isOnDevice(room.id)) {
    const answers = [{ label: t("shell-retry"), act: room.socket.reconnect }];
    return <Urgent>{refusal && <Banner icon="warning" text={errorText(refusal)} answers={answers} />}</Urgent>;
  }
  const offline = room.state.value?.you.seats.length ? "shell-offline" : "shell-offline.watching";
  const text = refusal ? errorText(refusal) : t(offline);
  return <Urgent>{lasting && <Banner icon="warning" text={text} />}</Urgent>;
}

export function setStandIn(room: Connection, seat: number, wanted: boolean): Promise<boolean> {
  return attempt(() => room.command(wanted ? "PUT" : "DELETE", `/seats/${seat}/stand-in`));
}

export function Notices({ room, state, onJoin }: RoomProps & { onJoin?: () => void }) {
  const props = { room, state };
  const waitingForMover = useWaitingForMover(props);
  if (!room.socket.online.value) return <Offline room={room} />;
  if (onJoin) {
    const answers = [{ label: t("shell-join-in"), act: onJoin }];
    return seatHandedOver(props) ?? <Banner icon="eye" text={t("shell-watching")} answers={answers} />;
  }
  const toAnswer = requestToAnswer(props) ?? standingIn(props) ?? waitingForMover;
  return toAnswer ?? ownRequest(props) ?? seatHandedOver(props) ?? ruleChanged(props) ?? longDeal(props);
}

function ruleChanged({ state: { table } }: RoomProps) {
  const notice = `${table.id} ${table.match} ${table.parts} rules`;
  if (!table.rule_change || isRead(notice)) return null;
  const { deals, scores, moves_taken_back } = table.rule_change;
  const totals = scores.map((score, seat) => `${seatName(table, seat)} ${score}`).join(", ");
  const change = t("shell-rule-change", { deals: listOf(deals.map(String)), totals });
  const text = moves_taken_back ? `${change} ${t("shell-rule-change.taken-back")}` : change;
  const answers = [{ label: t("shell-seat-moved.fine"), act: () => markRead(notice) }];
  return <Banner icon="warning" text={text} answers={answers} />;
}

function longDeal({ state: { table, turns_left, view } }: RoomProps) {
  // Two laps, so that everybody is warned in time to knock.
  if (turns_left !== null && turns_left <= 2 * table.seats.length) {
    return <Banner icon="clock" text={t("shell-long-deal", { count: turns_left })} />;
  }
  const notice = `${table.id} ${table.match} ${table.parts} thrown in`;
  if (table.thrown_in !== view?.deal || isRead(notice)) return null;
  const answers = [{ label: t("shell-seat-moved.fine"), act: () => markRead(notice) }];
  return <Banner icon="warning" text={t("shell-thrown-in")} answers={answers} />;
}

function standingIn({ room, state: { table, you } }: RoomProps) {
  const seat = you.seats.find((each) => table.seats[each]?.stand_in);
  if (seat === undefined) return null;
  const answers = [{ label: t("shell-take-back"), act: () => setStandIn(room, seat, false), primary: true }];
  return <Banner icon="bot" text={t("shell-standing-in", { name: seatName(table, seat) })} answers={answers} />;
}

function useWaitingForMover({ room, state: { table, you, turn, step } }: RoomProps) {
  const [waitingAt, setWaitingAt] = useState<number | null>(null);
  const mover = turn === null || you.seats.length === 0 || you.seats.includes(turn) ? undefined : table.seats[turn];
  const awaited = mover?.name && !mover.stand_in ? step : null;
  const away = useLasted(mover?.present ? null : awaited, AWAY_AFTER_MS);
  const dawdling = useLasted(awaited, DAWDLING_AFTER_MS);
  if (turn === null || !(away || dawdling) || waitingAt === step) return null;
  const answers = [
    { label: t("shell-wait"), act: () => setWaitingAt(step) },
    { label: t("shell-stand-in"), act: () => setStandIn(room, turn, true) },
  ];
  const text = t(away ? "shell-is-away" : "shell-is-dawdling", { name: seatName(table, turn) });
  return <Banner icon="clock" text={text} answers={answers} />;
}
