/** Events, offers and hands as sentences, for one reader. */

import { cardNames, rankName, suitName, valueText } from "../../cards/names";
import type { Event, Finding, Hand, Trick, Weis } from "../../platform/client/wire";
import type { Pack } from "../../platform/games";
import { hasText, listOf, type TextArgs, t } from "../../platform/words";
import type { Temper } from "../moments/remarks";

export interface Player {
  name: string;
  bot?: boolean;
  /** A word or two on the seat's plate, such as "away". */
  badge?: string;
  /** Shown in a speech bubble, and read out, for as long as it is given. */
  says?: string;
  portrait?: string;
  /** With it, the player remarks on the play now and then. */
  temper?: Temper;
}

export class Narrator {
  constructor(
    private readonly game: string,
    private readonly pack: Pack,
    private readonly players: Player[],
    private readonly reader: number | null,
  ) {}

  name(seat: number | null): string {
    return (seat !== null && this.players[seat]?.name) || "";
  }

  /** A text in this game's and this pack's own words. */
  say(key: string, args?: TextArgs): string {
    return t(key, { game: this.game, pack: this.pack, ...args });
  }

  /** A text about some seats, which says "you" if the reader is the only one of them. */
  about(key: string, seats: number[], args?: TextArgs): string {
    const isReader = seats.length === 1 && seats[0] === this.reader && hasText(`${key}.you`);
    const names = listOf(seats.map((seat) => this.name(seat)));
    return this.say(isReader ? `${key}.you` : key, { name: names, names, count: seats.length, ...args });
  }

  event({ kind, seat, cards, number, offer }: Event): string {
    const half = cards.length / 2;
    return this.about(`event-${kind}`, seat === null ? [] : [seat], {
      number: number ?? 0,
      cards: cardNames(cards, this.pack),
      given: cardNames(cards.slice(0, half), this.pack),
      taken: cardNames(cards.slice(half), this.pack),
      suit: cards[0] ? suitName(cards[0].charAt(0), this.pack) : "",
      offer: offer ? this.offer(offer) : "",
    });
  }

  finding({ kind, seats, value }: Finding): string {
    return this.about(`result-${kind}`, seats, { value: valueText(value) });
  }

  /** `offer half/3/half keep` is "3 for Beat; Anna and Carla share the rest". */
  offer(action: string): string {
    const [, split = "", weis] = action.split(" ");
    const shares = split.split("/");
    const parts = shares.flatMap((share, seat) => (share === "-" || share === "half" ? [] : this.share(seat, share)));
    const sharers = shares.flatMap((share, seat) => (share === "half" ? seat : []));
    const others = sharers.filter((seat) => seat !== this.reader);
    if (sharers.length > 0) parts.push(this.about(others.length > 1 ? "offer-half" : "table-offer-half", others));
    if (weis === "halve") parts.push(t("offer-halve"));
    return parts.join("; ");
  }

  share(seat: number, share: string | number): string {
    const key = share === "fall" ? "offer-fall" : "offer-share";
    return t(seat === this.reader ? `table-${key}` : key, { name: this.name(seat), share });
  }

  trickPoints({ points, bonus }: Trick): string {
    return t(bonus ? "table-points-last" : "table-points", { number: points - bonus, bonus });
  }

  hand({ kind, value, suit }: Hand): string {
    return this.say(`hand-${kind}`, { value: valueText(value), suit: suit ? suitName(suit, this.pack) : "" });
  }

  weis({ kind, points, cards }: Weis): string {
    const top = cards.at(-1) ?? "";
    const suit = suitName(top.charAt(0), this.pack);
    return this.say(`hand-${kind}`, { points, length: cards.length, suit, top: rankName(top.slice(1), this.pack) });
  }
}
