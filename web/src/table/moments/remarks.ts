/** What a bot says. It is told only cues and open events, so it cannot give a card away. */
import type { Event } from "../../platform/client/wire";
import type { Cue } from "./cues";

export type Temper = "cheeky" | "grumpy" | "wise" | "timid";

export interface Remark {
  seat: number;
  /** The catalogue's `talk-TOPIC.TEMPER`, which has several lines. */
  topic: string;
  temper: Temper;
  line: number;
}

/** How often a cue is remarked on, and the topic for the seat itself and for another. */
const TALK: Record<Cue["kind"], [chance: number, own: string, other?: string]> = {
  knock: [0.4, "knock", "alarmed"],
  "thirty-one": [0.6, "proud", "applause"],
  fire: [1, "proud", "applause"],
  pays: [0.3, "sore"],
  scores: [0.3, "proud"],
  swims: [0.7, "swims"],
  out: [1, "out"],
  comes: [0.1, "comes"],
  "stays-home": [0.25, "stays-home"],
  weis: [0.7, "proud", "applause"],
  stoeck: [0.3, "proud", "applause"],
  "big-trick": [0.15, "big-trick"],
  offers: [0.7, "offers"],
  declines: [0.7, "declines"],
  falls: [0.7, "sore"],
};

/** `tempers` go by seat, for those who may speak. Everybody at the table gets the same remark. */
export function remarkOn(cues: Cue[], tempers: (Temper | undefined)[], history: Event[]): Remark | undefined {
  const luck = dice(JSON.stringify(history.flatMap(({ secret, kind, cards }) => (secret ? [] : [kind, cards]))));
  const speakers = tempers.flatMap((temper, seat) => (temper ? seat : []));
  for (const cue of cues) {
    const [chance, own, other] = TALK[cue.kind];
    const seat = tempers[cue.seat] ? cue.seat : (speakers[Math.floor(luck() * speakers.length)] ?? cue.seat);
    const [topic, temper] = [seat === cue.seat ? own : other, tempers[seat]];
    if (topic && temper && luck() < chance) return { seat, topic, temper, line: Math.floor(luck() * 1000) };
  }
}

/** Numbers from 0 to 1 that follow from the text: FNV-1a, and then a linear congruential generator. */
function dice(text: string): () => number {
  let state = [...text].reduce((hash, letter) => Math.imul(hash ^ letter.charCodeAt(0), 16777619), 2166136261);
  return () => {
    state = Math.imul(state, 1664525) + 1013904223;
    return (state >>> 0) / 2 ** 32;
  };
}
