import "../../shared/hints/coach.css";
import type { KeptMatch } from "../../platform/client/wire";
import { shortDayText, t } from "../../platform/words";
import { presentCoach, toBeWeighed } from "../../shared/progress/weighing";
import { PER_MOVES, trend, type Week, weeks } from "./statistics";

const [WIDTH, HEIGHT] = [340, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [36, 6, 12, 26];
const INSET = 26;

const tenths = (figure: number) => Math.round(10 * figure) / 10;

/** What one game's moves have cost, week by week. */
export function CostChart({ game, matches }: { game: string; matches: KeptMatch[] }) {
  const all = weeks(matches, presentCoach(matches, game));
  const waiting = toBeWeighed(matches).filter(({ apart }) => !apart).length;
  return (
    <section class="panel stack" aria-labelledby="matches-costs">
      <h3 id="matches-costs">{t("progress-costs")}</h3>
      <p class="muted">{t("progress-costs.about")}</p>
      {all.length > 0 && (
        <>
          <figure class="coach-chart matches-chart">
            <Plot all={all} />
            <figcaption>{t("progress-costs.unit", { game, moves: PER_MOVES })}</figcaption>
          </figure>
          <p>{t(`progress-trend.${trend(all)}`)}</p>
          <Figures all={all} />
        </>
      )}
      {waiting > 0 && <p role="status">{t("progress-costs.waiting", { count: waiting })}</p>}
      {waiting + all.length === 0 && <p>{t("progress-wins.none")}</p>}
    </section>
  );
}

function Plot({ all }: { all: Week[] }) {
  const [first = 0, last = 0] = [all[0]?.monday, all.at(-1)?.monday];
  const highest = Math.max(...all.map(({ cost, margin }) => cost + margin), 0.3);
  const gap = [0.1, 0.2, 0.5, 1, 2, 5, 10, 20, 50, 100, 200].find((each) => highest / each <= 4) ?? 500;
  const ticks = Array.from({ length: Math.ceil(highest / gap) + 1 }, (_, at) => tenths(at * gap));
  const along = (monday: number) => (last > first ? (monday - first) / (last - first) : 0.5);
  const x = (monday: number) => LEFT + INSET + (WIDTH - LEFT - RIGHT - 2 * INSET) * along(monday);
  const y = (cost: number) => HEIGHT - BOTTOM - ((HEIGHT - TOP - BOTTOM) * Math.max(cost, 0)) / (ticks.at(-1) ?? 1);
  const middle = all.find(({ monday }) => Math.abs(along(monday) - 0.5) < 0.17)?.monday ?? first;
  return (
    <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("progress-costs")}>
      {ticks.map((cost) => (
        <g key={cost}>
          <path class="coach-grid" d={`M${LEFT} ${y(cost)}H${WIDTH - RIGHT}`} />
          <text x={LEFT - 6} y={y(cost) + 4} text-anchor="end">
            {t("progress-figure", { figure: cost })}
          </text>
        </g>
      ))}
      {[...new Set([first, middle, last])].map((monday) => (
        <text key={monday} x={x(monday)} y={HEIGHT - 5} text-anchor="middle">
          {shortDayText(monday)}
        </text>
      ))}
      {all.map(({ monday, cost, margin }) => (
        <path key={monday} class="matches-margin" d={`M${x(monday)} ${y(cost - margin)}V${y(cost + margin)}`} />
      ))}
      <polyline points={all.map(({ monday, cost }) => `${x(monday)},${y(cost)}`).join(" ")} />
      {all.map(({ monday, cost }) => (
        <circle key={monday} cx={x(monday)} cy={y(cost)} r={4.5} />
      ))}
    </svg>
  );
}

function Figures({ all }: { all: Week[] }) {
  return (
    <details>
      <summary>{t("progress-weeks")}</summary>
      <table class="matches-weeks">
        <thead>
          <tr>
            <th scope="col">{t("progress-weeks.from")}</th>
            <th scope="col">{t("progress-weeks.moves")}</th>
            <th scope="col">{t("progress-weeks.cost", { moves: PER_MOVES })}</th>
          </tr>
        </thead>
        <tbody>
          {[...all].reverse().map(({ monday, moves, cost, margin }) => (
            <tr key={monday}>
              <th scope="row">{shortDayText(monday)}</th>
              <td>{moves}</td>
              <td>{t("progress-figure.about", { figure: tenths(cost), margin: tenths(margin) })}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
