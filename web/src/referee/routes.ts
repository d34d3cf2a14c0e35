import { lazy } from "../app/lazy";
import type { Route } from "../app/router";

const screen = lazy(async () => (await import("./Referee")).Referee, ["referee", "rules"]);

export const routes: Route[] = [
  { path: "referee", screen },
  { path: "referee/:game", screen },
];
