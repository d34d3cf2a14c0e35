import type { ZugerView } from "../../platform/client/wire";
import { chooseWeis, playOnlyCard, tapTwice } from "../../platform/settings";
import { t } from "../../platform/words";
import { type Choice, type Choices, cardsIn, type Moves, toggled } from "../dock/moves";

export function zugerChoices(view: ZugerView, moves: Moves, openBargaining: () => void): Choices {
  if (view.phase === "bessere" && view.turn === view.seat) return bessereChoices(view, moves);
  const { legal, chosen } = moves;
  const playable = cardsIn(legal, "play");
  const isLifted = tapTwice.value && chosen.some((card) => playable.includes(card));
  const question = `table-prompt-${isLifted ? "lifted" : view.legal.includes("rob") ? "rob" : view.phase}`;
  // An illegal card is sent at the first tap, so that the server's refusal explains why.
  const onlyLifts = (card: string) =>
    playable.length === 0 || (tapTwice.value && playable.includes(card) && !chosen.includes(card));
  return {
    prompt: view.legal.length > 0 ? t(question, { left: view.left_to_make, played: view.trick.length }) : "",
    playable,
    chosen,
    tap: (card) => (onlyLifts(card) ? moves.choose(toggled(chosen, card)) : moves.send(`play ${card}`)),
    drop: (card, { area }) => area === "felt" && moves.send(`play ${card}`),
    buttons: buttonsOf(view, moves, openBargaining),
  };
}

function buttonsOf(view: ZugerView, moves: Moves, openBargaining: () => void): (Choice | null)[] {
  const listed = (action: string, primary = false) => {
    const label = t(`table-${action}`, { number: view.own_weis[0]?.points ?? 0 });
    return view.legal.includes(action) ? moves.button(action, label, primary) : null;
  };
  const mayOffer = moves.legal.some((action) => action.startsWith("offer"));
  const offer = (label: string) => ({ id: "offer", label: t(label), enabled: mayOffer, press: openBargaining });
  if (view.phase === "tricks") return [null, null, mayOffer ? offer("table-offer") : null];
  if (view.legal.length === 0) return [];
  switch (view.phase) {
    case "obligatorisch":
      return [listed("compel", true), listed("waive")];
    case "declaring":
      return [listed("come", true), listed("maybe"), listed("home")];
    case "announcing":
      return [listed("rob", true), listed("weis", !view.legal.includes("rob")), listed("no-weis")];
    default:
      return [listed("accept", true), mayOffer ? offer("table-counter") : null, listed("decline")];
  }
}

/** The rules take the three discards one by one. The player selects all three before any is sent. */
function bessereChoices(view: ZugerView, moves: Moves): Choices {
  const { legal, chosen } = moves;
  const needed = (view.bessere_sizes[view.seat ?? 0] ?? 0) - view.discards.length;
  const complete = legal.length > 0 && chosen.length === needed;
  const take = {
    id: "discard",
    label: t("table-bessere-take", { chosen: chosen.length, needed }),
    enabled: complete,
    primary: complete,
    press: () => complete && moves.send(...chosen.map((card) => `discard ${card}`)),
  };
  const without = (card: string) => chosen.filter((other) => other !== card);
  const pick = (card: string) => moves.choose([...without(card), card].slice(-needed));
  return {
    prompt: t("table-prompt-bessere", { needed }),
    playable: cardsIn(legal, "discard"),
    chosen,
    tap: (card) => (chosen.includes(card) ? moves.choose(without(card)) : pick(card)),
    drop: (card, { area }) => area === "felt" && pick(card),
    buttons: [take, moves.button("keep", t("table-bessere-keep"))],
  };
}

/** The announcement of a player who has nothing to decide, or does not want to. */
export function obviousWeis({ phase, legal }: ZugerView): string | undefined {
  if (phase !== "announcing" || legal.length === 0 || legal.includes("rob")) return undefined;
  if (!legal.includes("weis")) return "no-weis";
  return chooseWeis.value ? undefined : "weis";
}

export function onlyCard({ legal }: ZugerView): string | undefined {
  const [card, ...others] = cardsIn(legal, "play");
  return playOnlyCard.value && card && others.length === 0 ? `play ${card}` : undefined;
}
