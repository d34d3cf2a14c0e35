import "./series.css";
import { api } from "../../platform/client/http";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Series, SeriesLine } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { resultText } from "./words";

/** Loads `api/<path>` again when the `standing` changes. Null without a path, and until a match counts. */
export function useSeries(path: string | null, standing: unknown): Series | null {
  const subject = JSON.stringify([path, standing]);
  const { value } = useLoaded(async () => (path ? { subject, ...(await api<Series>("GET", path)) } : null), [subject]);
  return value?.subject === subject && value.matches > 0 ? value : null;
}

interface Props {
  series: Series;
  nameOf?: (line: SeriesLine) => string;
  /** Leaves out how it is counted. */
  brief?: boolean;
}

export function SeriesRanking({ series, nameOf = ({ name }) => name, brief }: Props) {
  return (
    <section class="series">
      <h2>{t("series-title", { count: series.matches })}</h2>
      <ol>
        {series.ranking.map((line) => (
          <li key={`${line.seat} ${line.name}`} data-place={line.place}>
            {line.place}. <bdi>{nameOf(line)}</bdi> <b>{resultText(line.total)}</b>
            {line.short && ` ${t("series-short", { count: line.played })}`}
          </li>
        ))}
      </ol>
      {!brief && <small>{t("series-about")}</small>}
    </section>
  );
}
