import type { TableInfo } from "../../../platform/client/wire";
import { t } from "../../../platform/words";
import { RuleDifferences } from "../../../shared/house-rules/RuleDifferences";
import { agreedLength, secondsText } from "../../../shared/tables/PlayFields";

/** The house rules and all else that the table has agreed on. */
export function Agreements({
  table,
}: {
  table: Pick<TableInfo, "game" | "options" | "minutes" | "deals" | "turn_seconds" | "hints">;
}) {
  const extra = agreedLength(table);
  if (table.turn_seconds !== null) extra.push([t("shell-turn-clock"), secondsText(table.turn_seconds)]);
  if (table.hints) extra.push([t("shell-hints"), t("option-on")]);
  return <RuleDifferences game={table.game} options={table.options} extra={extra} />;
}
