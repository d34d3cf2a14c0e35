import { useEffect } from "preact/hooks";
import { isoDay, newId, saveFile } from "../../platform/browser";
import { api, request } from "../../platform/client/http";
import { isOnDevice } from "../../platform/client/places";
import type { SlateState } from "../../platform/client/wire";
import { navigate } from "../../platform/router";
import { language, packFor } from "../../platform/settings";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { RulesSheet } from "../../shared/rules/RulesSheet";
import { attempt, Confirm, Row, Rows, Sheet, toast } from "../../ui";
import { HandOver, PrivateLink } from "./Chalk";
import { forgetSlate, tokenFor } from "./keeping/mySlates";
import { outbox, post } from "./keeping/outbox";
import { waitingSlate } from "./keeping/sums";
import { AmendSheet } from "./setup/AmendSheet";
import { LineupSheet } from "./setup/LineupSheet";

type MenuEntry = "chalk" | "link" | "lineup" | "amend" | "rules" | "end" | "delete";

interface Props {
  state: SlateState;
  /** The slate with its waiting entries, if the device can export that in the server's place. */
  offline?: SlateState;
  onClose: () => void;
}

export function SlateMenu({ state, offline, onClose }: Props) {
  const [choice, choose] = useKept<MenuEntry | undefined>("menu", undefined);
  const { id, scribe, heading, rows, winners } = state;
  const lastRow = rows.map(({ figures }) => figures !== null).lastIndexOf(true);
  const last = rows[lastRow];
  // The link has done its work once the chalk has gone.
  useEffect(() => void (choice === "chalk" && !scribe && onClose()), [scribe]);

  async function download() {
    const count = offline ? 0 : outbox(id).length;
    const query = new URLSearchParams({ language: language.value, pack: packFor(heading.game), waiting: `${count}` });
    const answer = offline
      ? request("POST", `sums/csv?${query}&begun_at=${state.begun_at}`, { body: waitingSlate(offline) })
      : request("GET", `slates/${id}/csv?${query}`);
    const file = await (await answer).blob();
    saveFile(`${heading.game}-${isoDay(state.begun_at * 1000)}.csv`, file);
    if (count > 0) toast(() => t("slate-export-waiting", { count }));
    onClose();
  }

  function printSlate() {
    onClose();
    // Once the menu has gone, or it would be printed in the slate's place.
    requestAnimationFrame(() => setTimeout(() => print()));
  }

  async function end() {
    if (!last) return;
    await post(id, {
      kind: "correct",
      id: newId(),
      row: lastRow,
      version: last.version,
      deal: { ...last.deal, last: true },
    });
    onClose();
  }

  async function remove() {
    await api("DELETE", `slates/${id}`, { token: tokenFor(id) });
    forgetSlate(id);
    navigate("slate", { replace: true });
  }

  if (choice === "chalk") return <HandOver id={id} onClose={onClose} />;
  if (choice === "link") return <PrivateLink id={id} onClose={onClose} />;
  if (choice === "lineup") return <LineupSheet state={state} onClose={onClose} />;
  if (choice === "amend") return <AmendSheet state={state} onClose={onClose} />;
  if (choice === "rules") return <RulesSheet game={heading.game} options={state.options} onClose={onClose} />;
  if (choice) {
    const title = t(`slate-${choice}`);
    return (
      <Confirm
        title={title}
        action={title}
        onConfirm={() => attempt(choice === "end" ? end : remove)}
        onClose={onClose}
      >
        {t(choice === "delete" && isOnDevice(id) ? "slate-delete.here" : `slate-${choice}.warning`)}
      </Confirm>
    );
  }
  const isShared = scribe && !isOnDevice(id);
  const mayEnd = scribe && last && winners.length === 0 && outbox(id).length === 0;
  return (
    <Sheet title={t("slate-menu")} onClose={onClose}>
      <Rows>
        {scribe && winners.length === 0 && (
          <Row icon="people" label={t("slate-lineup")} onClick={() => choose("lineup")} />
        )}
        {isShared && <Row icon="phone" label={t("slate-hand-over")} onClick={() => choose("chalk")} />}
        {isShared && <Row icon="key" label={t("slate-private-link")} onClick={() => choose("link")} />}
        {scribe && !state.event && <Row icon="edit" label={t("slate-amend")} onClick={() => choose("amend")} />}
        {mayEnd && <Row icon="clock" label={t("slate-end")} onClick={() => choose("end")} />}
        <Row icon="book" label={t("shell-rules")} onClick={() => choose("rules")} />
        <Row icon="print" label={t("slate-print")} onClick={printSlate} />
        <Row icon="download" label={t("slate-export")} onClick={() => attempt(download)} />
        {scribe && !state.event && <Row icon="trash" label={t("slate-delete")} onClick={() => choose("delete")} />}
      </Rows>
    </Sheet>
  );
}
