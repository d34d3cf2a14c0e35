import { isoDay, saveFile } from "../../platform/browser";
import { api, request } from "../../platform/client/http";
import { isOnDevice } from "../../platform/client/places";
import type { EventState } from "../../platform/client/wire";
import { href, navigate } from "../../platform/router";
import { language } from "../../platform/settings";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { forgetEvent, organiserToken } from "../../shared/events/myEvents";
import { RulesSheet } from "../../shared/rules/RulesSheet";
import { Settings } from "../../shared/settings/Settings";
import { attempt, Confirm, Row, Rows, Sheet } from "../../ui";
import { AmendSheet } from "./organising/AmendSheet";
import { NextSeason } from "./organising/NextSeason";
import { PrivateLink } from "./organising/PrivateLink";

type MenuEntry = "link" | "amend" | "next" | "rules" | "settings" | "delete";

export function EventMenu({ state, onClose }: { state: EventState; onClose: () => void }) {
  const [choice, choose] = useKept<MenuEntry | undefined>("menu", undefined);
  const { id, organiser, heading } = state;

  async function download(type: "csv" | "xlsx") {
    const answer = await request("GET", `events/${id}/export?type=${type}&language=${language.value}`);
    saveFile(`${heading.game}-${isoDay()}.${type}`, await answer.blob());
    onClose();
  }

  async function remove() {
    await api("DELETE", `events/${id}`, { token: organiserToken(id) });
    forgetEvent(id);
    navigate("events", { replace: true });
  }

  if (choice === "link") return <PrivateLink id={id} onClose={onClose} />;
  if (choice === "amend") return <AmendSheet state={state} onClose={onClose} />;
  if (choice === "next") return <NextSeason state={state} onClose={onClose} />;
  if (choice === "rules") return <RulesSheet game={heading.game} options={{ ...state.options }} onClose={onClose} />;
  if (choice === "settings") return <Settings onClose={onClose} />;
  if (choice === "delete") {
    const title = t("events-delete");
    return (
      <Confirm title={title} action={title} onConfirm={() => attempt(remove)} onClose={onClose}>
        {t("events-delete.warning")}
      </Confirm>
    );
  }
  return (
    <Sheet title={t("events-menu")} onClose={onClose}>
      <Rows>
        {organiser && !isOnDevice(id) && <Row icon="key" label={t("events-link")} onClick={() => choose("link")} />}
        {organiser && <Row icon="edit" label={t("events-settings")} onClick={() => choose("amend")} />}
        {organiser && heading.season && !state.next && (
          <Row icon="again" label={t("events-season.begin")} onClick={() => choose("next")} />
        )}
        <Row icon="book" label={t("shell-rules")} onClick={() => choose("rules")} />
        {!organiser && <Row icon="eye" label={t("events-projector")} href={href(`event/${id}/projector`)} />}
        {!organiser && (
          <Row icon="print" label={t("events-print")} href={href(`event/${id}/print?round=${state.round}`)} />
        )}
        <Row icon="download" label={t("events-export.xlsx")} onClick={() => attempt(() => download("xlsx"))} />
        <Row icon="download" label={t("events-export.csv")} onClick={() => attempt(() => download("csv"))} />
        <Row icon="settings" label={t("shell-settings")} onClick={() => choose("settings")} />
        {organiser && <Row icon="trash" label={t("events-delete")} onClick={() => choose("delete")} />}
      </Rows>
    </Sheet>
  );
}
