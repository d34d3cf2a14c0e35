import type { Route } from "../../platform/router";
import { lazy } from "../../ui/lazy";

const texts = ["table", "coach"];

export const routes: Route[] = [
  { path: "review", screen: lazy(async () => (await import("./OpenMatch")).FromFile, texts) },
  { path: "review/:table", screen: lazy(async () => (await import("./OpenMatch")).FromTable, texts) },
];
