/** A lesson, played on the card table. */
import "./lesson.css";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Course, CourseLesson, LessonPage } from "../../platform/client/wire";
import { href, type ScreenProps } from "../../platform/router";
import { t } from "../../platform/words";
import { MatchSlate } from "../../shared/MatchSlate";
import { familyOf } from "../../slate/families";
import { CardTable } from "../../table";
import { Button, IconButton, Page, Sheet, useTitle, Waiting } from "../../ui";
import { useShown } from "../../ui/shown";
import { lessonTitle, Missing, Pips, practise } from "./Courses";
import { LessonRun } from "./lessonRun";
import { firstOpen, lessonPath, useCourses } from "./progress";
import { numberText } from "./SentenceText";
import { Teacher } from "./Teacher";

const MISTAKES_BEFORE_HELP = 2;

interface Props {
  course: Course;
  lesson: CourseLesson;
}

export function LessonScreen({ params }: ScreenProps) {
  const loading = useCourses();
  const course = loading.value?.find(({ game }) => game === params.game);
  const lesson = course?.lessons.find(({ name }) => name === params.name);
  return course && lesson ? <Lesson course={course} lesson={lesson} /> : <Missing {...loading} />;
}

function Lesson({ course, lesson }: Props) {
  const run = useMemo(() => new LessonRun(lesson), [lesson]);
  const { error, retry } = useLoaded(() => run.open(), [run]);
  const [showingSlate, setShowingSlate] = useState(false);
  const page = run.page.value;
  const title = lessonTitle(lesson);
  const coursePath = `learn/${course.game}`;
  useTitle(title);
  usePicking(run);
  if (!page) {
    return (
      <Page title={title} back={coursePath}>
        <Waiting error={error} retry={retry} />
      </Page>
    );
  }

  const idle = run.idle.value;
  const mistakes = run.mistakes.value;
  const help = mistakes.length >= MISTAKES_BEFORE_HELP ? mistakes.at(-1)?.mistake.marks : undefined;

  // The teacher explains a wrong move, so the table has nothing to add.
  async function move(action: string) {
    await run.answer(action);
    return run.page.value === page ? () => "" : undefined;
  }

  const names = page.view.scores.map((_, seat) => t(`lessons-seat-${seat}`));
  const shown = run.feed.view.value;
  const slate = shown && familyOf(shown).shownInLessons && (
    <MatchSlate view={shown} names={names} deals={shown.last_result ? [shown.last_result] : []} />
  );
  const pointsAtSlate = idle && page.marks.includes("slate");
  const bar = (
    <div class="learn-bar">
      <IconButton icon="close" label={t("lessons-to-course")} href={href(coursePath)} />
      <div class="learn-title">
        <h1>{title}</h1>
        <span class="sr-only">{t("lessons-step", { number: page.step + 1, count: page.steps })}</span>
        <Pips done={page.step + 1} count={page.steps} />
      </div>
      <IconButton
        icon="undo"
        label={t("lessons-step-back")}
        disabled={page.step === 0}
        onClick={() => run.stepBack()}
      />
      {slate && (
        <IconButton
          icon="slate"
          class={pointsAtSlate ? "learn-slate-button" : ""}
          label={t("shell-slate")}
          onClick={() => setShowingSlate(true)}
        />
      )}
    </div>
  );
  const controls = page.task !== "move" && (
    <div class="learn-controls">{idle && <Answers course={course} lesson={lesson} run={run} page={page} />}</div>
  );
  return (
    <CardTable
      feed={run.feed}
      players={names.map((name) => ({ name }))}
      onAction={page.task === "move" ? move : undefined}
      loadOffers={async () => page.offers}
      askWeis
      marked={idle ? (help ?? page.marks) : []}
      bar={bar}
      notice={<Teacher run={run} page={page} />}
      controls={controls || undefined}
      aside={slate && <SlateAside isPointedAt={pointsAtSlate}>{slate}</SlateAside>}
    >
      {showingSlate && (
        <Sheet title={t("shell-slate")} onClose={() => setShowingSlate(false)}>
          {slate}
        </Sheet>
      )}
    </CardTable>
  );
}

/** The table shows it only where there is room, so the teacher learns from this where to point. */
function SlateAside({ isPointedAt, children }: { isPointedAt: boolean; children: ComponentChildren }) {
  useShown("slate-aside");
  return <div class={isPointedAt ? "learn-slate-aside" : undefined}>{children}</div>;
}

/** While the teacher asks for a card, a tap on one of the hand is the answer and not the start of a move. */
function usePicking(run: LessonRun): void {
  useEffect(() => {
    function pick(event: MouseEvent) {
      const page = run.page.value;
      const card = page?.view.hand.find((held) => (event.target as Element).closest(`[data-card="${held}"]`));
      if (!card || page?.task !== "pick") return;
      event.stopPropagation();
      void run.answer(card);
    }
    addEventListener("click", pick, { capture: true });
    return () => removeEventListener("click", pick, { capture: true });
  }, [run]);
}

function Answers({ course, lesson, run, page }: Props & { run: LessonRun; page: LessonPage }) {
  if (page.step === page.steps - 1) return <Onward course={course} lesson={lesson} />;
  if (page.task === "read") {
    return (
      <Button variant="primary" onClick={() => run.answer("next")}>
        {t("lessons-next")}
      </Button>
    );
  }
  const tried = run.mistakes.value.map(({ answer }) => answer);
  return (
    <>
      {page.choices.map((choice) => (
        <Button
          key={choice}
          class={tried.includes(choice) ? "learn-choice learn-choice-tried" : "learn-choice"}
          onClick={() => run.answer(choice)}
        >
          {numberText(choice)}
        </Button>
      ))}
    </>
  );
}

/** After a lesson comes the next, then any that was left out, then a game against bots. */
function Onward({ course, lesson }: Props) {
  const next = course.lessons[course.lessons.indexOf(lesson) + 1] ?? firstOpen(course);
  return next ? (
    <Button variant="primary" href={href(lessonPath(course, next))}>
      {t("lessons-next-lesson")}
    </Button>
  ) : (
    <Button variant="primary" icon="cards" onClick={() => practise(course.game)}>
      {t("lessons-practice")}
    </Button>
  );
}
