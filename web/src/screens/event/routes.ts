import type { Route } from "../../platform/router";
import { lazy } from "../../ui/lazy";

const TEXTS = ["events", "slate"];

export const routes: Route[] = [
  { path: "events", screen: lazy(async () => (await import("./setup/NewEvent")).NewEvent, TEXTS) },
  { path: "event/:id", screen: lazy(async () => (await import("./EventScreen")).EventScreen, TEXTS) },
  { path: "event/:id/projector", screen: lazy(async () => (await import("./Projector")).Projector, TEXTS) },
  { path: "event/:id/print", screen: lazy(async () => (await import("./printing/Printing")).Printing, TEXTS) },
  { path: "organise/:key/:id", screen: lazy(async () => (await import("./organising/PrivateLink")).TakeOver, TEXTS) },
  {
    path: "event-table/:round/:number/:key/:id",
    screen: lazy(async () => (await import("./TableDoor")).TableDoor, TEXTS),
  },
];
