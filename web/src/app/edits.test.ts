import { expect, test } from "vitest";
import { withEdits } from "./edits";

test("each of two forms saves only its own changes, down to one name and one factor", () => {
  const opened = { names: ["Anna", "Beat"], options: { target: 100, factors: { H: 1, S: 2 } }, minutes: null };
  const theirs = { ...opened, names: ["Anni", "Beat"], options: { target: 50, factors: { H: 3, S: 2 } } };
  const mine = { ...opened, names: ["Anna", "Bea"], options: { target: 100, factors: { H: 1, S: 1 } } };
  expect(withEdits(theirs, opened, mine)).toEqual({
    names: ["Anni", "Bea"],
    options: { target: 50, factors: { H: 3, S: 1 } },
    minutes: null,
  });
});

test("what a form takes out goes, and what somebody else added stays", () => {
  expect(withEdits<object>({ lives: 5, fire: "best" }, { lives: 5 }, {})).toStrictEqual({ fire: "best" });
});
