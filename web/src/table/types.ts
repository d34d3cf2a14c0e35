import type { Event, Scored, Showdown, ThirtyOneView, ZugerResult, ZugerView } from "../api/wire";

export type View = ThirtyOneView | ZugerView;
export type Result = Showdown | ZugerResult;
export type TableEvent = Event | Scored;
