import { loadGameList } from "../../platform/client/gameList";
import { isOnDevice } from "../../platform/client/places";
import { useLoaded } from "../../platform/client/useLoaded";
import { href, navigate } from "../../platform/router";
import { dayText, t } from "../../platform/words";
import { RulesSheet } from "../../shared/rules/RulesSheet";
import { Help } from "../../shared/settings/Help";
import { Settings } from "../../shared/settings/Settings";
import { forgetTable } from "../../shared/tables/myTables";
import { attempt, Button, Confirm, type IconName, Row, Rows, Sheet, Waiting } from "../../ui";
import type { RoomProps } from "./connection";
import { Afterwards } from "./Ending";
import { Agreements } from "./lobby/Agreements";
import { ShareInMatch } from "./lobby/Joining";
import { ManageTable } from "./ManageTable";
import { PrivateLinks } from "./PrivateLinks";
import { Scores } from "./Scores";
import { TableInvitation } from "./TableInvitation";

export type Panel =
  | "menu"
  | "rules"
  | "house-rules"
  | "slate"
  | "phrases"
  | "afterwards"
  | "picture"
  | "invite"
  | "manage"
  | "private-link"
  | "add-sharer"
  | "settings"
  | "help"
  | "time-up"
  | "delete";

interface MenuProps extends RoomProps {
  panel: Panel | null;
  onPanel: (panel: Panel | null) => void;
}

/** The table's menu, and the sheet that each of its entries opens. */
export function Menu(props: MenuProps) {
  const { room, state, panel, onPanel } = props;
  const close = () => onPanel(null);

  async function deleteTable() {
    await room.call("DELETE", "");
    forgetTable(room.id);
    navigate("", { replace: true });
  }

  if (panel === null || panel === "picture") return null;
  if (panel === "settings") return <Settings onClose={close} />;
  if (panel === "rules")
    return <RulesSheet game={state.table.game} options={{ ...state.table.options }} onClose={close} />;
  if (panel === "help") return <Help onClose={close} />;
  if (panel === "time-up" || panel === "delete") {
    const work = panel === "delete" ? deleteTable : () => room.command("POST", "/time-up").then(close);
    const action = t(`shell-${panel}`);
    return (
      <Confirm title={action} action={action} onConfirm={() => attempt(work)} onClose={close}>
        {t(panel === "delete" && isOnDevice(room.id) ? "shell-delete-here.warning" : `shell-${panel}.warning`)}
      </Confirm>
    );
  }
  return (
    <Sheet key={panel} title={t(`shell-${panel}`)} wide={panel === "slate"} onClose={close}>
      {panel === "menu" && <Entries {...props} />}
      {panel === "house-rules" && <Agreements table={state.table} />}
      {panel === "slate" && <Scores room={room} state={state} />}
      {panel === "phrases" && <Phrases {...props} />}
      {panel === "afterwards" && <Afterwards room={room} state={state} onPicture={() => onPanel("picture")} />}
      {panel === "invite" && <TableInvitation id={room.id} />}
      {panel === "manage" && <ManageTable room={room} state={state} onCallTime={() => onPanel("time-up")} />}
      {panel === "private-link" && <PrivateLinks room={room} state={state} />}
      {panel === "add-sharer" && <ShareInMatch state={state} onAsked={close} />}
    </Sheet>
  );
}

function Entries({ state: { table, you, kept_until }, onPanel }: MenuProps) {
  const seated = you.seats.length > 0;
  const entry = (panel: Panel, icon: IconName) => (
    <Row icon={icon} label={t(`shell-${panel}`)} onClick={() => onPanel(panel)} />
  );
  return (
    <>
      <Rows>
        <Row icon="home" label={t("shell-home")} hint={seated ? t("shell-seat-is-kept") : undefined} href={href("")} />
        {table.event && <Row icon="chart" label={t("series-to-event")} href={href(`event/${table.event.event}`)} />}
        {entry("rules", "book")}
        {table.phase !== "lobby" && entry("house-rules", "edit")}
        {table.phase !== "lobby" && entry("manage", "people")}
        {table.phase !== "lobby" && entry("invite", "share")}
        {seated && !isOnDevice(table.id) && entry("private-link", "key")}
        {seated && table.phase !== "lobby" && !table.practice && entry("add-sharer", "phone")}
        {entry("settings", "settings")}
        {entry("help", "help")}
        {!table.event && table.host !== null && you.seats.includes(table.host) && entry("delete", "trash")}
      </Rows>
      {kept_until !== null && <p class="muted">{t("shell-kept-until", { day: dayText(kept_until * 1000) })}</p>}
    </>
  );
}

function Phrases({ room, onPanel }: MenuProps) {
  const { value, error, retry } = useLoaded(loadGameList, []);
  if (!value) return <Waiting error={error} retry={retry} />;

  function say(phrase: string) {
    onPanel(null);
    void attempt(() => room.command("POST", "/phrases", { phrase }));
  }

  return (
    <div class="room-phrases">
      {value.phrases.map((phrase) => (
        <Button key={phrase} onClick={() => say(phrase)}>
          {t(`shell-phrase.${phrase}`)}
        </Button>
      ))}
    </div>
  );
}
