import type { Route } from "../../platform/router";
import { lazy } from "../../ui/lazy";

const screen = lazy(async () => (await import("./RulesPage")).RulesPage, ["rules"]);

export const routes: Route[] = [
  { path: "rules", screen },
  { path: "rules/:game", screen },
];
