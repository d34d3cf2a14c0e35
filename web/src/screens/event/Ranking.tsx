import type { EventState, RankingLine } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { resultText, roundName } from "../../shared/events/words";

interface Props {
  state: EventState;
  /** Makes the names buttons. */
  onPlayer?: (player: number) => void;
}

export function Ranking({ state, onPlayer }: Props) {
  const { ranking, players, heading } = state;
  const rounds = [...new Set(ranking.flatMap(({ recent }) => recent.map(({ round }) => round)))].sort((a, b) => a - b);
  const ranked = new Set(ranking.map(({ player }) => player));
  // Whoever has left a tournament without a result has not taken part.
  const unranked = players.flatMap(({ present }, player) =>
    !ranked.has(player) && (present || heading.season) ? player : [],
  );
  const name = (player: number) =>
    onPlayer ? (
      <button key={player} type="button" class="event-name" onClick={() => onPlayer(player)}>
        <bdi>{players[player]?.name}</bdi>
      </button>
    ) : (
      <bdi key={player}>{players[player]?.name}</bdi>
    );
  return (
    <>
      {ranking.length === 0 ? (
        <p>{t("events-ranking.none")}</p>
      ) : (
        <table class="event-ranking">
          <thead>
            <tr>
              <th scope="col">{t("events-column.place")}</th>
              <th scope="col">{t("events-column.name")}</th>
              {rounds.map((round) => (
                <th key={round} scope="col" class="event-result" title={roundName(heading, round)}>
                  <span aria-hidden="true">{round + 1}.</span>
                  <span class="sr-only">{roundName(heading, round)}</span>
                </th>
              ))}
              <th scope="col">{t("events-column.total")}</th>
            </tr>
          </thead>
          <tbody>
            {ranking.map((line) => (
              <tr key={line.player} data-place={line.place}>
                <td>{line.place}</td>
                <th scope="row">
                  {name(line.player)} <Short state={state} line={line} />
                </th>
                {rounds.map((round) => (
                  <td key={round} class="event-result">
                    <Result {...line.recent.find((each) => each.round === round)} />
                  </td>
                ))}
                <td>{resultText(line.total)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {unranked.length > 0 && (
        <div class="event-unranked">
          {ranking.length > 0 && <h3>{t("events-ranking.without")}</h3>}
          {unranked.map(name)}
        </div>
      )}
      <small>
        {t("series-about")} {t("events-ranking.ties")}{" "}
        {heading.best !== null && t("events-ranking.best", { best: heading.best })}
      </small>
    </>
  );
}

/** Says why a good total stands below worse ones. */
export function Short({ state, line }: { state: EventState; line: RankingLine }) {
  return line.short && !state.ranking[0]?.short ? <small>{t("events-short", { count: line.played })}</small> : null;
}

export function Result({ result, dropped }: { result?: number | null; dropped?: boolean }) {
  if (result === undefined || result === null) return <>–</>;
  if (!dropped) return <>{resultText(result)}</>;
  return (
    <>
      ({resultText(result)})<span class="sr-only"> {t("events-ranking.dropped")}</span>
    </>
  );
}
