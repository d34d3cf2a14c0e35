import type { Route } from "../../platform/router";
import { lazy } from "../../ui/lazy";

export const routes: Route[] = [
  { path: "matches", screen: lazy(async () => (await import("./MyMatches")).MyMatches, ["progress"]) },
];
