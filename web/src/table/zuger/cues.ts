import type { Event, ZugerResult } from "../../platform/client/wire";
import type { Cue } from "../moments/cues";

const LARGE_WEIS = 100;
const BIG_TRICK = 30;
const CUES: Partial<Record<Event["kind"], Cue["kind"]>> = {
  came: "comes",
  "stayed-home": "stays-home",
  stoeck: "stoeck",
  offered: "offers",
  declined: "declines",
};

export function cueOf({ kind, number }: Event): Cue["kind"] | undefined {
  if (kind === "weis-valid") return (number ?? 0) >= LARGE_WEIS ? "weis" : undefined;
  if (kind === "trick") return (number ?? 0) >= BIG_TRICK ? "big-trick" : undefined;
  return CUES[kind];
}

export function cuesIn({ entries }: ZugerResult): Cue[] {
  return entries.flatMap(({ fell }, seat): Cue[] => (fell ? [{ kind: "falls", seat }] : []));
}
