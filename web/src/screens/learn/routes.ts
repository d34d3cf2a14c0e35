import type { Route } from "../../platform/router";
import { lazy } from "../../ui/lazy";

export const routes: Route[] = [
  { path: "learn", screen: lazy(async () => (await import("./Courses")).Courses, ["lessons"]) },
  { path: "learn/:game", screen: lazy(async () => (await import("./Courses")).CourseScreen, ["lessons"]) },
  {
    path: "learn/:game/:name",
    screen: lazy(async () => (await import("./Lesson")).LessonScreen, ["lessons", "table", "slate"]),
  },
];
