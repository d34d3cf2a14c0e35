import "./room.css";
import { useEffect, useMemo } from "preact/hooks";
import { useWakeLock } from "../../platform/browser";
import { errorText } from "../../platform/client/http";
import { href, type ScreenProps } from "../../platform/router";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { useRecording } from "../../shared/progress/hooks";
import { Button, Notice, Page, Spinner } from "../../ui";
import { Connection } from "./connection";
import { Gathering } from "./lobby/Gathering";
import { JoinPage } from "./lobby/JoinPage";
import { Lobby } from "./lobby/Lobby";
import { PrivateLinkPage } from "./lobby/PrivateLinkPage";
import { Offline } from "./Notices";
import { Playing } from "./Playing";

/** Everything at a table's address: the way in, the lobby, and the match. */
export function Room({ params: { id = "", key } }: ScreenProps) {
  const room = useMemo(() => new Connection(id), [id]);
  const [watching, setWatching] = useKept("watching", false);
  useEffect(() => () => room.close(), [room]);
  useWakeLock();
  const state = room.state.value;
  useRecording(state);

  if (room.refusal.value) {
    return (
      <Page title={t("shell-table")} back="">
        <Notice tone="error">{errorText(room.refusal.value)}</Notice>
        <Button href={href("")}>{t("shell-home")}</Button>
      </Page>
    );
  }
  if (!state) {
    return (
      <Page title={t("shell-table")} back="">
        <Offline room={room} />
        {!room.socket.refusal.value && <Spinner />}
      </Page>
    );
  }
  if (key) return <PrivateLinkPage room={room} state={state} secret={key} />;
  if (state.table.event && !state.view) return <Gathering room={room} state={state} part={state.table.event} />;
  const belongs = state.you.seats.length > 0 || state.you.request !== null;
  if (!belongs && !watching) return <JoinPage room={room} state={state} onWatch={() => setWatching(true)} />;
  const Inside = state.view ? Playing : Lobby;
  return <Inside room={room} state={state} onJoin={belongs ? undefined : () => setWatching(false)} />;
}
