import { expect, test } from "vitest";
import { withEdits } from "./edits";

test("each of two forms saves only its own changes, down to one factor", () => {
  const opened = { target: 100, factors: { H: 1, S: 2 }, compulsory: ["H", "D"] };
  const theirs = { ...opened, target: 50, factors: { H: 3, S: 2 } };
  const mine = { ...opened, factors: { H: 1, S: 1 }, compulsory: ["D"] };
  expect(withEdits(theirs, opened, mine)).toEqual({ target: 50, factors: { H: 3, S: 1 }, compulsory: ["D"] });
});

test("what a form takes out goes, and what somebody else added stays", () => {
  expect(withEdits<object>({ lives: 5, fire: "best" }, { lives: 5 }, {})).toStrictEqual({ fire: "best" });
});
