import { expect, test } from "vitest";
import type { Event, Showdown, ZugerResult } from "../../platform/client/wire";
import { familyOf } from "../families";
import type { Cue } from "./cues";
import { remarkOn } from "./remarks";

const event = (kind: Event["kind"], more: Partial<Event> = {}) => ({ kind, seat: 1, cards: [], ...more }) as Event;
const histories = Array.from({ length: 200 }, (_, turns) => Array.from({ length: turns }, () => event("pushed")));
const KNOCK: Cue[] = [{ kind: "knock", seat: 1 }];

test("a bot speaks now and then, about its own move or a person's", () => {
  const own = histories.flatMap((history) => remarkOn(KNOCK, [undefined, "wise", "timid"], history) ?? []);
  expect(own.length).toBeGreaterThan(40);
  expect(own.length).toBeLessThan(120);
  expect(new Set(own.map(({ seat, topic }) => `${seat} ${topic}`))).toEqual(new Set(["1 knock"]));
  const others = histories.flatMap((history) => remarkOn(KNOCK, ["wise", undefined, "timid"], history) ?? []);
  expect(new Set(others.map(({ seat, topic }) => `${seat} ${topic}`))).toEqual(new Set(["0 alarmed", "2 alarmed"]));
  expect(histories.flatMap((history) => remarkOn(KNOCK, [undefined, undefined], history) ?? [])).toEqual([]);
});

test("a card that only one seat has seen changes nothing that is said", () => {
  const after = (cards: Event["cards"]) =>
    histories.map((history) =>
      remarkOn(KNOCK, [undefined, "wise"], [...history, event("drew", { cards, secret: true })]),
    );
  expect(after(["HA"])).toEqual(after([]));
});

test("each great moment has its cue", () => {
  const [thirtyOne, zuger] = [familyOf({ family: "thirtyone" }), familyOf({ family: "zuger" })];
  const hands = [{ kind: "fire" }, { kind: "thirty-one" }, { kind: "suit" }, null];
  const showdown = { hands, rule: "lowest", seats: [2], reasons: [{ kind: "out", seats: [2] }] } as Showdown;
  const told = (cues: Cue[]) => cues.map(({ kind, seat }) => `${kind} ${seat}`);
  expect(told(thirtyOne.cuesIn(showdown))).toEqual(["fire 0", "thirty-one 1", "out 2", "pays 2"]);
  expect(told(zuger.cuesIn({ entries: [{ fell: false }, { fell: true }] } as ZugerResult))).toEqual(["falls 1"]);
  expect(thirtyOne.cueOf(event("knocked"))).toBe("knock");
  const events = [event("weis-valid", { number: 100 }), event("weis-valid", { number: 70 }), event("stoeck")];
  expect(events.map(zuger.cueOf)).toEqual(["weis", undefined, "stoeck"]);
});
