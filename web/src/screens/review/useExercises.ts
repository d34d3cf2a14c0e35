import { useEffect } from "preact/hooks";
import type { Exercise } from "../../platform/client/wire";
import { adoptReview } from "../../shared/progress/exercises";
import { attempt } from "../../ui";
import type { Judging, OpenedMatch } from "./match";

/** The costliest first. */
export function exercisesOf({ judgements }: Judging): Exercise[] {
  return judgements.flatMap(({ exercise }) => exercise ?? []).sort((one, other) => other.cost - one.cost);
}

/** Once all deals are judged, the mistakes become exercises if this is the player's own seat in the `kept` match. */
export function useExercises(match: OpenedMatch, judging: Judging, kept: string | undefined): void {
  const { seat, dealsDone, light = false } = judging;
  const isDone = dealsDone === match.outline.deals.length;
  useEffect(() => {
    if (!isDone || !kept || seat === undefined) return;
    void attempt(() => adoptReview({ match: kept, record: match.record, seat, light }, exercisesOf(judging)));
  }, [isDone, seat]);
}
