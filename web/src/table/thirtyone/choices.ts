import type { ThirtyOneView } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { type Choices, cardsIn, type DropPlace, type Moves, toggled } from "../dock/moves";
import type { Narrator } from "../narration/narrator";

/** The key of the stock's top card is the action that takes it. */
export const STOCK = "draw";

export function thirtyOneChoices(view: ThirtyOneView, moves: Moves, words: Narrator): Choices {
  const { legal, chosen, button } = moves;
  const hand: string[] = view.hand;

  function tap(key: string) {
    const [other] = chosen;
    if (legal.length === 0 && !hand.includes(key)) moves.tooEarly();
    else if (key === STOCK) moves.send(STOCK);
    else if (legal.length > 0 && view.phase === "discarding") moves.send(`discard ${key}`);
    else if (legal.length === 0 || !other || hand.includes(other) === hand.includes(key)) {
      moves.choose(toggled(chosen, key));
    } else moves.send(hand.includes(key) ? `swap ${key} ${other}` : `swap ${other} ${key}`);
  }

  function drop(key: string, { area, card }: DropPlace) {
    const isHeld = hand.includes(key);
    // A tap that has slipped still picks its card.
    if (isHeld === (area === "hand")) return card === key && view.phase === "turn" ? moves.choose([key]) : undefined;
    if (key === STOCK || (isHeld && view.phase === "discarding")) return tap(key);
    // With a stock, only one card lies open.
    const other = card ?? (isHeld && view.middle.length === 1 ? view.middle[0] : undefined);
    if (other) moves.send(isHeld ? `swap ${key} ${other}` : `swap ${other} ${key}`);
    else moves.choose([key]);
  }

  const playable = [...cardsIn(legal, "swap"), ...cardsIn(legal, "discard"), ...legal.filter((it) => it === STOCK)];
  const common = { prompt: t(`table-prompt-${promptOf(view, chosen)}`), playable, chosen, tap, drop };
  if (hand.length === 0 || view.phase === "scored") return { ...common, buttons: [] };
  if (view.phase === "choosing" && view.turn === view.seat) {
    return { ...common, buttons: [button("keep", t("table-keep"), true), button("switch", t("table-switch"))] };
  }

  const { exchange, swap_all, push } = view.options;
  const swapAll = swap_all === "no" ? null : button("swap-all", t("table-swap-all", { closes: swap_all }));
  const mayPush = view.knocker !== null || (exchange === "middle" && push);
  return {
    ...common,
    buttons: [
      exchange === "stock" ? button(STOCK, t("table-draw")) : swapAll,
      mayPush ? button("push", t("table-push")) : null,
    ],
    apart: button("knock", words.say("word-knock")),
  };
}

function promptOf(view: ThirtyOneView, [picked]: string[]): string {
  if (view.phase === "choosing" || view.phase === "discarding") return view.phase;
  if (!picked) return view.options.exchange === "stock" && view.legal.includes(STOCK) ? "stock" : "middle";
  return (view.hand as string[]).includes(picked) ? "take" : "give";
}
