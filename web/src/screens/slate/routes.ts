import type { Route } from "../../platform/router";
import { lazy } from "../../ui/lazy";

const TEXTS = ["slate"];

export const routes: Route[] = [
  { path: "slate", screen: lazy(async () => (await import("./setup/NewSlate")).NewSlate, TEXTS) },
  { path: "slate/:id", screen: lazy(async () => (await import("./SlateScreen")).SlateScreen, TEXTS) },
  { path: "chalk/:key/:id", screen: lazy(async () => (await import("./Chalk")).TakeChalk, TEXTS) },
  { path: "bring-slate/:code", screen: lazy(async () => (await import("./ToServer")).BringSlate, TEXTS) },
];
