import "./notice.css";
import type { ComponentChildren } from "preact";
import { t } from "../platform/words";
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
  return (
    <div class="spinner" role="status">
      <span class="sr-only">{t("shell-loading")}</span>
    </div>
  );
}
