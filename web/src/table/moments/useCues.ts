import { useMemo } from "preact/hooks";
import { useTable } from "../context";
import { familyOf } from "../families";
import type { Cue } from "./cues";

/** Of the frame on show, the greatest first. They stay the same list until the next frame. */
export function useCues(): Cue[] {
  const { view, events, result, holdMs } = useTable();
  return useMemo(() => {
    const family = familyOf(view);
    const ofEvents = events.flatMap((event): Cue[] => {
      const kind = event.secret ? undefined : family.cueOf(event);
      return kind && event.seat !== null ? [{ kind, seat: event.seat, number: event.number ?? 0 }] : [];
    });
    // A result is shown twice: on the table, and then on its sheet.
    return result && holdMs !== undefined ? [...family.cuesIn(result), ...ofEvents] : ofEvents;
  }, [events]);
}
