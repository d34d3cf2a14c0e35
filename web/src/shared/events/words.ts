import type { EventTable } from "../../platform/client/wire";
import { language } from "../../platform/settings";
import { t } from "../../platform/words";
import { signed } from "../../platform/words/figures";

export function kindOf({ season }: { season?: boolean }): string {
  return season ? "season" : "tournament";
}

export function roundName(event: { season?: boolean }, round: number): string {
  return t("series-round", { kind: kindOf(event), number: round + 1 });
}

/** "Round 2 · Table 3" */
export function tableName(part: Pick<EventTable, "season" | "round" | "table">): string {
  return `${roundName(part, part.round)} · ${t("series-table", { number: part.table + 1 })}`;
}

export function resultText(result: number): string {
  return signed(result).replace(".", language.value === "de" ? "," : ".");
}
