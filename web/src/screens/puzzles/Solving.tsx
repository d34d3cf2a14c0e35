/** A puzzle, answered on the card table. */
import "../../shared/hints/coach.css";
import "./puzzles.css";
import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useLoaded } from "../../platform/client/useLoaded";
import type { PuzzlePage } from "../../platform/client/wire";
import { href } from "../../platform/router";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { actionsOf, HintLine } from "../../shared/hints/Hints";
import { CardTable } from "../../table";
import { Button, Icon, IconButton, Page, Sheet, useTitle, Waiting } from "../../ui";
import { useShown } from "../../ui/shown";
import { ask, type Source, useAnswering } from "./useAnswering";

type Task = "daily" | "mistake";

interface Props {
  source: Source;
  title: string;
  task: Task;
  onFirstAnswer: (isRight: boolean) => Promise<void>;
  /** Icon buttons for the bar. */
  actions?: ComponentChildren;
  /** The way on, once the solution is shown. */
  onward: ComponentChildren;
}

export function Solving(props: Props) {
  const loading = useLoaded(() => ask(props.source), []);
  if (loading.value) return <OnTheTable {...props} opening={loading.value} />;
  return (
    <Page title={props.title} back="puzzles" actions={props.actions}>
      <Waiting {...loading} />
    </Page>
  );
}

function OnTheTable({ opening, source, title, task, onFirstAnswer, actions, onward }: Props & { opening: PuzzlePage }) {
  const { game, scores, seat } = opening.view;
  const names = scores.map((_, each) =>
    each === seat ? t("puzzles-you") : t("shell-bot-name", { number: each < (seat ?? 0) ? each + 1 : each }),
  );
  const { feed, page, move, reveal, wasFirstRight } = useAnswering({ source, opening, names, onFirstAnswer });
  const [showsAll, setShowsAll] = useKept("all-open", false);
  const [explaining, setExplaining] = useState(false);
  const { solution } = page;
  useTitle(title);
  useShown(solution ? "solution" : "puzzle");

  const bar = (
    <div class="coach-bar puzzles-bar">
      <IconButton icon="back" label={t("shell-back")} href={href("puzzles")} />
      <h1>
        {title} <small>{t(`game-name-${game}`)}</small>
      </h1>
      {actions}
      {solution ? (
        <IconButton
          key="all"
          icon="eye"
          label={t("coach-all-open")}
          aria-pressed={showsAll}
          onClick={() => setShowsAll(!showsAll)}
        />
      ) : (
        <IconButton key="reveal" icon="hint" label={t("puzzles-reveal")} onClick={reveal} />
      )}
    </div>
  );
  const explanation = <Explanation page={page} task={task} wasFirstRight={wasFirstRight} />;
  const controls = solution && (
    <div class="coach-controls puzzles-controls">
      <Button variant="felt" onClick={() => setExplaining(true)}>
        {t("puzzles-why")}
      </Button>
      {onward}
    </div>
  );
  return (
    <CardTable
      feed={feed}
      players={names.map((name) => ({ name }))}
      onAction={solution ? undefined : move}
      askWeis
      openHands={solution && showsAll ? solution.hands : undefined}
      marked={solution ? actionsOf(solution.best) : undefined}
      bar={bar}
      notice={<Panel page={page}>{explanation}</Panel>}
      controls={controls || undefined}
    >
      {explaining && (
        <Sheet title={t("puzzles-why")} onClose={() => setExplaining(false)}>
          {explanation}
          <p class="muted">{t(`puzzles-fair.${task}`)}</p>
          <p class="muted">{t("coach-figures-assume")}</p>
        </Sheet>
      )}
    </CardTable>
  );
}

function Panel({ page, children }: { page: PuzzlePage; children: ComponentChildren }) {
  const text = useRef<HTMLDivElement>(null);
  // The button that was pressed may be gone, and a keyboard must not be sent back to the top.
  useEffect(() => {
    text.current?.scrollTo(0, 0);
    if (page.solution) text.current?.focus({ preventScroll: true });
  }, [page]);
  return (
    <div class="coach-panel puzzles-panel" data-right={page.verdict?.right} data-solved={Boolean(page.solution)}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard has to reach it */}
      <div ref={text} class="coach-text" role="status" tabIndex={0}>
        {children}
      </div>
    </div>
  );
}

function Explanation({ page, task, wasFirstRight }: { page: PuzzlePage; task: Task; wasFirstRight: boolean }) {
  const { verdict, solution } = page;
  if (!solution) {
    if (!verdict) return <p class="coach-line">{t(`puzzles-task.${task}`)}</p>;
    return (
      <>
        <p class="coach-line puzzles-verdict">{t("puzzles-wrong")}</p>
        <HintLine hint={verdict.played} />
      </>
    );
  }
  const isAnother = verdict && verdict.played.move !== solution.best.move;
  return (
    <>
      <p class="coach-line puzzles-verdict">
        {verdict && <Icon name="check" />}
        {t(verdict ? "puzzles-right" : "puzzles-solution")}{" "}
        {task === "mistake" && t(wasFirstRight ? "puzzles-mistake.done" : "puzzles-mistake.again")}
      </p>
      {isAnother && <HintLine label={t("puzzles-yours")} hint={verdict.played} />}
      <HintLine label={isAnother ? t("puzzles-best") : undefined} hint={solution.best} reason first />
      <HintLine label={t(`puzzles-missed.${task}`)} hint={solution.missed} />
    </>
  );
}
