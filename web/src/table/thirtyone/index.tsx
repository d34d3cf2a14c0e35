import type { Showdown, ThirtyOneView } from "../../platform/client/wire";
import type { Family } from "../family";
import { thirtyOneCentre } from "./centre";
import { thirtyOneChoices } from "./choices";
import { cuesIn } from "./cues";
import { ThirtyOneFacts, ThirtyOneNote, ThirtyOneWorth } from "./parts";
import { Score, scoreText } from "./Score";
import { ShowdownHands } from "./Showdown";

export const thirtyOne: Family<ThirtyOneView, Showdown> = {
  mostHeld: 4,
  listsOpenHands: false,
  trump: () => null,
  staysHome: () => false,
  isOut: (score) => score < 0,
  shownHands: ({ phase, last_result }) =>
    phase === "scored" ? last_result?.hands.map((hand) => hand?.cards) : undefined,
  withoutSecrets: (view) => ({ ...view, worth: null, drawn: null }),
  centre: (view, stage, _frame, chosen) => thirtyOneCentre(view, stage, chosen),

  selectable: ({ hand, middle }) => [...hand, ...middle],
  choices: (view, moves, { words }) => thirtyOneChoices(view, moves, words),

  revealMs: () => 1400,
  withCardsOf: (view, { middle, aside, knocker }) => ({ ...view, middle, aside, knocker }),
  withResult(view, result) {
    const worth = (view.seat === null ? null : result.hands[view.seat]) ?? null;
    const hand = worth?.cards ?? [];
    return { ...view, phase: "scored", hand, worth, drawn: null, scores: result.scores, last_result: result };
  },
  cleared: (view) => ({ ...view, middle: [], aside: [], knocker: null }),

  cueOf: ({ kind }) => (kind === "knocked" ? "knock" : undefined),
  cuesIn,

  scoreText,
  hasRow: ({ hands }, seat) => Boolean(hands[seat]),
  recap: ({ ending }, { words }) => [words.say(`result-ending-${ending}`)],
  endRule: ({ options }) => options.scoring,

  Facts: ThirtyOneFacts,
  Worth: ThirtyOneWorth,
  Score: ({ view, seat }) => <Score score={view.scores[seat] ?? 0} options={view.options} />,
  Note: ThirtyOneNote,
  ResultRows: ({ result, view }) => <ShowdownHands result={result} options={view.options} />,
};
