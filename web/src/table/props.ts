import type { ComponentChildren } from "preact";
import type { Preview } from "../platform/client/wire";
import type { OnAction } from "./dock/moves";
import type { Feed } from "./feed/feed";
import type { Player } from "./narration/narrator";

export interface CardTableProps {
  /** Views and events go in through `feed.push`; the table plays them at a reader's pace. */
  feed: Feed;
  /** By seat. */
  players: Player[];
  /**
   * Makes a move and pushes what follows, or answers with a sentence (which may be empty) if it was refused. Cards
   * that are not listed as legal are sent too, since only the rules know why not. Without it nobody can move.
   */
  onAction?: OnAction;
  /** At Zuger: the offers that may be made now, with what each would write. */
  loadOffers?: () => Promise<Preview[]>;
  /** The agreed number of deals. */
  mostDeals?: number | null;
  /** Cards (`HA`) and actions (`knock`, `swap H7 DA`) to point out. */
  marked?: string[];
  /** Every seat's hand, to be shown face up. */
  openHands?: string[][];
  /** Hides the hand and takes no moves, while a shared device is passed on. */
  covered?: boolean;
  /** Several people read a result on this device, so it calls none of them "you". */
  shared?: boolean;
  /** Leaves announcing Weis to the player, whatever their setting. */
  askWeis?: boolean;
  /** The row above the table. It holds the page's `h1`. */
  bar?: ComponentChildren;
  /** Between the bar and the table, for a teacher, a hint or a question to the table. */
  notice?: ComponentChildren;
  /** Beside the table, on a screen that has the room. */
  aside?: ComponentChildren;
  /** In place of the buttons under the hand. */
  controls?: ComponentChildren;
  /** The buttons offered once the match is over. */
  ending?: ComponentChildren;
  /** At the top of the last result's sheet. */
  standings?: ComponentChildren;
  /** Sheets and other overlays. */
  children?: ComponentChildren;
}
