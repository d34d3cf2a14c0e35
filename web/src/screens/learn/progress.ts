/** The courses, and how far this device has come in them. */

import { api } from "../../platform/client/http";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Course, CourseLesson } from "../../platform/client/wire";
import { stored } from "../../platform/storage/stored";

const done = stored<string[]>("lessons-done", []);
const begun = stored<Record<string, string[]>>("lessons-begun", {});
let courses: Course[] | undefined;

export function useCourses() {
  return useLoaded(async () => {
    courses ??= await api<Course[]>("GET", "lessons");
    return courses;
  }, []);
}

/** Two courses that share a lesson share its progress. */
function keyOf({ game, name }: CourseLesson): string {
  return `${game}/${name}`;
}

export function isDone(lesson: CourseLesson): boolean {
  return done.value.includes(keyOf(lesson));
}

/** The right answers so far in a lesson that was left unfinished. */
export function answersIn(lesson: CourseLesson): string[] {
  const answers = begun.value[keyOf(lesson)];
  return Array.isArray(answers) ? answers : [];
}

export function keepAnswers(lesson: CourseLesson, answers: string[]): void {
  const finished = answers.length === lesson.steps - 1;
  begun.value = { ...begun.value, [keyOf(lesson)]: finished ? [] : answers };
  if (finished && !isDone(lesson)) done.value = [...done.value, keyOf(lesson)];
}

export function forget({ lessons }: Course): void {
  for (const lesson of lessons) keepAnswers(lesson, []);
  done.value = done.value.filter((key) => !lessons.map(keyOf).includes(key));
}

export function firstOpen({ lessons }: Course): CourseLesson | undefined {
  return lessons.find((lesson) => !isDone(lesson));
}

export function lessonPath(course: Course, lesson: CourseLesson): string {
  return `learn/${course.game}/${lesson.name}`;
}
