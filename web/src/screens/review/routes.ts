import type { Route } from "../../platform/router";
import { lazy } from "../../ui/lazy";

const texts = ["table", "coach", "progress"];

export const routes: Route[] = [
  { path: "review", screen: lazy(async () => (await import("./OpenMatch")).FromFile, texts) },
  { path: "review/:table", screen: lazy(async () => (await import("./OpenMatch")).FromTable, texts) },
  { path: "matches/:kept", screen: lazy(async () => (await import("./OpenMatch")).FromKept, texts) },
];
