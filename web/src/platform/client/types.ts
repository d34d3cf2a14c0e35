import type { Event, Scored, Showdown, ThirtyOneView, ZugerResult, ZugerView } from "./wire";

export type View = ThirtyOneView | ZugerView;
export type Result = Showdown | ZugerResult;
export type TableEvent = Event | Scored;
