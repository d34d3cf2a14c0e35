import { beforeEach, expect, test } from "vitest";
import type { Link, You } from "../../platform/client/wire";
import { keepKey, keyOutcome, myTables, secretsFor, ticketFor } from "./myTables";

beforeEach(() => {
  myTables.value = {};
});

test("a wish keeps its secrets until it is granted, and they are stored before anything is sent", () => {
  const first = secretsFor("table", "share Beat");
  expect(secretsFor("table", "share Beat")).toEqual(first);
  expect(localStorage.getItem("kartentisch.tables")).toContain(first.key);
  keepKey("table", { key: first.key });
  expect(secretsFor("table", "share Beat").key).not.toBe(first.key);
});

test("a further seat joins the device's token and leaves the other keys alone", () => {
  const own = secretsFor("table", "sit");
  keepKey("table", { key: "neighbour" });
  expect(ticketFor("table")).toMatchObject({ token: own.token, keys: [{ key: own.key }, { key: "neighbour" }] });
  expect(secretsFor("other", "sit").token).not.toBe(own.token);
});

const link = (more: Partial<Link>): Link => ({ seat: 0, name: "Anna", here: false, given_away: false, ...more });
const you = (seats: number[], request: number | null = null): You => ({ seats, seat: null, request, lost: false });

test.each([
  ["a wish that the table has not heard of yet", "sit", null, you([]), "kept"],
  ["a wish that has its seat", "sit", link({ here: true }), you([0]), "granted"],
  ["the key of a seat on this device", undefined, link({ here: true }), you([0, 1]), "kept"],
  ["the key of a sharer who has moved on", undefined, link({}), you([1]), "dropped"],
  ["the key of a sharer whose seat others gave away", undefined, link({ given_away: true }), you([1]), "kept"],
  ["the key of the last to leave this device", undefined, link({}), you([]), "kept"],
  ["a key that no longer opens anything", undefined, null, you([1]), "dropped"],
  ["the key of a request that an earlier release stored", undefined, null, you([], 4), "kept"],
])("%s", (_, wish, found, device, fate) => {
  expect(keyOutcome({ key: "key", wish }, found, device)).toBe(fate);
});
