import { useEffect, useRef, useState } from "preact/hooks";
import type { View } from "../../platform/client/types";
import { type Text, t } from "../../platform/words";
import { momentOf } from "../feed/frame";

export type OnAction = (action: string) => Promise<Text | undefined>;

/** A button under the hand. */
export interface Choice {
  /** The action's text, or a name for a button that leads to one. */
  id: string;
  label: string;
  enabled: boolean;
  press: () => void;
  primary?: boolean;
}

/** Where a dragged card was let go. */
export interface DropPlace {
  area: "felt" | "hand";
  /** The card that lies there. */
  card?: string;
}

/** What the reader can do with the cards and the buttons. */
export interface Choices {
  prompt: string;
  /** The keys of the cards that are part of a legal move, and of those picked so far. */
  playable: string[];
  chosen: string[];
  tap: (key: string) => void;
  drop: (key: string, place: DropPlace) => void;
  /** Each in its fixed place; `null` keeps a place free. */
  buttons: (Choice | null)[];
  /** Set apart from the others, since it cannot be taken back. */
  apart?: Choice;
  /** A first tap only lifts a card, so the second must not be taken for a double tap. */
  liftsFirst?: boolean;
}

export interface Moves {
  /** Empty unless the reader may move now. */
  legal: string[];
  chosen: string[];
  choose: (cards: string[]) => void;
  /** Makes these moves, each once the one before has been made. */
  send: (...actions: string[]) => void;
  /** Says that it is not the reader's turn. */
  tooEarly: () => void;
  /** A button for one action. Pressed when it is not legal, it says why. */
  button: (action: string, label: string, primary?: boolean) => Choice;
  /** Why the last move was not made. */
  refusal: string | undefined;
}

/** `mayMove` is false while the table has not caught up, or the move is made for the reader. */
export function useMoves(view: View, selectable: string[], onAction: OnAction | undefined, mayMove: boolean): Moves {
  const moment = momentOf(view);
  const deal = `${view.deal}:${view.seat}`;
  const [selection, setSelection] = useState({ deal, cards: [] as string[] });
  const [refused, setRefused] = useState<{ moment: string; text: Text }>();
  const [sending, setSending] = useState<string>();
  const planned = useRef<string[]>([]);
  const legal = mayMove && sending !== moment ? view.legal : [];

  function choose(cards: string[]) {
    setSelection({ deal, cards });
    setRefused(undefined);
  }

  function tooEarly() {
    if (onAction && view.seat !== null && sending !== moment)
      setRefused({ moment, text: () => t("table-not-your-turn") });
  }

  async function send(...[action, ...later]: string[]) {
    if (!action || !onAction || legal.length === 0) return tooEarly();
    planned.current = later;
    setSending(moment);
    choose(later.flatMap((text) => text.split(" ").slice(1)));
    const text = await onAction(action);
    setSending((current) => (current === moment ? undefined : current));
    if (text === undefined) return;
    planned.current = [];
    setRefused({ moment, text });
  }

  useEffect(() => {
    setRefused((current) => (current?.moment === moment ? current : undefined));
    if (!mayMove) return;
    const plan = planned.current.splice(0);
    if (legal.includes(plan[0] ?? "")) void send(...plan);
  }, [moment, mayMove]);

  return {
    legal,
    chosen: selection.deal === deal ? selection.cards.filter((card) => selectable.includes(card)) : [],
    choose,
    send,
    tooEarly,
    button: (id, label, primary) => ({ id, label, primary, enabled: legal.includes(id), press: () => void send(id) }),
    refusal: refused?.moment === moment ? refused.text() : undefined,
  };
}

/** The cards named by those of `actions` that begin with `verb`. */
export function cardsIn(actions: string[], verb: string): string[] {
  return actions.filter((action) => action.startsWith(`${verb} `)).flatMap((action) => action.split(" ").slice(1));
}

/** Selects a card in place of the selected one, or deselects it. */
export function toggled(chosen: string[], card: string): string[] {
  return chosen.includes(card) ? [] : [card];
}
