/** What the plates, the strip above the felt and the hand's label say at a 31 game. */

import { SuitSign } from "../../cards/Card";
import { valueText } from "../../cards/names";
import type { ThirtyOneView } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { useTable } from "../context";
import { Chips } from "../felt/Chips";

/** A seat's latest move, or at a showdown its hand's value. */
export function ThirtyOneNote({ view, seat }: { view: ThirtyOneView; seat: number }) {
  const { words } = useTable();
  const shown = view.phase === "scored" && view.last_result?.hands[seat];
  if (shown) return <b class="table-tag">{valueText(shown.value)}</b>;
  if (view.knocker === seat) return <b class="table-tag table-knocked">{words.say("table-note-knocked")}</b>;
  const move = view.history.filter((event) => event.seat === seat).at(-1);
  if (!move) return null;
  const { kind, cards } = move;
  const taken = <Passed way="taken" cards={cards.slice(cards.length / 2)} />;
  if (kind === "swapped-all") return taken;
  if (kind === "pushed" || kind === "drew") return t(`table-note-${kind}`);
  if (kind !== "swapped" && kind !== "discarded") return null;
  return (
    <>
      {kind === "swapped" && taken}
      <Passed way="given" cards={cards.slice(0, 1)} />
    </>
  );
}

function Passed({ way, cards }: { way: "taken" | "given"; cards: string[] }) {
  const { pack } = useTable();
  return (
    <span class={`table-passed table-${way}`}>
      <span aria-hidden="true">{way === "taken" ? "+" : "−"}</span>
      <span class="sr-only">{t(`table-note-${way}`)}</span>
      <Chips cards={cards} pack={pack} />
    </span>
  );
}

export function ThirtyOneFacts({ view }: { view: ThirtyOneView }) {
  const { words } = useTable();
  if (view.knocker !== null && view.phase !== "scored") {
    return <b class="table-alarm">{words.about("table-last-lap", [view.knocker])}</b>;
  }
  return (
    <>
      <span>{t(view.time_up ? "table-final-deal" : "table-deal", { number: view.deal })}</span>
      <span>{t("table-stock-size", { count: view.stock_size })}</span>
      {view.options.scoring === "strokes" && <span>{t("table-target", { count: view.options.target })}</span>}
    </>
  );
}

export function ThirtyOneWorth({ view }: { view: ThirtyOneView }) {
  const { pack, words } = useTable();
  const { worth } = view;
  if (!worth) return null;
  return (
    <p class="table-worth">
      <span class="sr-only">{t("table-worth", { worth: words.hand(worth) })}</span>
      {worth.suit && <SuitSign suit={worth.suit} pack={pack} />}
      <b aria-hidden="true">{valueText(worth.value)}</b>
    </p>
  );
}
