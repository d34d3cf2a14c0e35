/** Only a `families.ts` may choose between the families. */
import { expect, test } from "vitest";

const CHOICE = new RegExp(
  [
    /([=!]==?|case) "(zuger|thirtyone)"/,
    /\bfamily [=!]==?/,
    /\[[\w.?]*\bfamily\]/,
    // A slate's state tells its family by this field.
    /(?<![\w"/-])zuger\b(?![:-])/,
  ]
    .map(({ source }) => source)
    .join("|"),
);
// mySlates.ts upgrades a stored slate, field by field.
const ALLOWED = /\/(thirtyone|zuger)\/|\/families\.ts$|\.test\.ts$|\/wire\.ts$|\/mySlates\.ts$/;
const sources = import.meta.glob<string>("../**/*.{ts,tsx}", { query: "?raw", import: "default", eager: true });

test.each([
  'view.family === "zuger"',
  'case "thirtyone":',
  "a.family !== b.family",
  "MS[view.family]",
  "state.zuger ? 1 : 2",
])("%s counts as a choice", (code) => expect(code).toMatch(CHOICE));

test("no other file chooses", () => {
  const checked = Object.entries(sources).filter(([path]) => !ALLOWED.test(path));
  expect(checked.length).toBeGreaterThan(100);
  expect(checked.flatMap(([path, source]) => (CHOICE.test(source) ? path : []))).toEqual([]);
});
