/** tests/text/test_narration_examples.py holds the terminal to the same sentences. */
import { beforeAll, expect, test } from "vitest";
import examples from "../../../../tests/text/narration_examples.json";
import type { Entry, Event } from "../../platform/client/wire";
import { language } from "../../platform/settings";
import { loadTexts } from "../../platform/words";
import { working } from "../../slate/zuger/working";
import { Narrator } from "../narration/narrator";

const players = examples.names.map((name) => ({ name }));

beforeAll(() => {
  language.value = "en";
  return loadTexts("game", "table");
});

test.each(examples.events)("$text", ({ game, event, text }) => {
  expect(new Narrator(game, "french", players, null).event(event as Event)).toBe(text);
});

test.each(examples.findings)("$text", ({ finding, you, text }) => {
  expect(new Narrator("schwimmen", "french", players, you).finding(finding)).toBe(text);
});

test.each(examples.entries)("$text", ({ entry, factor, working: steps, text }) => {
  expect(working({ entries: [entry as Entry], factor, workings: [steps] }, 0)).toBe(text.replaceAll("-", "−"));
});

test("a row that an earlier release kept has no working", () => {
  expect(working({ entries: examples.entries.map(({ entry }) => entry as Entry), factor: 1 }, 0)).toBeUndefined();
});
