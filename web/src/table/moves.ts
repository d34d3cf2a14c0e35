import { useEffect, useRef, useState } from "preact/hooks";
import { t } from "../i18n";
import { momentOf } from "./frames";
import type { CardTableProps } from "./props";
import type { View } from "./types";

/** How long the view that follows an accepted move may take, before the reader may move again all the same. */
const PUSH_MS = 1500;

/** A button under the hand. */
export interface Choice {
  /** The action's text, or a name for a button that leads to one. */
  id: string;
  label: string;
  enabled: boolean;
  press: () => void;
  primary?: boolean;
}

/** What the reader can do with the cards and the buttons. */
export interface Choices {
  prompt: string;
  /** The keys of the cards that are part of a legal move, and of those picked so far. */
  playable: string[];
  chosen: string[];
  tap: (key: string) => void;
  /** Each in its fixed place; `null` keeps a place free. */
  buttons: (Choice | null)[];
  /** Set apart from the others, since it cannot be taken back. */
  apart?: Choice;
}

export interface Moves {
  /** Empty unless the reader may move now. */
  legal: string[];
  chosen: string[];
  choose: (cards: string[]) => void;
  /** Makes these moves, each once the one before has been made. */
  send: (...actions: string[]) => void;
  /** A button for one action. Pressed when it is not legal, it says why. */
  button: (action: string, label: string, primary?: boolean) => Choice;
  /** Why the last move was not made. */
  refusal: string | undefined;
}

/** `onAction` is missing while the reader may not move. */
export function useMoves(view: View, onAction: CardTableProps["onAction"]): Moves {
  const moment = momentOf(view);
  const deal = `${view.deal}:${view.seat}`;
  const [selection, setSelection] = useState({ deal, cards: [] as string[] });
  const [refused, setRefused] = useState<{ moment: string; text: string }>();
  const [sent, setSent] = useState<{ moment: string }>();
  const planned = useRef<string[]>([]);
  const legal = onAction && sent?.moment !== moment ? view.legal : [];

  function choose(cards: string[]) {
    setSelection({ deal, cards });
    setRefused(undefined);
  }

  async function send(...[action, ...later]: string[]) {
    if (!action || !onAction || sent?.moment === moment) return;
    if (view.legal.length === 0) return setRefused({ moment, text: t("table-not-your-turn") });
    const attempt = { moment };
    const release = () => setSent((current) => (current === attempt ? undefined : current));
    planned.current = later;
    setSent(attempt);
    choose(later.map((text) => text.split(" ")[1] ?? ""));
    const text = await onAction(action);
    if (text === undefined) return void setTimeout(release, PUSH_MS);
    planned.current = [];
    setRefused({ moment, text });
    release();
  }

  useEffect(() => {
    setSent((current) => (current?.moment === moment ? current : undefined));
    setRefused((current) => (current?.moment === moment ? current : undefined));
    if (!onAction) return;
    const plan = planned.current.splice(0);
    if (view.legal.includes(plan[0] ?? "")) void send(...plan);
  }, [moment, !onAction]);

  const inReach: string[] = view.family === "thirtyone" ? [...view.hand, ...view.middle] : view.hand;
  return {
    legal,
    chosen: selection.deal === deal ? selection.cards.filter((card) => inReach.includes(card)) : [],
    choose,
    send,
    button: (id, label, primary) => ({ id, label, primary, enabled: legal.includes(id), press: () => void send(id) }),
    refusal: refused?.moment === moment ? refused.text : undefined,
  };
}

/** The cards named by those of `actions` that begin with `verb`. */
export function cardsIn(actions: string[], verb: string): string[] {
  return actions.filter((action) => action.startsWith(`${verb} `)).flatMap((action) => action.split(" ").slice(1));
}

/** Picks one card in place of another, or lets go of it. */
export function toggled(chosen: string[], card: string): string[] {
  return chosen.includes(card) ? [] : [card];
}
