import { useLayoutEffect, useRef } from "preact/hooks";
import { SuitSign } from "../../cards/Card";
import { suitName } from "../../cards/names";
import type { ZugerOptions } from "../../platform/client/wire";
import { packFor } from "../../platform/settings";
import { t } from "../../platform/words";
import { Fitted } from "../../ui/Fitted";
import { type BoardProps, type Line, struckIn } from "../board/lines";
import { BoardFrame, LineNote, lineClass, lineTitle, Name, noteWords, Role, Struck } from "../board/parts";
import "./points.css";
import { figureText, signed } from "../../platform/words/figures";

interface PointsProps extends BoardProps {
  target: number;
  /** The option: `par` adds all totals up, and at `first` one total must get there. */
  ending: ZugerOptions["ending"];
  leftToMake?: number;
}

/** Zuger's slate: a column for each player, with the names and totals always in sight. */
export function PointsBoard({
  game,
  names,
  scores,
  dealer,
  winners,
  lines,
  absent = [],
  target,
  ending,
  leftToMake,
}: PointsProps) {
  const scroller = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    // The latest row stays in sight, also when a sheet opens round the slate or a notice takes some of its room.
    const rows = scroller.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      stretchLastRow(rows);
      rows.scrollTo(0, rows.scrollHeight);
    });
    for (const part of [rows, ...rows.querySelectorAll("thead, tfoot")]) observer.observe(part);
    return () => observer.disconnect();
  }, [lines.length]);
  useLayoutEffect(() => stretchLastRow(scroller.current as HTMLElement));

  const running = winners.length === 0;
  const plays = (seat: number) => !absent[seat];
  const digits = Math.max(3, ...scores.map((score) => String(score).length));
  const totals = scores.filter((_, seat) => plays(seat));
  const together = target * totals.length;
  const isPar = ending !== "first";
  // Plus and minus are a result only once they balance. Until then they would put everybody deep in debt.
  const isBalanced = isPar && !running && totals.reduce((sum, total) => sum + total, 0) >= together;
  const foot = (
    <>
      <span>
        {t(isBalanced ? "slate-target.balanced" : isPar ? "slate-target.par" : "slate-target", { target, together })}
      </span>
      {running && leftToMake !== undefined && (
        <strong>{t(isPar ? "slate-left" : "slate-left.first", { left: leftToMake })}</strong>
      )}
    </>
  );
  return (
    <BoardFrame foot={foot}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll the rows. */}
      <section ref={scroller} class="tafel-scroll" tabIndex={0} aria-label={t("slate-title")}>
        <table class="tafel-table" style={{ "--seats": names.length, "--digits": digits }}>
          <thead>
            <tr>
              <th scope="col" class="tafel-margin">
                <span class="sr-only">{t("slate-heading-deal")}</span>
              </th>
              {names.map((name, seat) => (
                <th key={seat} scope="col">
                  <Role deals={running && seat === dealer} wins={winners.includes(seat)} />
                  <Name name={name} />
                </th>
              ))}
            </tr>
          </thead>
          {lines.map((line) => (
            <Deal key={line.key} line={line} seats={names.length} game={game} />
          ))}
          <tbody class="tafel-rest">
            <tr>
              <td />
              {names.map((_, seat) => (
                <td key={seat}>
                  {running && plays(seat) && <span class="tafel-blank" role="img" aria-label={t("slate-blank")} />}
                </td>
              ))}
            </tr>
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">
                <span class="sr-only">{t("slate-heading-total")}</span>
              </th>
              {scores.map((score, seat) => (
                <td key={seat}>
                  <span class={winners.includes(seat) ? "tafel-total tafel-won" : "tafel-total"}>
                    {figureText(score)}
                  </span>
                  {(isBalanced || !plays(seat)) && (
                    <span class="tafel-balance">
                      {plays(seat) && <span class="sr-only">{t("slate-balance")} </span>}
                      {plays(seat) ? signed(score - target) : <Fitted>{absent[seat] ?? ""}</Fitted>}
                    </span>
                  )}
                </td>
              ))}
            </tr>
          </tfoot>
        </table>
      </section>
    </BoardFrame>
  );
}

function Deal({ line, seats, game }: { line: Line; seats: number; game: string }) {
  const { number, trump, factor = 1, open } = line;
  const pack = packFor(game);
  const label = (
    <>
      <span class="sr-only">{[lineTitle(line), trump && suitName(trump, pack)].filter(Boolean).join(", ")}</span>
      <span aria-hidden="true">{number ?? "›"}</span>
      {trump && (
        <span class="tafel-trump">
          <SuitSign suit={trump} pack={pack} />
          {factor > 1 && `×${factor}`}
        </span>
      )}
    </>
  );
  const columns = Array.from({ length: seats }, (_, seat) => (
    <td key={seat}>
      {struckIn(line, seat).map((figure, index) => (
        <Struck key={index}>{figure === null ? "–" : figureText(figure)}</Struck>
      ))}
      {line.figures && line.figures.length > 0 && line.seats?.includes(seat) !== false && (
        <Figure figure={line.figures[seat] ?? null} />
      )}
    </td>
  ));
  const hasFigures = Boolean(line.figures?.length || line.struck?.length);
  const aside = (
    <td class="tafel-aside" colSpan={seats}>
      <LineNote line={line} />
    </td>
  );
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents: the line's button does the same, and its click bubbles to here.
    <tbody class={lineClass(line)} onClick={open}>
      <tr>
        <th scope="row">
          {open ? (
            <button type="button" class="tafel-label">
              {label}
            </button>
          ) : (
            <span class="tafel-label">{label}</span>
          )}
        </th>
        {hasFigures ? columns : aside}
      </tr>
      {hasFigures && noteWords(line).length > 0 && (
        <tr>
          <td />
          {aside}
        </tr>
      )}
    </tbody>
  );
}

function Figure({ figure }: { figure: number | string | null }) {
  if (typeof figure === "string") return <span class="tafel-typed">{figure}</span>;
  if (figure !== null) return <span class={figure < 0 ? "tafel-fall" : ""}>{figureText(figure)}</span>;
  return (
    <span class="tafel-home" role="img" aria-label={t("working-home")}>
      –
    </span>
  );
}

/** Pads the table so that the totals are at the bottom. Browsers distribute a table's spare height differently. */
function stretchLastRow(scroller: HTMLElement): void {
  const row = scroller.querySelector(".tafel-rest tr") as HTMLElement;
  row.style.height = "";
  const spare = scroller.clientHeight - (scroller.firstElementChild as HTMLElement).offsetHeight;
  // Both heights are rounded, and a pixel too many would bring a scroll bar.
  if (spare > 1) row.style.height = `${row.offsetHeight + spare - 1}px`;
}
