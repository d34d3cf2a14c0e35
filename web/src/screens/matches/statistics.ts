/** What one game's matches say about a player. Those that are set `apart` count nowhere. */
import type { KeptMatch } from "../../platform/client/wire";

/** The levels to beat, from the first. */
export const LADDER = ["beginner", "club", "expert", "master"] as const;
const COMPANIES = ["random", ...LADDER, "mixed", "people"];
/** For intervals that hold the truth 9 times in 10. */
const Z = 1.645;
const FEWEST_TO_BEAT = 5;
const MOST_WEEKS = 26;
export const PER_MOVES = 100;

export interface Tally {
  /** The level of all opponents, or `mixed` for several levels, or `people` if one was a person. */
  company: string;
  played: number;
  /** A win that is shared counts as a part of one. */
  won: number;
  least: number;
  most: number;
  /** The share that an equal player would win at these tables. */
  even: number;
  beaten: boolean;
}

const sum = (figures: number[]) => figures.reduce((all, figure) => all + figure, 0);

function companyOf({ players, seats }: KeptMatch): string {
  const levels = new Set(players.filter((_, seat) => !seats.includes(seat)).map(({ bot }) => bot));
  const [only] = levels;
  return levels.has(null) ? "people" : levels.size === 1 && only ? only : "mixed";
}

/** Wilson's score interval, which stays honest for few matches. */
function interval(won: number, played: number): { least: number; most: number } {
  const middle = (won + Z ** 2 / 2) / (played + Z ** 2);
  const half = (Z * Math.sqrt((won * (played - won)) / played + Z ** 2 / 4)) / (played + Z ** 2);
  return { least: Math.max(middle - half, 0), most: Math.min(middle + half, 1) };
}

export function tallies(matches: KeptMatch[]): Tally[] {
  return COMPANIES.flatMap((company) => {
    const counted = matches.filter((match) => !match.apart && companyOf(match) === company);
    const played = counted.length;
    if (played === 0) return [];
    const won = sum(counted.map(({ winners, seats }) => (winners.includes(seats[0]) ? 1 / winners.length : 0)));
    const even = sum(counted.map(({ players }) => 1 / players.length)) / played;
    const { least, most } = interval(won, played);
    return { company, played, won, least, most, even, beaten: played >= FEWEST_TO_BEAT && least > even };
  });
}

/** The one above the highest that is beaten. There is none above the last. */
export function nextLevel(all: Tally[]): (typeof LADDER)[number] | undefined {
  const isBeaten = LADDER.map((level) => all.some(({ company, beaten }) => company === level && beaten));
  return LADDER[isBeaten.lastIndexOf(true) + 1];
}

export interface Week {
  monday: number;
  moves: number;
  /** For `PER_MOVES` moves, give or take the `margin`. */
  cost: number;
  margin: number;
}

function mondayOf(time: number): number {
  const day = new Date(time);
  return new Date(day.getFullYear(), day.getMonth(), day.getDate() - ((day.getDay() + 6) % 7)).getTime();
}

/** The last weeks in which this `coach` weighed any move, the oldest first. */
export function weeks(matches: KeptMatch[], coach: string | undefined): Week[] {
  const weighed = matches.flatMap(({ apart, at, cost }) =>
    !apart && cost && cost.coach === coach && cost.moves > 0 ? { ...cost, monday: mondayOf(at) } : [],
  );
  const mondays = [...new Set(weighed.map(({ monday }) => monday))].sort((one, other) => one - other);
  return mondays.slice(-MOST_WEEKS).map((monday) => {
    const costs = weighed.filter((each) => each.monday === monday);
    const moves = sum(costs.map((each) => each.moves));
    const mean = sum(costs.map(({ total }) => total)) / moves;
    const variance = Math.max(sum(costs.map(({ squares }) => squares)) / moves - mean ** 2, 0);
    const margin = Z * Math.sqrt(variance / Math.max(moves - 1, 1));
    return { monday, moves, cost: PER_MOVES * mean, margin: PER_MOVES * margin };
  });
}

/** Whether the last week differs from the first by more than chance. */
export function trend(all: Week[]): "better" | "worse" | "unclear" | "early" {
  const [first, last] = [all[0], all.at(-1)];
  if (!first || !last || first === last) return "early";
  const gap = last.cost - first.cost;
  // A few moves without a fault have no spread, and prove nothing.
  if (Math.min(first.moves, last.moves) < PER_MOVES / 2 || Math.abs(gap) <= Math.hypot(first.margin, last.margin)) {
    return "unclear";
  }
  return gap < 0 ? "better" : "worse";
}
