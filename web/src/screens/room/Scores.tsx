import { useRef } from "preact/hooks";
import type { Result } from "../../platform/client/types";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Deals } from "../../platform/client/wire";
import { listOf, t } from "../../platform/words";
import { seatName } from "../../shared/tables/names";
import { Notice, Waiting } from "../../ui";
import { lazy } from "../../ui/lazy";
import type { RoomProps } from "./connection";
import { TableSeries, useTableSeries } from "./series";

const MatchSlate = lazy(async () => (await import("../../shared/MatchSlate")).MatchSlate, ["slate"]);

/** The match on the slate, at the moment that the table shows. */
export function Scores({ room, state }: RoomProps) {
  const { table } = state;
  const series = useTableSeries({ room, state });
  const { view, match } = room.feed.frame.value ?? {};
  const last = view?.last_result;
  const drawn = useRef<Result[]>([]);
  // Once the others have begun a rematch, the server no longer lists the match that is still on show here.
  const load = async () =>
    match === table.match ? room.call<Deals>("GET", "/deals") : { results: drawn.current, differing: [] };
  const { value, error, retry } = useLoaded(load, [match, last?.deal]);
  if (!view || !value) return <Waiting error={error} retry={retry} />;
  drawn.current = last ? [...value.results.filter(({ deal }) => deal < last.deal), last] : [];
  const differing = listOf(value.differing.map(String));
  return (
    <>
      {differing && <Notice>{t("shell-rule-change.slate", { deals: differing })}</Notice>}
      <TableSeries table={table} series={series} />
      <MatchSlate view={view} names={view.scores.map((_, seat) => seatName(table, seat))} deals={drawn.current} />
    </>
  );
}
