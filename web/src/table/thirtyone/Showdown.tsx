import type { Showdown, ThirtyOneOptions } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { useTable } from "../context";
import { CardRow, Chips } from "../felt/Chips";
import { sorted } from "../layout/hand";
import { Score } from "./Score";

/** Every hand, beginning with those that pay or score. */
export function ShowdownHands({ result, options }: { result: Showdown; options: ThirtyOneOptions }) {
  const { view, pack, words } = useTable();
  const direction = result.rule === "best" ? -1 : 1;
  const fate = options.scoring === "lives" ? "loses" : "scores";
  const rows = result.hands
    .flatMap((hand, seat) => (hand ? { hand, seat, decided: result.seats.includes(seat) } : []))
    .sort((a, b) => Number(b.decided) - Number(a.decided) || direction * (a.hand.value - b.hand.value));
  return (
    <ul class="table-results">
      {rows.map(({ hand, seat, decided }) => {
        const cut = result.cut[seat];
        const count = Math.abs(result.written[seat] ?? 0);
        return (
          <li key={seat} data-fate={decided ? fate : undefined} data-own={seat === view.seat || undefined}>
            <CardRow cards={sorted(hand.cards, hand.suit)} pack={pack} />
            <div class="table-result-text">
              <b>{words.name(seat)}</b>
              <span>
                {words.hand(hand)}
                {seat === result.knocker && ` · ${words.say("table-note-knocked")}`}
              </span>
              {cut && (
                <span>
                  {t("table-cut")} <Chips cards={[cut]} pack={pack} />
                </span>
              )}
            </div>
            <div class="table-result-figure">
              {count > 0 && <b>{t(`table-change-${options.scoring}`, { count })}</b>}
              <span class="table-score">
                {count > 0 && `${t("table-now")}\u00a0`}
                <Score score={result.scores[seat] ?? 0} options={options} />
              </span>
            </div>
          </li>
        );
      })}
    </ul>
  );
}
