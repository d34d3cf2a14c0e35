/** The series of this table's matches, at the moment that the table shows. */
import type { Series, SeriesLine, TableInfo } from "../../platform/client/wire";
import { listOf, t } from "../../platform/words";
import { SeriesRanking, useSeries } from "../../shared/events/Series";
import { seatName } from "../../shared/tables/names";
import type { RoomProps } from "./connection";

export function useTableSeries({ room, state: { table } }: RoomProps): Series | null {
  const { view, match = table.match } = room.feed.frame.value ?? {};
  const isOver = Boolean(view?.winners.length);
  const path = match > 1 ? `tables/${table.id}/series?match=${isOver ? match : match - 1}` : null;
  // An undo can lead to another end of the same match.
  return useSeries(path, isOver && view?.scores);
}

const nameAt = (table: TableInfo) => (line: SeriesLine) =>
  line.seat === null ? line.name : seatName(table, line.seat);

export function TableSeries({ table, series }: { table: TableInfo; series: Series | null }) {
  return series && <SeriesRanking series={series} nameOf={nameAt(table)} />;
}

export function leaderText(table: TableInfo, { ranking }: Series): string {
  const leaders = ranking.filter(({ place }) => place === 1).map(nameAt(table));
  return t("series-leads", { names: listOf(leaders), count: leaders.length });
}
