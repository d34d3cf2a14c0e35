/** The list of courses, and one course's lessons. */
import "./courses.css";
import { useState } from "preact/hooks";
import { GameFan } from "../../cards/Fan";
import type { Course, CourseLesson } from "../../platform/client/wire";
import { href, type ScreenProps } from "../../platform/router";
import { playerName } from "../../platform/settings";
import { t } from "../../platform/words";
import { openTable } from "../../shared/tables/joining";
import { attempt, Button, Confirm, Icon, Notice, Page, Row, Rows, Waiting } from "../../ui";
import { answersIn, firstOpen, forget, isDone, lessonPath, useCourses } from "./progress";

export function Courses() {
  const { value: courses, error, retry } = useCourses();
  return (
    <Page title={t("lessons-learn")} back="">
      <p>{t("lessons-welcome")}</p>
      {courses ? (
        courses.map((course) => (
          <a key={course.game} class="learn-course panel" href={href(`learn/${course.game}`)}>
            <CourseSummary
              course={course}
              title={t(`game-name-${course.game}`)}
              about={t(`game-about-${course.game}`)}
            />
          </a>
        ))
      ) : (
        <Waiting error={error} retry={retry} />
      )}
    </Page>
  );
}

function CourseSummary({ course, title, about }: { course: Course; title?: string; about: string }) {
  const [done, count] = [course.lessons.filter(isDone).length, course.lessons.length];
  return (
    <>
      <div class="learn-cloth felt">
        <GameFan game={course.game} />
      </div>
      <div class="learn-about">
        {title && <h2>{title}</h2>}
        <p>{about}</p>
        <small>{t("lessons-progress", { done, count })}</small>
        <Pips done={done} count={count} />
      </div>
    </>
  );
}

/** A decoration beside the words that say the same. */
export function Pips({ done, count }: { done: number; count: number }) {
  return (
    <span class="learn-pips" aria-hidden="true">
      {Array.from({ length: count }, (_, place) => (
        <i key={place} class={place < done ? "learn-pip-done" : undefined} />
      ))}
    </span>
  );
}

export function CourseScreen({ params }: ScreenProps) {
  const loading = useCourses();
  const course = loading.value?.find(({ game }) => game === params.game);
  return course ? <Lessons course={course} /> : <Missing {...loading} />;
}

/** Stands in for a course or a lesson that has not been loaded yet, or does not exist. */
export function Missing({ value, error, retry }: ReturnType<typeof useCourses>) {
  return (
    <Page title={t("lessons-learn")} back="learn">
      {value ? <Notice tone="error">{t("error-no-such-lesson")}</Notice> : <Waiting error={error} retry={retry} />}
    </Page>
  );
}

function Lessons({ course }: { course: Course }) {
  const [forgetting, setForgetting] = useState(false);
  const { game, lessons } = course;
  const open = firstOpen(course);
  const begun = lessons.some((lesson) => isDone(lesson) || answersIn(lesson).length > 0);

  function startAfresh() {
    forget(course);
    setForgetting(false);
  }

  const footer = open ? (
    <Button variant="primary" wide icon="play" href={href(lessonPath(course, open))}>
      {t(begun ? "lessons-continue" : "lessons-start")}
    </Button>
  ) : (
    <Button variant="primary" wide icon="cards" onClick={() => practise(game)}>
      {t("lessons-practice")}
    </Button>
  );
  return (
    <Page title={t("lessons-course", { name: t(`game-name-${game}`) })} back="learn" footer={footer}>
      <div class="learn-course panel">
        <CourseSummary course={course} about={t(open ? "lessons-course-about" : "lessons-finished", { game })} />
      </div>
      <ol class="rows">
        {lessons.map((lesson, place) => (
          <LessonRow key={lesson.name} course={course} lesson={lesson} number={place + 1} />
        ))}
      </ol>
      <Rows>
        {open && (
          <Row
            icon="cards"
            label={t("lessons-practice")}
            hint={t("lessons-practice.hint")}
            onClick={() => practise(game)}
          />
        )}
        <Row icon="book" label={t("lessons-rules")} href={href(`rules/${game}`)} />
        {begun && <Row icon="again" label={t("lessons-forget")} onClick={() => setForgetting(true)} />}
      </Rows>
      {forgetting && (
        <Confirm
          title={t("lessons-forget")}
          action={t("lessons-forget.action")}
          onConfirm={startAfresh}
          onClose={() => setForgetting(false)}
        >
          {t("lessons-forget.question")}
        </Confirm>
      )}
    </Page>
  );
}

function LessonRow({ course, lesson, number }: { course: Course; lesson: CourseLesson; number: number }) {
  const done = isDone(lesson);
  const state = done ? "done" : answersIn(lesson).length > 0 && "begun";
  return (
    <li>
      <a class="rows-link" href={href(lessonPath(course, lesson))}>
        <span class={done ? "learn-number learn-number-done" : "learn-number"}>
          {done ? <Icon name="check" /> : number}
        </span>
        <span class="rows-text">
          {lessonTitle(lesson)}
          {state && <small>{t(`lessons-state-${state}`)}</small>}
        </span>
        <Icon name="next" />
      </a>
    </li>
  );
}

export function lessonTitle({ name, game }: CourseLesson): string {
  return t(`lessons-title-${name}`, { game });
}

export function practise(game: string): Promise<boolean> {
  const name = playerName.value.trim() || t("shell-guest");
  const seats = ["human" as const, "beginner" as const, "beginner" as const];
  return attempt(() => openTable({ game, seats, practice: true }, name, { start: true }));
}
