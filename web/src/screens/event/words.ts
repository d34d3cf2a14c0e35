import type { EventHeading, EventState, TableLine } from "../../platform/client/wire";
import { dayText, t } from "../../platform/words";
import { kindOf, roundName } from "../../shared/events/words";

export function titleOf(heading: EventHeading): string {
  return heading.title || t("events-untitled", { kind: kindOf(heading), game: t(`game-name-${heading.game}`) });
}

/** An evening is known by its date. */
export function roundTitle({ heading, rounds }: EventState, round: number): string {
  const name = roundName(heading, round);
  return heading.season ? `${name} · ${dayText((rounds[round]?.drawn_at ?? 0) * 1000)}` : name;
}

export function namesAt({ players }: EventState, seats: number[]): string[] {
  return seats.map((player) => players[player]?.name ?? "");
}

export function statusOf({ score, room }: TableLine): "finished" | "playing" | "waiting" {
  return score ? "finished" : room ? "playing" : "waiting";
}

export function isFinished({ heading, rounds }: EventState): boolean {
  return !heading.season && rounds.length > 0 && rounds.every(({ tables, finished }) => tables === finished);
}

export function rankingTitle(state: EventState): string {
  return t(isFinished(state) ? "events-ranking.final" : "events-ranking");
}
