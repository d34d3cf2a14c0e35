import { beforeEach, expect, test } from "vitest";
import { newSecret } from "../platform/browser";
import { mySlates, slateTokens } from "../screens/slate/keeping/mySlates";
import { myEvents, organiserTokens } from "../shared/events/myEvents";
import { myTables } from "../shared/tables/myTables";
import { importKeyring, keyringParts } from "./keyring";

const NOON = Date.UTC(2026, 0, 1, 12);

function clearStorage() {
  myTables.value = {};
  mySlates.value = {};
  slateTokens.value = {};
  myEvents.value = {};
  organiserTokens.value = {};
}

beforeEach(clearStorage);

test("seats, links, chalk and followed slates come back, and two sharers stay behind the cover", () => {
  const keys = [{ key: "anna" }, { key: "beat" }];
  myTables.value = {
    shared: { token: "one", keys: [...keys, { key: "carla", wish: "share Carla" }], visited: NOON },
    unseated: { token: "two", keys: [], visited: 0 },
  };
  mySlates.value = { written: { visited: NOON }, followed: { visited: NOON } };
  slateTokens.value = { written: "chalk" };
  const parts = keyringParts();
  clearStorage();
  importKeyring(parts);
  expect(myTables.value).toEqual({ shared: { token: "one", keys, shared: true, visited: NOON } });
  expect(mySlates.value).toEqual({ written: { visited: NOON }, followed: { visited: NOON } });
  expect(slateTokens.value).toEqual({ written: "chalk" });
});

test("an organiser's event comes back", () => {
  myEvents.value = { club: { visited: NOON } };
  organiserTokens.value = { club: "key" };
  const parts = keyringParts();
  clearStorage();
  importKeyring(parts);
  expect([myEvents.value, organiserTokens.value]).toEqual([{ club: { visited: NOON } }, { club: "key" }]);
});

test("what the storage has is not replaced", () => {
  const ticket = { token: "newer", keys: [], visited: NOON };
  myTables.value = { table: ticket };
  importKeyring(["t.table.1.older.key~"]);
  expect(myTables.value).toEqual({ table: ticket });
});

test("a full keyring keeps old chalk and the newest hundred tables", () => {
  const ids = Array.from({ length: 300 }, (_, number) => String(number).padStart(16, "0"));
  const ticket = (age: number) => ({ token: newSecret(), keys: [{ key: newSecret() }], visited: NOON - age });
  myTables.value = Object.fromEntries(ids.map((id, age) => [id, ticket(age)]));
  mySlates.value = { season: { visited: 1 } };
  slateTokens.value = { season: "chalk" };
  const parts = keyringParts();
  expect(parts).toEqual(Array(3).fill(expect.stringMatching(/^[\w.~-]{2400,2500}$/)));
  clearStorage();
  importKeyring(parts);
  expect(Object.keys(myTables.value)).toEqual(expect.arrayContaining(ids.slice(0, 100)));
  expect(slateTokens.value).toEqual({ season: "chalk" });
});
