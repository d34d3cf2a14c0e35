/** A lesson, played on the card table. */
import "./lesson.css";
import { useEffect, useMemo, useState } from "preact/hooks";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Course, CourseLesson, LessonPage } from "../../platform/client/wire";
import { href, type ScreenProps } from "../../platform/router";
import { t } from "../../platform/words";
import { MatchSlate } from "../../shared/MatchSlate";
import { CardTable } from "../../table";
import { Button, IconButton, Page, Sheet, useTitle, Waiting } from "../../ui";
import { lessonTitle, Missing, Pips, practise } from "./Courses";
import { Sitting } from "./lessonRun";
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
  const sitting = useMemo(() => new Sitting(lesson), [lesson]);
  const { error, retry } = useLoaded(() => sitting.open(), [sitting]);
  const [showingSlate, setShowingSlate] = useState(false);
  const page = sitting.page.value;
  const title = lessonTitle(lesson);
  const coursePath = `learn/${course.game}`;
  useTitle(title);
  usePicking(sitting);
  if (!page) {
    return (
      <Page title={title} back={coursePath}>
        <Waiting error={error} retry={retry} />
      </Page>
    );
  }

  const idle = sitting.idle.value;
  const mistakes = sitting.mistakes.value;
  const help = mistakes.length >= MISTAKES_BEFORE_HELP ? mistakes.at(-1)?.mistake.marks : undefined;

  // The teacher explains a wrong move, so the table has nothing to add.
  async function move(action: string) {
    await sitting.answer(action);
    return sitting.page.value === page ? () => "" : undefined;
  }

  const names = page.view.scores.map((_, seat) => t(`lessons-seat-${seat}`));
  const shown = sitting.feed.view.value;
  const slate = shown?.family === "zuger" && (
    <MatchSlate view={shown} names={names} deals={shown.last_result ? [shown.last_result] : []} />
  );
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
        onClick={() => sitting.stepBack()}
      />
      {slate && <IconButton icon="slate" label={t("shell-slate")} onClick={() => setShowingSlate(true)} />}
    </div>
  );
  const controls = page.task !== "move" && (
    <div class="learn-controls">
      {idle && <Answers course={course} lesson={lesson} sitting={sitting} page={page} />}
    </div>
  );
  return (
    <CardTable
      feed={sitting.feed}
      players={names.map((name) => ({ name }))}
      onAction={page.task === "move" ? move : undefined}
      loadOffers={async () => page.offers}
      askWeis
      marked={idle ? (help ?? page.marks) : []}
      bar={bar}
      notice={<Teacher sitting={sitting} page={page} />}
      controls={controls || undefined}
      aside={slate}
    >
      {showingSlate && (
        <Sheet title={t("shell-slate")} onClose={() => setShowingSlate(false)}>
          {slate}
        </Sheet>
      )}
    </CardTable>
  );
}

/** While the teacher asks for a card, a tap on one of the hand is the answer and not the start of a move. */
function usePicking(sitting: Sitting): void {
  useEffect(() => {
    function pick(event: MouseEvent) {
      const page = sitting.page.value;
      const card = page?.view.hand.find((held) => (event.target as Element).closest(`[data-card="${held}"]`));
      if (!card || page?.task !== "pick") return;
      event.stopPropagation();
      void sitting.answer(card);
    }
    addEventListener("click", pick, { capture: true });
    return () => removeEventListener("click", pick, { capture: true });
  }, [sitting]);
}

function Answers({ course, lesson, sitting, page }: Props & { sitting: Sitting; page: LessonPage }) {
  if (page.step === page.steps - 1) return <Onward course={course} lesson={lesson} />;
  if (page.task === "read") {
    return (
      <Button variant="primary" onClick={() => sitting.answer("next")}>
        {t("lessons-next")}
      </Button>
    );
  }
  const tried = sitting.mistakes.value.map(({ answer }) => answer);
  return (
    <>
      {page.choices.map((choice) => (
        <Button
          key={choice}
          class={tried.includes(choice) ? "learn-choice learn-choice-tried" : "learn-choice"}
          onClick={() => sitting.answer(choice)}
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
