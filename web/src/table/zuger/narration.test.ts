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

// The browser leaves out what an agreed share writes, which would only repeat its sum.
test.each(examples.entries)("$text", ({ entry, factor, text, in_browser = text }) => {
  expect(working(entry as Entry, factor).replaceAll("−", "-")).toBe(in_browser);
});
