import { lazy } from "../app/lazy";
import type { Route } from "../app/router";

const screen = lazy(async () => (await import("./Room")).Room, ["table", "coach"]);

export const routes: Route[] = [
  { path: "t/:id", screen },
  { path: "t/:id/:key", screen },
];
