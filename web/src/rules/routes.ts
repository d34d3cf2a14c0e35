import { lazy } from "../app/lazy";
import type { Route } from "../app/router";

const screen = lazy(async () => (await import("./RulesPage")).RulesPage, ["rules"]);

export const routes: Route[] = [
  { path: "rules", screen },
  { path: "rules/:game", screen },
];
