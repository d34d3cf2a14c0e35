import "./slate.css";
import { useEffect } from "preact/hooks";
import { useWakeLock } from "../../platform/browser";
import { errorText } from "../../platform/client/http";
import { isOnDevice } from "../../platform/client/places";
import { keepPageForOffline } from "../../platform/device/offline";
import { href, type ScreenProps } from "../../platform/router";
import { useLasted } from "../../platform/timing";
import { t } from "../../platform/words";
import { Button, Notice, Page, Spinner } from "../../ui";
import { useSlate } from "./keeping/useSlate";
import { OpenSlate } from "./OpenSlate";

const PATIENCE_MS = 2_000;

export function SlateScreen({ params: { id = "" } }: ScreenProps) {
  const { snapshot, online, refusal, gone } = useSlate(id);
  const isCutOff = useLasted(online || isOnDevice(id) ? null : "offline", PATIENCE_MS);
  useWakeLock();
  useEffect(() => void keepPageForOffline(), []);
  if (snapshot && !gone) return <OpenSlate {...snapshot} online={online} refusal={refusal} />;
  return (
    <Page title={t("slate-title")} back="slate">
      {gone ? (
        <Notice tone="error">
          <p>{t("slate-gone")}</p>
          <Button href={href("slate")}>{t("slate-new")}</Button>
        </Notice>
      ) : refusal ? (
        <Notice tone="error">{errorText(refusal)}</Notice>
      ) : isCutOff ? (
        <Notice>{t("slate-not-here")}</Notice>
      ) : (
        <Spinner />
      )}
    </Page>
  );
}
