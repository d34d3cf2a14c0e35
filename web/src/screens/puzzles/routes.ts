import type { Route } from "../../platform/router";
import { lazy } from "../../ui/lazy";

const texts = ["puzzles", "table", "coach"];

export const routes: Route[] = [
  { path: "puzzles", screen: lazy(async () => (await import("./Puzzles")).Puzzles, ["puzzles", "progress"]) },
  { path: "puzzles/:kind/:day", screen: lazy(async () => (await import("./Daily")).Daily, texts) },
  { path: "mistakes/:exercise", screen: lazy(async () => (await import("./Mistake")).Mistake, texts) },
];
