import type { ZugerResult, ZugerView } from "../../platform/client/wire";
import { tapTwice } from "../../platform/settings";
import { figureText } from "../../platform/words/figures";
import type { Family } from "../family";
import { BargainingSheet, OpenOffer } from "./Bargaining";
import { zugerCentre } from "./centre";
import { obviousWeis, onlyCard, zugerChoices } from "./choices";
import { cueOf, cuesIn } from "./cues";
import { DealFacts } from "./DealFacts";
import { cleared, pauseAt, withCardsOf, withResult } from "./frames";
import { ZugerFacts, ZugerNote, ZugerScore, ZugerWorth } from "./parts";
import { recap, Written } from "./Written";

export const zuger: Family<ZugerView, ZugerResult> = {
  mostHeld: 12,
  listsOpenHands: true,
  trump: ({ trump }) => trump,
  staysHome: ({ playing }, seat) => playing.length > 0 && !playing.includes(seat ?? -1),
  isOut: () => false,
  withoutSecrets: (view) => ({ ...view, own_weis: [], discards: [], declined: [] }),
  centre: (view, stage, frame) => zugerCentre(view, frame, stage),

  selectable: ({ hand }) => hand,
  choices: (view, moves, { openOffers }) => ({ ...zugerChoices(view, moves, openOffers), liftsFirst: tapTwice.value }),
  automaticMove: (view, hasLedUpToIt) => obviousWeis(view) ?? (hasLedUpToIt ? onlyCard(view) : undefined),

  revealMs: ({ entries }) => (entries.some(({ fell }) => fell) ? 1400 : 600),
  withCardsOf,
  pauseAt,
  withResult,
  cleared,

  cueOf,
  cuesIn,

  scoreText: ({ scores }, seat) => figureText(scores[seat] ?? 0),
  hasRow: ({ entries }, seat) => seat < entries.length,
  recap,
  endRule: ({ options }) => options.ending,

  Facts: ZugerFacts,
  Worth: ZugerWorth,
  Score: ZugerScore,
  Note: ZugerNote,
  ResultRows: Written,
  DealFacts,
  OpenOffer,
  OffersSheet: BargainingSheet,
};
