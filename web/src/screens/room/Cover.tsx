import { useEffect, useState } from "preact/hooks";
import { t } from "../../platform/words";
import { amendTicket, ticketFor } from "../../shared/tables/myTables";
import { Button, Icon, Sheet, useSettled } from "../../ui";
import type { RoomProps } from "./connection";

/** On a shared device: the seat whose hand is up next, until its owner has said that they hold the device. */
export function useCover({ room, state }: RoomProps) {
  const [uncovered, setUncovered] = useState<string | null>(null);
  const { seat = null, deal } = room.feed.view.value ?? {};
  // Everybody has looked at the result, so a new deal is covered even for the seat that moved last.
  const hand = `${state.table.match}:${deal}:${seat}`;
  useEffect(() => setUncovered((last) => (last === hand ? last : null)), [hand]);
  const isAlone = state.you.seats.length <= 1;
  const isShared = !isAlone || ticketFor(room.id)?.shared;

  function uncover() {
    setUncovered(hand);
    if (isAlone) amendTicket(room.id, () => ({ shared: false }));
  }

  return { awaited: isShared && hand !== uncovered ? seat : null, uncover };
}

/** The screen between two turns. Closed, it leaves the table in sight and the hand face down. */
export function Cover({ name, onUncover }: { name: string; onUncover: () => void }) {
  const [open, setOpen] = useState(true);
  const armed = useSettled(name);
  const button = (
    <Button variant="primary" icon="eye" disabled={!armed} onClick={onUncover}>
      {t("shell-cover-show", { name })}
    </Button>
  );
  if (!open) return button;
  return (
    <Sheet title={t("shell-cover")} class="cover felt" onClose={() => setOpen(false)}>
      <Icon name="phone" />
      <p>
        {t("shell-cover-pass")}
        <strong>{name}</strong>
      </p>
      {button}
    </Sheet>
  );
}
