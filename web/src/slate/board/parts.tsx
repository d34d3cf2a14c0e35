import "./board.css";
import type { ComponentChildren } from "preact";
import { t } from "../../platform/words";
import { Icon } from "../../ui";
import { Fitted } from "../../ui/Fitted";
import { containerRef } from "../../ui/units";
import type { Line } from "./lines";

export function BoardFrame({ foot, children }: { foot?: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="tafel">
      <div ref={containerRef} class="tafel-stone container">
        {children}
        {foot && <p class="tafel-foot">{foot}</p>}
      </div>
    </div>
  );
}

/** Keeps its size when empty, so that the layout does not shift when the dealer changes. */
export function Role({ deals, wins }: { deals: boolean; wins: boolean }) {
  return (
    <span class="tafel-role">
      {(wins || deals) && <span class={wins ? "tafel-wins" : ""}>{t(wins ? "slate-wins" : "slate-deals")}</span>}
    </span>
  );
}

export function Name({ name }: { name: string }) {
  return (
    <span class="tafel-name">
      <Fitted isName wraps>
        {name}
      </Fitted>
    </span>
  );
}

export function lineTitle({ number, between }: Line): string {
  if (between) return t("slate-lineup");
  return number === undefined ? t("slate-start") : t("slate-deal", { number });
}

export function lineClass({ waiting, uncounted, open }: Line): string {
  return [waiting && "tafel-waiting", uncounted && "tafel-uncounted", open && "tafel-opens"].filter(Boolean).join(" ");
}

/** A line's notes. */
export function LineNote({ line }: { line: Line }) {
  return (
    <span class="tafel-note">
      {line.waiting && <Icon name="clock" />}
      {line.odd && <Icon name="warning" />}
      {noteWords(line).join(" · ")}
    </span>
  );
}

export function noteWords({ note, waiting, uncounted, odd, figures }: Line): string[] {
  const words = [
    waiting && t("slate-waiting"),
    figures === null && t("slate-struck-out"),
    uncounted && t("slate-uncounted"),
    odd && t("slate-odd"),
    note,
  ];
  return words.filter((word) => typeof word === "string");
}

export function Struck({ children }: { children: ComponentChildren }) {
  return (
    <s class="tafel-struck">
      <span class="sr-only">{t("slate-struck")} </span>
      {children}
    </s>
  );
}
