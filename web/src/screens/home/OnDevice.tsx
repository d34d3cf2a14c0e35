/** Getting the app onto the device, and keeping it up to date. */
import { hasServer } from "../../platform/client/places";
import { ENGINE_BYTES, progress } from "../../platform/device/engine";
import { hasUpdate, installPrompt, isInstalled, keeping, keepOnDevice, update } from "../../platform/device/offline";
import { megabytes, t } from "../../platform/words";
import { Button, Notice, Row, Sheet, toast } from "../../ui";
import { Fetching } from "../../ui/Notice";
import { Backup } from "./Backup";

function status(): string {
  const now = progress.value;
  const all = megabytes(ENGINE_BYTES);
  if (now.phase === "fetching") return t("shell-device-fetching", { done: megabytes(now.bytes), all });
  if (keeping.value === "yes" && !isInstalled()) return t("shell-device.add");
  return t(`shell-device.${keeping.value}`, { all });
}

export function OnDeviceRow({ onClick }: { onClick: () => void }) {
  return (
    <Row
      icon={keeping.value === "yes" ? "check" : "phone"}
      label={t("shell-device")}
      hint={status()}
      onClick={onClick}
    />
  );
}

function EngineTrouble() {
  const now = progress.value;
  if (now.phase !== "failed") return null;
  return (
    <Notice tone="error">
      <p>{t(`error-device-${now.trouble}`)}</p>
      {hasServer && <p>{t("shell-device-instead")}</p>}
    </Notice>
  );
}

export function DeviceNotices() {
  const load = async () => (await update()) || toast(() => t("shell-update.other-tabs"));
  return (
    <>
      <EngineTrouble />
      {hasUpdate.value && (
        <Notice>
          <p>{t("shell-update")}</p>
          <Button onClick={load}>{t("shell-update.now")}</Button>
        </Notice>
      )}
    </>
  );
}

export function OnDevice({ onClose }: { onClose: () => void }) {
  const [state, now] = [keeping.value, progress.value];
  return (
    <Sheet title={t("shell-device")} onClose={onClose}>
      <p>{t("shell-device.about")}</p>
      <EngineTrouble />
      {state === "impossible" && <Notice>{t("shell-device.why-impossible")}</Notice>}
      {state === "failed" && now.phase !== "failed" && <Notice tone="error">{t("shell-device.why-failed")}</Notice>}
      {state === "fetching" && <Fetching bytes={now.phase === "fetching" ? now.bytes : undefined} />}
      {(state === "no" || state === "failed") && (
        <Button variant="primary" icon="download" onClick={() => void keepOnDevice()}>
          {t("shell-device-keep", { all: megabytes(ENGINE_BYTES) })}
        </Button>
      )}
      <p role="status">{state === "yes" && <strong>{t("shell-device.yes")}</strong>}</p>
      {state !== "impossible" && !isInstalled() && <Install />}
      <Backup />
      <small>
        <a href="licences.txt" target="_blank" rel="noopener">
          {t("shell-licences")}
        </a>
      </small>
    </Sheet>
  );
}

function Install() {
  const offer = installPrompt.value;
  // An iPad calls itself a Mac.
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

  function install() {
    installPrompt.value = null;
    void offer?.prompt();
  }

  return (
    <section class="field">
      <h3>{t("shell-install")}</h3>
      {offer ? (
        <Button icon="phone" onClick={install}>
          {t("shell-install.now")}
        </Button>
      ) : (
        <p>{t(isApple ? "shell-install.apple" : "shell-install.other")}</p>
      )}
    </section>
  );
}
