import type { SlateState } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { signed } from "../../platform/words/figures";
import { Notice, Sheet } from "../../ui";
import { remarkText } from "./deals";
import { familyOf } from "./families";
import { WritingOrder } from "./WritingOrder";

/** A row's working, for those who follow the slate. */
export function RowSheet({ state, index, onClose }: { state: SlateState; index: number; onClose: () => void }) {
  const row = state.rows[index];
  if (!row) return null;
  const { names } = state.heading;
  const line = (seat: number) => {
    const figure = row.figures?.[seat] ?? null;
    return familyOf(state).working?.(row, seat) ?? (figure === null ? "–" : signed(figure));
  };
  return (
    <Sheet title={t("slate-deal", { number: index + 1 })} onClose={onClose}>
      {row.figures === null && <Notice>{t("slate-struck-out")}</Notice>}
      <dl class="slate-sums">
        {row.seats.map((seat) => (
          <div key={seat}>
            <dt>{names[seat]}</dt>
            <dd>{line(seat)}</dd>
          </div>
        ))}
      </dl>
      <WritingOrder row={row} names={names} />
      {row.warnings.length > 0 && <Notice>{row.warnings.map(remarkText).join(" ")}</Notice>}
    </Sheet>
  );
}
