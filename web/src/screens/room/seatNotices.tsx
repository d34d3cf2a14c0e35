/** The banners about requests for a seat, and about seats that have changed hands. Each is null if there is none. */
import type { RequestInfo, TableInfo, TableState } from "../../platform/client/wire";
import { listOf, t } from "../../platform/words";
import { regainSeat } from "../../shared/tables/joining";
import { dropKey } from "../../shared/tables/myTables";
import { seatName } from "../../shared/tables/names";
import { attempt, Urgent } from "../../ui";
import { Banner, Question } from "./Banner";
import type { RoomProps } from "./connection";
import { isRead, markRead } from "./noticesRead";

export function joinsWhen({ phase, joins_between_deals }: TableInfo): string {
  if (phase === "lobby") return "now";
  return phase === "playing" && joins_between_deals ? "deal" : "rematch";
}

/** Of several devices that ask for one person's seat, only a number tells which is which. */
function hasRival({ requests }: TableInfo, { id, seat }: RequestInfo): boolean {
  return seat !== null && requests.some((other) => other.id !== id && other.seat === seat && other.present);
}

function question({ table, you }: TableState, request: RequestInfo): string {
  const { id, name, seat } = request;
  if (seat === null) return t("shell-request-new", { name, when: joinsWhen(table) });
  const owner = seatName(table, seat);
  if (!table.seats[seat]?.name) return t("shell-request-bot", { name, owner });
  if (id === you.request) return t("shell-request-here", { owner });
  return [
    t(you.seats.includes(seat) ? "shell-request-own-present" : "shell-request-own", { owner }),
    hasRival(table, request) && t("shell-request-number.check", { number: id }),
    !request.present && t("shell-request-absent"),
  ]
    .filter(Boolean)
    .join(" ");
}

export function requestToAnswer({ room, state }: RoomProps) {
  const { table, you } = state;
  const open = table.requests.filter(
    ({ approved, answerers }) => !approved && answerers.some((seat) => you.seats.includes(seat)),
  );
  const [first] = open;
  if (!first) return null;
  // A browser that was closed may look connected for a while, so of one person's requests the latest counts.
  const isRepeat = ({ seat, name, present }: RequestInfo) =>
    seat === first.seat && name === first.name && present === first.present;
  const request = open.filter(isRepeat).at(-1) ?? first;
  const answer = (approve: boolean) =>
    attempt(() => room.command("POST", `/requests/${request.id}/answer`, { approve }));
  const answers = [
    { label: t("shell-request-refuse"), act: () => answer(false) },
    { label: t("shell-request-allow"), act: () => answer(true), primary: true },
  ];
  const asked = { icon: "person", text: question(state, request), answers } as const;
  if (request.seat !== null && table.seats[request.seat]?.name) {
    return <Question key={request.id} title={t("shell-request-title")} {...asked} />;
  }
  return (
    <Urgent>
      <Banner key={request.id} {...asked} />
    </Urgent>
  );
}

function waitingText(table: TableInfo, request: RequestInfo): string {
  const { id, seat, approved, answerers } = request;
  const owner = seat === null ? undefined : table.seats[seat];
  if (approved) return t("shell-request-approved", { when: joinsWhen(table) });
  if (answerers.length === 0) return t(`shell-request-waiting.${owner?.name ? "nobody" : "nobody-new"}`);
  if (owner?.name && owner.present) return t("shell-request-waiting.owner", { owner: owner.name });
  const number = owner?.name && hasRival(table, request) ? ` ${t("shell-request-number", { number: id })}` : "";
  return t("shell-request-waiting") + number;
}

export function ownRequest({ room, state: { table, you } }: RoomProps) {
  const request = table.requests.find(({ id }) => id === you.request);
  if (!request) return null;
  const answers = [{ label: t("shell-request-withdraw"), act: () => attempt(() => room.withdraw(request.id)) }];
  return <Banner icon="clock" text={waitingText(table, request)} answers={answers} />;
}

export function movedText(table: TableInfo, seat: number): string {
  const [name, handover] = [seatName(table, seat), table.seats[seat]?.handover];
  if (!handover) return t("shell-seat-moved", { name });
  return t("shell-seat-moved.allowed", { name, names: listOf(handover.allowed_by) });
}

export function seatHandedOver({ room, state: { table, you } }: RoomProps) {
  const linkTo = (seat: number) => room.links.value?.find((link) => link.seat === seat);
  const idOf = (seat: number) => `${table.id} ${table.seats[seat]?.handover?.request}`;
  const seat = table.seats.findIndex(
    ({ handover }, each) => handover && !you.seats.includes(each) && (linkTo(each) || !isRead(idOf(each))),
  );
  if (seat < 0) return null;
  const link = linkTo(seat);

  function accept() {
    markRead(idOf(seat));
    if (link) dropKey(table.id, link.key);
  }

  const takeBack = link && {
    label: t("shell-regain.as", { name: seatName(table, seat) }),
    act: () => attempt(() => regainSeat(table.id, link.key)),
  };
  const answers = [{ label: t("shell-seat-moved.fine"), act: accept }, ...(takeBack ? [takeBack] : [])];
  return <Banner icon="key" text={movedText(table, seat)} answers={answers} />;
}
