import type { Route } from "../../platform/router";
import { lazy } from "../../ui/lazy";

const screen = lazy(async () => (await import("./Room")).Room, ["table", "coach", "evening"]);

export const routes: Route[] = [
  { path: "t/:id", screen },
  { path: "t/:id/:key", screen },
];
