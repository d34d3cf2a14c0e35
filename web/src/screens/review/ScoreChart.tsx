import type { Outline } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { figureText } from "../../platform/words/figures";
import { isOut } from "./match";

const [WIDTH, HEIGHT] = [340, 190];
const [LEFT, RIGHT, TOP, BOTTOM] = [34, 10, 12, 24];
const DASHES = ["7 4", "2 4", "10 3 2 3", "4 2"];
const HUES = [42, 205, 340, 130, 275];

interface ScoreChartProps {
  outline: Outline;
  names: string[];
  seat: number;
  /** The deals to put a ring round. */
  marked: number[];
}

/** Every seat's score after each deal, in chalk. Lines differ in their dashes too, for those who cannot tell hues apart. */
export function ScoreChart({ outline, names, seat, marked }: ScoreChartProps) {
  // A seat that is out is drawn one step below the last life.
  const floor = (outline.fewest_lives ?? Number.NEGATIVE_INFINITY) - 1;
  const standings = [outline.scores, ...outline.results.map((result) => result.scores)];
  const rows = standings.map((scores) => scores.map((score) => Math.max(score, floor)));
  const scoreText = (score: number) => (isOut(outline, score) ? t("table-note-out") : figureText(score));
  const [lowest, highest] = [Math.min(0, ...rows.flat()), Math.max(1, ...rows.flat())];
  const x = (deal: number) => LEFT + ((WIDTH - LEFT - RIGHT) * deal) / Math.max(rows.length - 1, 1);
  const y = (score: number) => TOP + ((HEIGHT - TOP - BOTTOM) * (highest - score)) / (highest - lowest);
  const others = names.map((_, each) => each).filter((each) => each !== seat);

  function pen(each: number) {
    const place = others.indexOf(each);
    if (place < 0) return { stroke: "currentColor", "stroke-width": 3.5 };
    const stroke = `hsl(${HUES[place % HUES.length]} 75% 72%)`;
    return { stroke, "stroke-width": 2, "stroke-dasharray": DASHES[place % DASHES.length] };
  }

  return (
    <figure class="coach-chart">
      <svg viewBox={`0 0 ${WIDTH} ${HEIGHT}`} role="img" aria-label={t("coach-chart")}>
        {ticks(lowest, highest).map((score) => (
          <g key={score}>
            <path class="coach-grid" d={`M${LEFT} ${y(score)}H${WIDTH - RIGHT}`} />
            <text x={LEFT - 6} y={y(score) + 4} text-anchor="end">
              {scoreText(score)}
            </text>
          </g>
        ))}
        {ticks(1, rows.length - 1).map((deal) => (
          <text key={deal} x={x(deal)} y={HEIGHT - 5} text-anchor="middle">
            {deal}
          </text>
        ))}
        {[...others, seat].map((each) => (
          <polyline
            key={each}
            {...pen(each)}
            points={rows.map((row, at) => `${x(at)},${y(row[each] ?? 0)}`).join(" ")}
          />
        ))}
        {rows.map((row, at) => marked.includes(at) && <circle key={x(at)} cx={x(at)} cy={y(row[seat] ?? 0)} r={4.5} />)}
      </svg>
      <figcaption>
        {names.map((name, each) => (
          <span key={each}>
            <svg viewBox="0 0 28 8" aria-hidden="true">
              <path d="M0 4H28" {...pen(each)} />
            </svg>
            {name}: {scoreText(rows.at(-1)?.[each] ?? 0)}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}

/** About five round numbers between the two. */
function ticks(lowest: number, highest: number): number[] {
  const gap = [1, 2, 5, 10, 20, 50, 100, 200, 500].find((each) => (highest - lowest) / each <= 6) ?? 1000;
  const first = Math.ceil(lowest / gap);
  return Array.from({ length: Math.max(Math.floor(highest / gap) - first + 1, 0) }, (_, at) => (first + at) * gap);
}
