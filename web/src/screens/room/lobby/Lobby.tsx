import "./lobby.css";
import { useEffect, useState } from "preact/hooks";
import { loadPack } from "../../../cards/sprites";
import { useGame } from "../../../platform/client/gameList";
import { isOnDevice } from "../../../platform/client/places";
import type { TableChange } from "../../../platform/client/wire";
import { packFor } from "../../../platform/settings";
import { useKept } from "../../../platform/storage/useKept";
import { t } from "../../../platform/words";
import { GamePicker } from "../../../shared/house-rules/GamePicker";
import { isFree } from "../../../shared/tables/names";
import { RulesForm, type TableRules } from "../../../shared/tables/RulesForm";
import { attempt, Button, IconButton, Notice, Page, Sheet } from "../../../ui";
import type { RoomProps } from "../connection";
import { Menu, type Panel } from "../Menu";
import { Notices } from "../Notices";
import { TableInvitation } from "../TableInvitation";
import { Agreements } from "./Agreements";
import { useToldIfDealt } from "./dealtMeanwhile";
import { Seats } from "./Seats";

export function Lobby({ room, state, onJoin }: RoomProps & { onJoin?: () => void }) {
  const { table, you } = state;
  const [panel, setPanel] = useKept<Panel | null>("lobby-panel", null);
  const [editingRules, setEditingRules] = useKept("editing-rules", false);
  useToldIfDealt(room, editingRules);
  const seated = you.seats.length > 0;
  const game = t(`game-name-${table.game}`);
  const pack = packFor(table.game);
  useEffect(() => loadPack(pack), [pack]);
  // The host is here to invite, and a guest to see who else has come.
  const isHost = table.host !== null && you.seats.includes(table.host);
  const invitesFirst = isHost && !isOnDevice(table.id);
  const invitation = (
    <section class="panel stack lobby-invitation">
      <h2>{t("shell-invite")}</h2>
      <TableInvitation id={table.id} text={t("shell-invite-text", { game })} />
    </section>
  );

  return (
    <Page
      wide
      title={game}
      back=""
      actions={<IconButton icon="menu" label={t("shell-menu")} onClick={() => setPanel("menu")} />}
      footer={seated && <Start room={room} state={state} />}
    >
      <div class="lobby-notices">
        <Notices room={room} state={state} onJoin={onJoin} />
      </div>
      {seated && !isHost && <Notice>{t("shell-seated")}</Notice>}
      <div class="lobby">
        {invitesFirst && invitation}
        <section class="stack lobby-seats">
          <div>
            <h2>{t("shell-seats")}</h2>
            <p class="muted">{t("shell-seats.about")}</p>
          </div>
          <Seats room={room} state={state} />
        </section>
        <section class="panel stack">
          <h2>{t("shell-house-rules")}</h2>
          <Agreements table={table} />
          {seated && (
            <Button icon="edit" onClick={() => setEditingRules(true)}>
              {t("shell-rules-change")}
            </Button>
          )}
        </section>
        {!invitesFirst && invitation}
      </div>
      {editingRules && <EditRules room={room} state={state} onClose={() => setEditingRules(false)} />}
      <Menu room={room} state={state} panel={panel} onPanel={setPanel} />
    </Page>
  );
}

function takenSeats({ table }: RoomProps["state"]): number[] {
  return table.seats.flatMap((info, seat) => (isFree(info) ? [] : seat));
}

function EditRules({ room, state, onClose }: RoomProps & { onClose: () => void }) {
  const { game, options, minutes, deals, pace, turn_seconds, hints, practice, seats } = state.table;
  const taken = takenSeats(state);

  async function save(rules: Partial<TableRules>, mostSeats: number) {
    const free = () => Array.from({ length: mostSeats - taken.length }, () => "human" as const);
    const change: TableChange = seats.length > mostSeats ? { ...rules, seats: [...taken, ...free()] } : rules;
    if (await attempt(() => room.change(change))) onClose();
  }

  return (
    <RulesForm
      rules={{ game, options: { ...options }, minutes, deals, pace, turn_seconds, hints, practice }}
      seats={taken.length}
      onSave={save}
      onClose={onClose}
      lead={(draft, change) => <GamePicker value={draft.game} onChange={(to) => change({ game: to, options: {} })} />}
    />
  );
}

function Start({ room, state }: RoomProps) {
  const { game, seats } = state.table;
  const [asking, setAsking] = useState(false);
  const taken = takenSeats(state);
  const free = seats.length - taken.length;
  const leastSeats = useGame(game).value?.least_seats ?? seats.length;

  const start = (order?: TableChange["seats"]) =>
    attempt(async () => {
      if (order) await room.change({ seats: order });
      await room.command("POST", "/start");
    });

  return (
    <>
      <Button variant="primary" icon="play" onClick={() => (free > 0 ? setAsking(true) : start())}>
        {t("shell-start")}
      </Button>
      {asking && (
        <Sheet title={t("shell-start-free", { free })} onClose={() => setAsking(false)}>
          {taken.length >= leastSeats && (
            <Button variant="primary" icon="people" onClick={() => start(taken)}>
              {t("shell-start-as-we-are", { players: taken.length })}
            </Button>
          )}
          {free > 0 && (
            <Button icon="bot" onClick={() => start(seats.map((info, seat) => (isFree(info) ? "club" : seat)))}>
              {t("shell-start-with-bots", { free })}
            </Button>
          )}
          <Button icon="clock" onClick={() => setAsking(false)}>
            {t("shell-wait")}
          </Button>
        </Sheet>
      )}
    </>
  );
}
