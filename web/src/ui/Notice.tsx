import "./notice.css";
import type { ComponentChildren } from "preact";
import { ENGINE_BYTES, progress } from "../platform/device/engine";
import { megabytes, t } from "../platform/words";
import { Icon } from "./Icon";

export function Notice({ tone = "info", children }: { tone?: "info" | "error"; children: ComponentChildren }) {
  return (
    <div class={`notice notice-${tone}`} role={tone === "error" ? "alert" : undefined}>
      <Icon name={tone === "error" ? "warning" : "hint"} />
      <div class="stack">{children}</div>
    </div>
  );
}

/** Appears after a delay, so that a short wait shows nothing. */
export function Spinner() {
  if (progress.value.phase === "fetching") return <Fetching bytes={progress.value.bytes} />;
  return (
    <div class="spinner" role="status">
      <span class="sr-only">{t("shell-loading")}</span>
    </div>
  );
}

/** Without `bytes`, the engine has been fetched, or is about to be. */
export function Fetching({ bytes }: { bytes?: number }) {
  return (
    <label class="fetching">
      {bytes === undefined
        ? t("shell-device.fetching")
        : t("shell-device-fetching", { done: megabytes(bytes), all: megabytes(ENGINE_BYTES) })}
      <progress key={bytes === undefined} value={bytes} max={ENGINE_BYTES} />
    </label>
  );
}
