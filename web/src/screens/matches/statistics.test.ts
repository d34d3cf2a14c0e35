import { expect, test } from "vitest";
import type { KeptMatch } from "../../platform/client/wire";
import { nextLevel, tallies, trend, weeks } from "./statistics";

function match(bots: (string | null)[], winners: number[], more: Partial<KeptMatch> = {}): KeptMatch {
  const players = [null, ...bots].map((bot) => ({ name: bot ? null : "Anna", bot, bot_number: null }));
  const plain = { id: "", game: "pulko", at: 0, scores: [], apart: null, cost: null, reviewed: false };
  return { ...plain, players, seats: [0], winners, ...more };
}

const times = (count: number, one: KeptMatch) => Array.from({ length: count }, () => one);

function weighed(day: number, total: number, more: Partial<KeptMatch> = {}, coach = "now"): KeptMatch {
  const cost = { coach, at: 0, moves: 100, total, squares: total / 10 };
  return match(["club"], [0], { at: new Date(2027, 1, day, 23).getTime(), cost, ...more });
}

test("wins count by company, a shared one in part, and none that is set apart", () => {
  const all = tallies([
    match(["club", "club"], [0, 1]),
    match(["club"], [1]),
    match(["club"], [0], { apart: "helped" }),
    match(["club", "expert"], [0]),
    match(["club", null], [2]),
  ]);
  expect(all.map(({ company, won, played }) => [company, won, played])).toEqual([
    ["club", 0.5, 2],
    ["mixed", 1, 1],
    ["people", 0, 1],
  ]);
  expect(all[0]?.even).toBeCloseTo(5 / 12);
});

test("a level is beaten only by more than luck, for the size of the table", () => {
  const halfWon = (...bots: string[]) => [...times(10, match(bots, [0])), ...times(10, match(bots, [1]))];
  const [two] = tallies(halfWon("club"));
  expect([two?.least.toFixed(3), two?.most.toFixed(3)]).toEqual(["0.327", "0.673"]);
  expect(nextLevel(tallies(halfWon("club")))).toBe("beginner");
  expect(nextLevel(tallies(halfWon("club", "club", "club")))).toBe("expert");
  expect(nextLevel(tallies(times(4, match(["master"], [0]))))).toBe("beginner");
  expect(nextLevel(tallies(times(5, match(["master"], [0]))))).toBeUndefined();
});

test("a week begins on Monday, and holds only what one coach said of unaided play", () => {
  const others = [weighed(8, 50, { apart: "helped" }), weighed(8, 50, {}, "earlier")];
  const all = weeks([weighed(8, 1), weighed(1, 4), weighed(7, 6), ...others], "now");
  expect(all.map(({ monday, moves, cost }) => [new Date(monday).getDate(), moves, cost])).toEqual([
    [1, 200, 5],
    [8, 100, 1],
  ]);
  expect([trend(all), trend([...all].reverse()), trend(all.slice(1))]).toEqual(["better", "worse", "early"]);
  expect(trend(weeks([weighed(1, 4), weighed(8, 3.8)], "now"))).toBe("unclear");
});
