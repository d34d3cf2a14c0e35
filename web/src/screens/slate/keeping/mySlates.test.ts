import { expect, test } from "vitest";

test("a slate that format 1 of the storage kept opens with everybody at the table", async () => {
  const state = {
    id: "s",
    heading: { game: "zuger", names: ["Anna", "Beat"] },
    rows: [{ figures: [7, 7] }],
    zuger: { turns: [{ dealer: 1, dealt_in: [0, 1] }] },
  };
  localStorage.setItem("kartentisch.slates-seen", JSON.stringify([{ state, skew: 0 }]));
  const { lastSeen } = await import("./mySlates");
  expect(lastSeen("s")?.state).toMatchObject({
    heading: { names: ["Anna", "Beat"], lineups: [] },
    rows: [{ figures: [7, 7], seats: [0, 1] }],
    zuger: { turns: [{ dealer: 1, seats: [0, 1] }], other_turns: [] },
    at_table: [0, 1],
    arrivals: [],
    kept_until: null,
  });
});
