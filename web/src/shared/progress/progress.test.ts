import { expect, test } from "vitest";
import type { KeptMatch, TableState } from "../../platform/client/wire";
import { sittingAfter } from "./sittings";
import { toBeWeighed } from "./weighing";

function state({ seats = [0], deal = 1, hints = true, stand_in = null as string | null, phase = "playing" }) {
  const table = { match: 1, game: "pulko", started_at: 1, hints, phase, seats: [{ stand_in }, {}] };
  return { table, you: { seats }, view: { deal } } as TableState;
}

const apartAfter = (...states: TableState[]) =>
  states.reduce(
    (before, next) => sittingAfter(before, next, false),
    sittingAfter(undefined, states[0] as TableState, false),
  ).apart;

test("a match counts unless there is a reason, and a reason stays", () => {
  const end = state({ deal: 9, phase: "over" });
  expect(apartAfter(state({}), end)).toBeNull();
  expect(apartAfter(state({ deal: 9, hints: false }), end)).toBeNull();
  expect(apartAfter(state({ deal: 9 }), end)).toBe("partial");
  expect(apartAfter(state({ seats: [] }), end)).toBe("partial");
  expect(apartAfter(state({}), state({ stand_in: "club" }), end)).toBe("partial");
  expect(apartAfter(state({ seats: [0, 1] }), end)).toBe("shared");
  expect(sittingAfter(undefined, state({}), true).apart).toBe("retried");
});

test("new matches are weighed first, and then those that another coach has weighed", () => {
  const match = (id: string, cost: object | null, apart: string | null = null, game = "pulko") =>
    ({ id, game, cost, apart }) as KeptMatch;
  const matches = [
    match("stale", { coach: "earlier", at: 1 }),
    match("done", { coach: "now", at: 2 }),
    match("of another game", { coach: "other", at: 3 }, null, "schwimmen"),
    match("new", null),
    match("for its mistakes", null, "helped"),
    match("shared", null, "shared"),
  ];
  expect(toBeWeighed(matches).map(({ id }) => id)).toEqual(["new", "for its mistakes", "stale"]);
});
