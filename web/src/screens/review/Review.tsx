import { navigate } from "../../platform/router";
import { DealStepper } from "./DealStepper";
import { type OpenedMatch, type Place, useJudgements } from "./match";
import { Overview } from "./Overview";
import { useExercises } from "./useExercises";

export interface ReviewProps {
  match: OpenedMatch;
  /** The seat and the place on show live in the address, so that a reload and the browser's own way back work. */
  params: Record<string, string>;
  path: string;
  back: string;
  /** Its id among "My matches". */
  kept?: string;
  /** How many parts can be opened here. */
  parts?: number;
}

export function Review({ match, params, path, back, kept, parts = 1 }: ReviewProps) {
  const { table: _table, kept: _kept, deal, step, ...query } = params;
  const seat = Number(params.seat) in match.outline.scores ? Number(params.seat) : 0;
  const judging = useJudgements(match, seat);
  useExercises(match, judging, kept);

  function pathTo(changes: Partial<Place> & { seat?: number; all?: 1; part?: number }): string {
    const added = Object.entries(changes).map(([name, value]) => [name, String(value)]);
    return `${path}?${new URLSearchParams({ ...query, ...Object.fromEntries(added) })}`;
  }

  if (match.outline.deals.includes(Number(deal))) {
    const place = { deal: Number(deal), step: step };
    const { judgements, dealsDone } = judging;
    const isJudging = !judging.error && match.outline.deals.indexOf(place.deal) >= dealsDone;
    return (
      <DealStepper
        key={deal}
        match={match}
        seat={seat}
        place={place}
        judgements={judgements}
        isJudging={isJudging}
        pathTo={pathTo}
      />
    );
  }
  const onSeat = (other: number) => navigate(pathTo({ seat: other }), { replace: true });
  const onShowAll = params.all ? undefined : () => navigate(pathTo({ all: 1 }), { replace: true });
  return (
    <Overview
      match={match}
      seat={seat}
      judging={judging}
      back={back}
      part={Number(params.part) || parts}
      parts={parts}
      onPart={(part) => navigate(pathTo({ part }), { replace: true })}
      pathTo={pathTo}
      onSeat={onSeat}
      onShowAll={onShowAll}
    />
  );
}
