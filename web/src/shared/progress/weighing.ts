/** Finds out what the moves of the kept matches cost: a few at a time, and only while the player is not at a table. */
import { ApiError, api } from "../../platform/client/http";
import { hasDevice } from "../../platform/client/places";
import type { Costs, KeptMatch } from "../../platform/client/wire";
import { COACH_TIMEOUT_MS } from "../hints/requests";
import { changes, write } from "./database";
import { addExercises, isOwnPlay } from "./exercises";
import { keptMatches, recordsOf } from "./matches";

const PAUSE_MS = { device: 150, server: 1_000 };
const AFTER_TROUBLE_MS = 60_000;
/** Of a match whose review nobody has opened, only the costliest mistakes become exercises. */
const MOST_EXERCISES = 3;
/** The record is too large, or no longer fits the rules. */
const REFUSED = [413, 422];

interface Weighing extends Costs {
  part: number;
}

/** By match, so that the work goes on where another screen left it. */
const begun = new Map<string, Weighing>();
const refused = new Set<string>();

/** The coach that weighed last. A release with other nets measures otherwise, and so weighs the older matches anew. */
export function presentCoach(matches: KeptMatch[], game: string): string | undefined {
  const costs = matches.flatMap((match) => (match.game === game && match.cost) || []);
  return costs.sort((one, other) => other.at - one.at)[0]?.coach;
}

export function toBeWeighed(matches: KeptMatch[]): KeptMatch[] {
  const games = [...new Set(matches.map(({ game }) => game))];
  const coaches = new Map(games.map((game) => [game, presentCoach(matches, game)]));
  const wanted = matches.filter((match) => isOwnPlay(match) && !refused.has(match.id));
  const isStale = ({ cost, game, apart }: KeptMatch) => cost && !apart && cost.coach !== coaches.get(game);
  return [...wanted.filter(({ cost }) => !cost), ...wanted.filter(isStale)];
}

async function weighSome({ id, seats: [seat] }: KeptMatch, signal: AbortSignal): Promise<void> {
  const parts = await recordsOf(id);
  const before = begun.get(id);
  const part = before?.part ?? 0;
  const body = { record: parts[part] ?? "", seat, step: before?.next ?? 0 };
  const more = await api<Costs>("POST", "review/costs", { body, signal, timeoutMs: COACH_TIMEOUT_MS });
  if (signal.aborted) return;
  begun.delete(id);
  if (before && before.coach !== more.coach) return;
  const weighing = {
    ...more,
    costs: [...(before?.costs ?? []), ...more.costs],
    exercises: [...(before?.exercises ?? []), ...more.exercises],
    part: more.next === null ? part + 1 : part,
  };
  if (weighing.part < parts.length) begun.set(id, weighing);
  else await finish(id, weighing);
}

function finish(id: string, { coach, costs, exercises }: Costs): Promise<void> {
  const sum = (power: number) => costs.reduce((all, cost) => all + cost ** power, 0);
  const cost = { coach, at: Date.now(), moves: costs.length, total: sum(1), squares: sum(2) };
  const costliest = exercises.sort((one, other) => other.cost - one.cost).slice(0, MOST_EXERCISES);
  return write(async (transaction) => {
    // It may have been erased meanwhile.
    const match = await transaction.objectStore("matches").get(id);
    if (!match) return;
    await transaction.objectStore("matches").put({ ...match, cost });
    if (!match.cost && !match.reviewed) await addExercises(transaction, costliest, match);
  });
}

/** Weighs a few moves, and says how long to pause after that. Null if there is nothing to do. */
async function takeTurn(signal: AbortSignal): Promise<number | null> {
  const [match] = toBeWeighed(await keptMatches());
  if (!match) return null;
  try {
    if (!signal.aborted) await weighSome(match, signal);
  } catch (error) {
    if (!(error instanceof ApiError && REFUSED.includes(error.status))) return AFTER_TROUBLE_MS;
    refused.add(match.id);
    changes.value += 1;
  }
  return hasDevice.peek() ? PAUSE_MS.device : PAUSE_MS.server;
}

export function weighUntil(signal: AbortSignal): void {
  let isAtWork = false;
  async function work() {
    if (isAtWork) return;
    isAtWork = true;
    while (!signal.aborted && !document.hidden) {
      const seen = changes.peek();
      // The screens that show progress say so if the storage cannot be read.
      const pause = await takeTurn(signal).catch(() => null);
      if (pause === null && seen === changes.peek()) break;
      await new Promise((wake) => setTimeout(wake, pause ?? 0));
    }
    isAtWork = false;
  }
  if (signal.aborted) return;
  document.addEventListener("visibilitychange", work, { signal });
  signal.addEventListener("abort", changes.subscribe(work));
}
