/** What the table has to tell or ask this player, one thing at a time. */
import { useState } from "preact/hooks";
import { attempt } from "../api/hooks";
import type { RequestInfo, TableInfo } from "../api/wire";
import { ARM_MS, useLasted } from "../app/timing";
import { t } from "../i18n";
import { Button, Icon, type IconName, Urgent } from "../ui";
import type { Connection, RoomProps } from "./connection";
import { seatName } from "./names";

const OFFLINE_AFTER_MS = 1_500;
// A glance at a message or a reload is not worth a question.
const AWAY_AFTER_MS = 4_000;
const DAWDLING_AFTER_MS = 62_000;

interface BannerProps {
  icon: IconName;
  text: string;
  answers?: { label: string; primary?: boolean; act: () => unknown }[];
}

function Banner({ icon, text, answers = [] }: BannerProps) {
  const armed = useLasted(text, ARM_MS);
  return (
    <div class="room-banner">
      <p role="status">
        <Icon name={icon} />
        <span>{text}</span>
      </p>
      <div class="room-answers">
        {answers.map(({ label, primary, act }) => (
          <Button key={label} variant={primary ? "primary" : "secondary"} disabled={!armed} onClick={act}>
            {label}
          </Button>
        ))}
      </div>
    </div>
  );
}

export function Offline({ room }: { room: Connection }) {
  const lasting = useLasted(room.socket.online.value ? null : "offline", OFFLINE_AFTER_MS);
  return <Urgent>{lasting && <Banner icon="warning" text={t("shell-offline")} />}</Urgent>;
}

function requestText(table: TableInfo, { name, seat }: RequestInfo): string {
  if (seat === null) return t("shell-request-new", { name, when: joinsWhen(table) });
  const owner = seatName(table, seat);
  const { name: human, present } = table.seats[seat] ?? {};
  if (!human) return t("shell-request-bot", { name, owner });
  return t(present ? "shell-request-own-present" : "shell-request-own", { owner });
}

export function joinsWhen({ phase, family }: TableInfo): string {
  if (phase === "lobby") return "now";
  return phase === "playing" && family === "thirtyone" ? "deal" : "rematch";
}

export function setStandIn(room: Connection, seat: number, wanted: boolean): Promise<boolean> {
  return attempt(() => room.command(wanted ? "PUT" : "DELETE", `/seats/${seat}/stand-in`));
}

export function Notices({ room, state, onJoin }: RoomProps & { onJoin?: () => void }) {
  const { table, you, turn, step } = state;
  const [waitingAt, setWaitingAt] = useState<number | null>(null);
  const mover = turn === null || you.seats.includes(turn) ? undefined : table.seats[turn];
  const awaited = mover?.name && !mover.stand_in ? step : null;
  const away = useLasted(mover?.present ? null : awaited, AWAY_AFTER_MS);
  const dawdling = useLasted(awaited, DAWDLING_AFTER_MS);

  if (!room.socket.online.value) return <Offline room={room} />;
  if (onJoin) {
    return <Banner icon="eye" text={t("shell-watching")} answers={[{ label: t("shell-join-in"), act: onJoin }]} />;
  }
  const mine = table.requests.find(({ id }) => id === you.request);
  if (mine) {
    const text = mine.approved ? t("shell-request-approved", { when: joinsWhen(table) }) : t("shell-request-waiting");
    return <Banner icon="clock" text={text} />;
  }

  const asking = table.requests.find(({ approved }) => !approved);
  if (asking) {
    const answer = (approve: boolean) =>
      attempt(() => room.command("POST", `/requests/${asking.id}/answer`, { approve }));
    const answers = [
      { label: t("shell-request-refuse"), act: () => answer(false) },
      { label: t("shell-request-allow"), act: () => answer(true), primary: true },
    ];
    return (
      <Urgent>
        <Banner icon="person" text={requestText(table, asking)} answers={answers} />
      </Urgent>
    );
  }

  const covered = you.seats.find((seat) => table.seats[seat]?.stand_in);
  if (covered !== undefined) {
    const answers = [{ label: t("shell-take-back"), act: () => setStandIn(room, covered, false), primary: true }];
    return <Banner icon="bot" text={t("shell-standing-in", { name: seatName(table, covered) })} answers={answers} />;
  }

  if (turn === null || !(away || dawdling) || waitingAt === step) return null;
  const answers = [
    { label: t("shell-wait"), act: () => setWaitingAt(step) },
    { label: t("shell-stand-in"), act: () => setStandIn(room, turn, true) },
  ];
  const text = t(away ? "shell-is-away" : "shell-is-dawdling", { name: seatName(table, turn) });
  return <Banner icon="clock" text={text} answers={answers} />;
}
