/** One file with the device's tables and slates, the player's progress, and all that the page keeps. */
import { useState } from "preact/hooks";
import { isoDay, saveFile } from "../../platform/browser";
import { api, errorText, request } from "../../platform/client/http";
import { hasServer, isEngineKept } from "../../platform/client/places";
import type { Restored } from "../../platform/client/wire";
import { ENGINE_BYTES } from "../../platform/device/engine";
import { readDeviceRooms } from "../../platform/device/rooms";
import { addToStored, everythingStored } from "../../platform/storage/stored";
import { megabytes, t } from "../../platform/words";
import { attempt, Button, FileButton, Notice } from "../../ui";

const loadProgress = () => import("../../shared/progress/whole");

type Outcome = Restored & { matches: number };

async function save(): Promise<void> {
  const progress = await (await loadProgress()).wholeProgress();
  const answer = await request("POST", "backup", { body: { browser: everythingStored(), progress } });
  saveFile(`kartentisch-${isoDay()}.json`, await answer.blob());
}

async function restore(file: File): Promise<Outcome> {
  const restored = await api<Restored>("POST", "backup/restore", { body: file });
  addToStored(restored.browser);
  await readDeviceRooms();
  return { ...restored, matches: restored.progress ? await (await loadProgress()).addProgress(restored.progress) : 0 };
}

export function Backup() {
  const [{ restored, error }, setOutcome] = useState<{ restored?: Outcome; error?: unknown }>({});

  function open(file: File) {
    setOutcome({});
    return restore(file).then(
      (done) => setOutcome({ restored: done }),
      (refusal) => setOutcome({ error: refusal }),
    );
  }

  return (
    <section class="field">
      <h3>{t("shell-backup")}</h3>
      <p>
        {t("shell-backup.about")} {t("home-backup")}
      </p>
      {hasServer && !isEngineKept.value && (
        <p class="muted">{t("home-backup.fetches", { all: megabytes(ENGINE_BYTES) })}</p>
      )}
      <div class="buttons">
        <Button icon="download" onClick={() => attempt(save)}>
          {t("shell-backup.save")}
        </Button>
        <FileButton onFile={open}>{t("shell-backup.restore")}</FileButton>
      </div>
      {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
      <div role="status">
        {restored && (
          <Notice>
            <p>
              {t(restored.tables + restored.slates > 0 ? "shell-restored" : "shell-restored.nothing", {
                tables: restored.tables,
                slates: restored.slates,
              })}
            </p>
            {restored.events > 0 && <p>{t("series-restored", { count: restored.events })}</p>}
            {restored.matches > 0 && <p>{t("home-backup.restored", { count: restored.matches })}</p>}
            {restored.copies > 0 && <p>{t("shell-restored.copies", { count: restored.copies })}</p>}
          </Notice>
        )}
      </div>
    </section>
  );
}
