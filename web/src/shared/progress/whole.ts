/** All of a player's progress at once: for a backup, and to erase it. */
import type { Progress } from "../../platform/client/wire";
import { read, STORES, write } from "./database";

export function wholeProgress(): Promise<Progress> {
  return read(async (database) => {
    const transaction = database.transaction(STORES);
    const [matches, records, exercises, puzzles] = await Promise.all([
      transaction.objectStore("matches").getAll(),
      transaction.objectStore("records").getAll(),
      transaction.objectStore("exercises").getAll(),
      transaction.objectStore("puzzles").getAll(),
    ]);
    return { format: 1, matches, records, exercises, puzzles };
  });
}

/** Adds what this device lacks, takes nothing away, and says how many matches were new. */
export function addProgress(theirs: Progress): Promise<number> {
  return write(async (transaction) => {
    const before = await transaction.objectStore("matches").count();
    for (const name of STORES) {
      const store = transaction.objectStore(name);
      const ours = new Set(await store.getAllKeys());
      for (const each of theirs[name]) {
        const isSolvedThere = name === "exercises" && "solved" in each && each.solved;
        if (!ours.has(each.id) || isSolvedThere) await store.put(each);
      }
    }
    return (await transaction.objectStore("matches").count()) - before;
  });
}

export async function eraseProgress(): Promise<void> {
  await write((transaction) => Promise.all(STORES.map((name) => transaction.objectStore(name).clear())));
}
