import { navigate } from "../app/router";
import { DealStepper } from "./DealStepper";
import { type OpenedMatch, type Place, useJudgements } from "./match";
import { Overview } from "./Overview";

interface ReviewProps {
  match: OpenedMatch;
  /** The seat and the deal on show live in the address, so that the browser's own way back works. */
  params: Record<string, string>;
  path: string;
  back: string;
}

export function Review({ match, params, path, back }: ReviewProps) {
  const { table: _table, deal, step, ...kept } = params;
  const seat = Number(params.seat) in match.outline.scores ? Number(params.seat) : 0;
  const judging = useJudgements(match, seat);

  function pathTo(changes: Partial<Place> & { seat?: number }): string {
    const added = Object.entries(changes).map(([name, value]) => [name, String(value)]);
    return `${path}?${new URLSearchParams({ ...kept, ...Object.fromEntries(added) })}`;
  }

  if (match.outline.deals.includes(Number(deal))) {
    const place = { deal: Number(deal), step: step === undefined ? undefined : Number(step) };
    const { judgements } = judging;
    return <DealStepper key={deal} match={match} seat={seat} place={place} judgements={judgements} pathTo={pathTo} />;
  }
  const onSeat = (other: number) => navigate(pathTo({ seat: other }), { replace: true });
  return <Overview match={match} seat={seat} judging={judging} back={back} pathTo={pathTo} onSeat={onSeat} />;
}
