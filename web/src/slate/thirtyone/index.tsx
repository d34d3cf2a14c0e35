import type { Showdown, ThirtyOneView } from "../../platform/client/wire";
import type { Family } from "../family";
import { TallyBoard } from "./TallyBoard";

export const thirtyOne: Family<ThirtyOneView, Showdown> = {
  shownInLessons: false,
  lineOf: ({ written }) => ({ figures: written }),
  MatchBoard: ({ view: { options }, board }) => (
    <TallyBoard {...board} target={options.scoring === "strokes" ? options.target : undefined} />
  ),
};
