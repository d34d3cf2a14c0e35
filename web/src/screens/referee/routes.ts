import type { Route } from "../../platform/router";
import { lazy } from "../../ui/lazy";

const screen = lazy(async () => (await import("./Referee")).Referee, ["referee", "rules"]);

export const routes: Route[] = [
  { path: "referee", screen },
  { path: "referee/:game", screen },
];
