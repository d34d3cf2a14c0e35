import type { Showdown } from "../../platform/client/wire";
import type { Cue } from "../moments/cues";

export function cuesIn({ hands, reasons, seats, rule }: Showdown): Cue[] {
  const holding = (kind: "fire" | "thirty-one") =>
    hands.flatMap((hand, seat) => (hand?.kind === kind ? { kind, seat } : []));
  const found = (kind: "out" | "swims") =>
    reasons.flatMap((reason) => (reason.kind === kind ? reason.seats.map((seat) => ({ kind, seat })) : []));
  const decided = seats.map((seat): Cue => ({ kind: rule === "best" ? "scores" : "pays", seat }));
  return [...holding("fire"), ...holding("thirty-one"), ...found("out"), ...found("swims"), ...decided];
}
