/** The player's own mistakes, until each is answered rightly at the first try. */
import type { Exercise, KeptExercise, KeptMatch } from "../../platform/client/wire";
import { read, type Writing, write } from "./database";

/** Whether the moves of the device's seat were all the player's own. */
export function isOwnPlay({ apart }: KeptMatch): boolean {
  return apart === null || apart === "helped";
}

/** Those never missed come first, from the newest match and the costliest. Then the one missed longest ago. */
export async function openExercises(): Promise<KeptExercise[]> {
  const all = await read((database) => database.getAll("exercises"));
  return all.filter(({ solved }) => !solved).sort((a, b) => a.missed - b.missed || b.at - a.at || b.cost - a.cost);
}

export function keptExercise(id: string): Promise<KeptExercise | undefined> {
  return read((database) => database.get("exercises", id));
}

/** The full coach's figures replace the lighter one's. A solved exercise stays solved, unless it is wanted `again`. */
export async function addExercises(transaction: Writing, found: Exercise[], match?: KeptMatch, again = false) {
  const store = transaction.objectStore("exercises");
  const fresh = { match: match?.id ?? null, at: match?.at ?? Date.now(), missed: 0, solved: false };
  for (const exercise of found) {
    const kept = await store.get(exercise.id);
    const merged = { ...fresh, ...kept, ...(kept && exercise.light ? {} : exercise) } as KeptExercise;
    await store.put(again ? { ...merged, solved: false } : merged);
  }
}

export function practise(found: Exercise[]): Promise<void> {
  return write((transaction) => addExercises(transaction, found, undefined, true));
}

interface Reviewed {
  match: string;
  record: string;
  seat: number;
  light: boolean;
}

/** Takes a whole review's mistakes, if they are the player's own. The full coach may clear the lighter one's. */
export function adoptReview({ match: id, record, seat, light }: Reviewed, found: Exercise[]): Promise<void> {
  return write(async (transaction) => {
    const match = await transaction.objectStore("matches").get(id);
    const parts: string[] = (await transaction.objectStore("records").get(id))?.parts ?? [];
    if (!match || !isOwnPlay(match) || match.seats[0] !== seat || !parts.includes(record)) return;
    if (light && match.reviewed) return;
    await addExercises(transaction, found, match);
    if (light || parts.length > 1) return;
    await transaction.objectStore("matches").put({ ...match, reviewed: true });
    const store = transaction.objectStore("exercises");
    for (const each of await store.getAll()) {
      if (each.match === id && each.light && !each.solved) await store.delete(each.id);
    }
  });
}

export function noteAnswer(id: string, isRight: boolean): Promise<void> {
  return write(async (transaction) => {
    const store = transaction.objectStore("exercises");
    const kept = await store.get(id);
    if (kept) await store.put(isRight ? { ...kept, solved: true } : { ...kept, missed: Date.now() });
  });
}
