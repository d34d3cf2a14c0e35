import { isolated, t } from "../../platform/words";
import { Fitted } from "../../ui/Fitted";
import type { BoardProps, Line } from "../board/lines";
import { BoardFrame, LineNote, lineClass, lineTitle, Name, noteWords, Role, Struck } from "../board/parts";
import "./tally.css";
import { signed } from "../../platform/words/figures";

const BUNDLE = 5;
const MOST_COLUMNS = { narrow: 4, wide: 6 };

interface TallyProps extends BoardProps {
  /** The strokes that win; without it, the scores are lives. */
  target?: number;
  /** Makes the players' columns buttons. */
  picking?: { seats: readonly number[]; toggle: (seat: number) => void };
}

/** The slate of the 31 games: lives or strokes in each player's column, and under them what each deal brought. */
export function TallyBoard({ game, names, scores, dealer, winners, lines, absent = [], target, picking }: TallyProps) {
  const columns = (most: number) => Math.ceil(names.length / Math.ceil(names.length / most));
  return (
    <BoardFrame foot={target !== undefined && t("slate-target", { target })}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the deals. */}
      <section class="tafel-scroll" tabIndex={0} aria-label={t("slate-title")}>
        <ul
          class="tafel-tallies"
          data-crowded={names.length > MOST_COLUMNS.narrow || undefined}
          style={{ "--narrow": columns(MOST_COLUMNS.narrow), "--wide": columns(MOST_COLUMNS.wide) }}
        >
          {names.map((name, seat) => {
            const score = scores[seat] ?? 0;
            const hasLeft = absent[seat];
            const content = (
              <>
                <Role deals={winners.length === 0 && seat === dealer} wins={winners.includes(seat)} />
                <Name name={name} />
                {hasLeft ? (
                  <Gone words={hasLeft} />
                ) : target === undefined ? (
                  <Lives lives={score} game={game} />
                ) : (
                  <Strokes count={score} />
                )}
              </>
            );
            return (
              <li key={seat} class={score < 0 || hasLeft ? "tafel-out" : ""}>
                {picking && score >= 0 && !hasLeft ? (
                  <button
                    type="button"
                    class="tafel-tally"
                    aria-pressed={picking.seats.includes(seat)}
                    onClick={() => picking.toggle(seat)}
                  >
                    {content}
                  </button>
                ) : (
                  <div class="tafel-tally">{content}</div>
                )}
              </li>
            );
          })}
        </ul>
        <ol class="tafel-history" aria-label={t("slate-history")}>
          {[...lines].reverse().map((line) => (
            <li key={line.key} class={lineClass(line)}>
              <Deal line={line} names={names} />
            </li>
          ))}
        </ol>
      </section>
    </BoardFrame>
  );
}

function Deal({ line, names }: { line: Line; names: readonly string[] }) {
  const changes = (figures: NonNullable<Line["figures"]>) =>
    figures
      .flatMap((figure, seat) => {
        if (!figure) return [];
        const text = typeof figure === "number" && line.number !== undefined ? signed(figure) : figure;
        return [`${isolated(names[seat] ?? "")}\u00a0${text}`];
      })
      .join(", ") || t("slate-no-change");
  const content = (
    <>
      <span class="sr-only">{lineTitle(line)}</span>
      <span class="tafel-label" aria-hidden="true">
        {line.number ?? "›"}
      </span>
      <span class="tafel-changes">
        {line.struck?.map((figures, index) => (
          <Struck key={index}>{changes(figures)}</Struck>
        ))}
        {line.figures && !line.between && <span>{changes(line.figures)}</span>}
        {noteWords(line).length > 0 && <LineNote line={line} />}
      </span>
    </>
  );
  return line.open ? (
    <button type="button" onClick={line.open}>
      {content}
    </button>
  ) : (
    <div>{content}</div>
  );
}

function Lives({ lives, game }: { lives: number; game: string }) {
  if (lives > 0) return <Marks count={lives} words={t("word-lives", { game, count: lives })} />;
  const path =
    lives === 0 ? "M4 24q7-10 13 0t13 0 13 0 13 0M4 38q7-10 13 0t13 0 13 0 13 0" : "M14 12l32 34M45 11L15 47";
  return (
    <>
      <span class={lives === 0 ? "tafel-marks tafel-swims" : "tafel-marks"}>
        <svg viewBox="0 0 60 56" aria-hidden="true">
          <path d={path} />
        </svg>
      </span>
      <Caption words={t(lives === 0 ? "word-swims" : "slate-out")} />
    </>
  );
}

function Gone({ words }: { words: string }) {
  return (
    <>
      <span class="tafel-marks">
        <svg viewBox="0 0 60 56" aria-hidden="true">
          <path d="M10 29h38M35 16l14 13-14 13" />
        </svg>
      </span>
      <Caption words={words} />
    </>
  );
}

function Strokes({ count }: { count: number }) {
  return <Marks count={count} words={t("word-strokes", { count })} />;
}

/** Chalk strokes, the fifth across the other four. */
function Marks({ count, words }: { count: number; words: string }) {
  const bundles = Array.from({ length: Math.ceil(count / BUNDLE) }, (_, index) =>
    Math.min(BUNDLE, count - index * BUNDLE),
  );
  const strokes = ["M12 7l-1 43", "M24 6l1 43", "M37 8l-1 42", "M48 6l1 43", "M3 42L57 13"];
  return (
    <>
      <span class={bundles.length > 1 ? "tafel-marks tafel-marks-many" : "tafel-marks"}>
        {bundles.map((size, index) => (
          <svg
            key={index}
            viewBox={`${bundles.length > 1 ? 0 : Math.min(0, (size - 4) * 6)} 0 60 56`}
            aria-hidden="true"
          >
            <path d={strokes.slice(0, size).join("")} />
          </svg>
        ))}
      </span>
      <Caption words={words} />
    </>
  );
}

function Caption({ words }: { words: string }) {
  return (
    <span class="tafel-words">
      <Fitted>{words}</Fitted>
    </span>
  );
}
