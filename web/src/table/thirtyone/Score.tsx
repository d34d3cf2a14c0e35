import type { ThirtyOneOptions, ThirtyOneView } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { useTable } from "../context";
import { range } from "../layout/geometry";
import type { Narrator } from "../narration/narrator";

const MOST_DRAWN_LIVES = 5;
const MOST_DRAWN_STROKES = 10;

export function scoreText({ options, scores }: ThirtyOneView, seat: number, words: Narrator): string {
  const count = scores[seat] ?? 0;
  if (options.scoring === "strokes") return t("word-strokes", { count });
  return count < 0 ? t("table-note-out") : words.say(count === 0 ? "word-swims" : "word-lives", { count });
}

/** Lives as matches or Bätzeli, or strokes in fives. */
export function Score({ score, options }: { score: number; options: ThirtyOneOptions }) {
  const { view, words } = useTable();
  if (options.scoring === "strokes") {
    return (
      <span class="table-score" role="img" aria-label={t("word-strokes", { count: score })}>
        <b>{score}</b>
        {score > 0 && score <= MOST_DRAWN_STROKES && <Strokes count={score} />}
      </span>
    );
  }
  if (score < 0) return <span class="table-score">{t("table-note-out")}</span>;
  if (score === 0) return <span class="table-score table-swims">{t("word-swims")}</span>;
  return (
    <span class="table-score" data-lives role="img" aria-label={words.say("word-lives", { count: score })}>
      {score > MOST_DRAWN_LIVES && <b>{score}</b>}
      {range(score > MOST_DRAWN_LIVES ? 1 : score).map((life) => (
        <i key={life} class={view.game === "31er-jass" ? "table-coin" : "table-match"} />
      ))}
    </span>
  );
}

function Strokes({ count }: { count: number }) {
  const left = (stroke: number) => 3 + stroke * 4.5;
  const path = range(count).map((stroke) =>
    stroke % 5 === 4 ? `M${left(stroke - 4) - 2} 11l18 -8` : `M${left(stroke)} 1v12`,
  );
  return (
    <svg class="table-strokes" viewBox={`0 0 ${left(count)} 14`} aria-hidden="true">
      <path d={path.join("")} />
    </svg>
  );
}
