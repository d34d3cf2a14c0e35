import { useEffect, useRef, useState } from "preact/hooks";
import type { LessonPage, Mistake } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { Icon } from "../../ui";
import { useShown } from "../../ui/shown";
import type { LessonRun } from "./lessonRun";
import { SentenceText } from "./SentenceText";

/** The speech bubble. A mistake's explanation takes the place of the task, so that the table does not jump. */
export function Teacher({ run, page }: { run: LessonRun; page: LessonPage }) {
  const bubble = useRef<HTMLElement>(null);
  const [read, setRead] = useState<Mistake>();
  const idle = run.idle.value;
  const mistakes = run.mistakes.value;
  const mistake = mistakes.at(-1)?.mistake;
  const { game } = page.view;
  const finished = idle && page.step === page.steps - 1;
  const cheer = finished ? t("lessons-done") : run.praised.value && !mistake && t("lessons-right");
  useShown("teacher");

  // The button that was pressed may be gone, and a keyboard must not be sent back to the top.
  useEffect(() => {
    if (idle && document.activeElement === document.body) bubble.current?.focus({ preventScroll: true });
  }, [idle, page, read]);

  return (
    <section
      ref={bubble}
      class="learn-teacher"
      tabIndex={-1}
      aria-label={t("lessons-teacher")}
      aria-live="polite"
      data-speaking={idle ? page.step : undefined}
    >
      {mistake && mistake !== read ? (
        <p key={mistakes.length} class="learn-mistake">
          <SentenceText sentence={mistake.sentence} game={game} />{" "}
          <button type="button" onClick={() => setRead(mistake)}>
            <Icon name="again" />
            {t("lessons-try-again")}
          </button>
        </p>
      ) : (
        <p key={`${page.step} ${idle}`}>
          {cheer && (
            <strong class="learn-cheer">
              <Icon name="check" />
              {`${cheer} `}
            </strong>
          )}
          {page.new_cards && page.step > 0 && page.view.hand.length > 0 && <em>{`${t("lessons-new-cards")} `}</em>}
          {idle ? <SentenceText sentence={page.sentence} game={game} /> : t("lessons-watch")}
          {idle && page.marks.includes("slate") && <WhereTheSlateIs />}
        </p>
      )}
    </section>
  );
}

/** The style sheet shows the one that is true of this screen. */
function WhereTheSlateIs() {
  return (
    <>
      <span class="learn-where-aside">{` ${t("lessons-where-slate-aside")}`}</span>
      <span class="learn-where-button">
        {` ${t("lessons-where-slate-button")}\u00a0`}
        <Icon name="slate" />
        <span class="sr-only">{t("shell-slate")}</span>
      </span>
    </>
  );
}
