/** A puzzle is known by its kind, which is a family of games, and its day. More on request are those of earlier days. */
import type { KeptPuzzle } from "../../platform/client/wire";
import { read, write } from "../../shared/progress/database";

/** By the player's own calendar, as in 2027-01-31. */
export function dayBefore(days: number): string {
  const now = new Date();
  return new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - days)).toISOString().slice(0, 10);
}

export function answeredPuzzles(): Promise<KeptPuzzle[]> {
  return read((database) => database.getAll("puzzles"));
}

/** The latest day up to `from` days ago that has not been answered, other than the `shown` one. */
export function openDay(answered: KeptPuzzle[], kind: string, from: number, shown?: string): string {
  const done = new Set(answered.map(({ id }) => id));
  for (let days = from; ; days += 1) {
    const day = dayBefore(days);
    if (day !== shown && !done.has(`${kind}/${day}`)) return day;
  }
}

/** Only the first answer ever counts. */
export function noteFirstAnswer(kind: string, day: string, solved: boolean): Promise<void> {
  return write(async (transaction) => {
    const [store, id] = [transaction.objectStore("puzzles"), `${kind}/${day}`];
    if (!(await store.getKey(id))) await store.put({ id, solved });
  });
}
