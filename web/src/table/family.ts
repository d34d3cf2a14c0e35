import type { ComponentChildren } from "preact";
import type { Result, View } from "../platform/client/types";
import type { Event, Preview } from "../platform/client/wire";
import type { Table } from "./context";
import type { Choices, Moves } from "./dock/moves";
import type { Frame } from "./feed/frame";
import type { Sprite } from "./felt/sprites";
import type { Point } from "./layout/geometry";
import type { Stage } from "./layout/stage";
import type { Cue } from "./moments/cues";
import type { Narrator } from "./narration/narrator";

/** The interface that each family implements for the table. Methods are bivariant, so a narrower `Family` fits too. */
export interface Family<V extends View = View, R extends Result = Result> {
  /** The most cards in a hand. */
  mostHeld: number;
  /** Whether open hands are listed, since they have too many cards for a fan. */
  listsOpenHands: boolean;
  trump(view: V): string | null;
  /** Whether the seat was dealt in and does not play its cards. */
  staysHome(view: V, seat: number | null): boolean;
  isOut(score: number): boolean;
  /** By seat, the hands that the rules have turned face up. */
  shownHands?(view: V): Table["openHands"] | undefined;
  /** Empties the family's own fields that only the seat may see. */
  withoutSecrets(view: V): V;
  centre(view: V, stage: Stage, frame: Frame, chosen: string[]): { sprites: Sprite[]; stock: Point };

  /** The cards that can be picked for a move. */
  selectable(view: V): string[];
  choices(view: V, moves: Moves, context: { words: Narrator; openOffers: () => void }): Choices;
  /** The move to make for the player without asking. No play `hasLedUpToIt` after an undo or a reload. */
  automaticMove?(view: V, hasLedUpToIt: boolean): string | undefined;

  /** How long the table is shown before a result's sheet opens. */
  revealMs(result: R): number;
  /** `view` with the open cards as they lie in `later`, a view of the same deal for any seat. */
  withCardsOf(view: V, later: V): V;
  /** A frame of its own for this event, if it needs one. */
  pauseAt?(event: Event, view: V): Omit<Frame, "events"> | undefined;
  withResult(view: V, result: R): V;
  /** Takes the present deal off the table, to show an earlier result. */
  cleared(view: V, result: R): V;

  /** What is worth a moment or a remark, in an event that everybody has seen and in a result. */
  cueOf(event: Event): Cue["kind"] | undefined;
  cuesIn(result: R): Cue[];

  /** A seat's score in words, for the final standings. */
  scoreText(view: V, seat: number, words: Narrator): string;
  /** Whether the result's sheet lists this seat. */
  hasRow(result: R, seat: number): boolean;
  /** Sentences on how the deal went, shown below the verdict. */
  recap(result: R, table: Table): string[];
  /** The value of the option that says when a match is over. */
  endRule(view: V): string;

  /** The strip above the felt. */
  Facts(props: { view: V }): ComponentChildren;
  /** The label beside the reader's hand. */
  Worth(props: { view: V }): ComponentChildren;
  /** The two lines on a seat's plate. */
  Score(props: { view: V; seat: number }): ComponentChildren;
  Note(props: { view: V; seat: number }): ComponentChildren;
  ResultRows(props: { result: R; view: V }): ComponentChildren;
  /** Above the list of this deal's moves. */
  DealFacts?(props: { view: V }): ComponentChildren;
  OpenOffer?(props: { view: V; offer: Preview }): ComponentChildren;
  OffersSheet?(props: {
    view: V;
    load: () => Promise<Preview[]>;
    onOffer: (action: string) => void;
    onClose: () => void;
  }): ComponentChildren;
}
