import type { SlateRow } from "../../platform/client/wire";
import { isolated, t } from "../../platform/words";

/** Shown only where the order decided who still wrote. */
export function WritingOrder({ row, names }: { row: SlateRow; names: readonly string[] }) {
  if (row.entries.every(({ due, written }) => due === written)) return null;
  const writers = row.order.filter((seat) => row.entries[seat]?.due !== 0).map((seat) => isolated(names[seat] ?? ""));
  return <p class="muted">{t("slate-order", { names: writers.join(", ") })}</p>;
}
