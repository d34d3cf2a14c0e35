/**
 * The player's matches, exercises and puzzles. This is a promised format, which docs/progress.md describes. A change
 * needs a new VERSION, and a step in `upgrade`. It is apart from the rooms' database, since any tab may write here.
 */
import { signal } from "@preact/signals";
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import { ApiError } from "../../platform/client/http";
import type { KeptExercise, KeptMatch, KeptPuzzle, KeptRecord } from "../../platform/client/wire";
import { troubleOf } from "../../platform/device/database";

const NAME = "kartentisch-progress";
const VERSION = 1;
export const STORES = ["matches", "records", "exercises", "puzzles"] as const;

interface Schema extends DBSchema {
  matches: { key: string; value: KeptMatch };
  records: { key: string; value: KeptRecord };
  exercises: { key: string; value: KeptExercise };
  puzzles: { key: string; value: KeptPuzzle };
}

export type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

/** Rises with each write, so that a screen reads again. */
export const changes = signal(0);

function upgrade(database: IDBPDatabase<Schema>): void {
  for (const store of STORES) database.createObjectStore(store, { keyPath: "id" });
}

/** It is opened for each use, since Safari drops a connection while a page sleeps. */
export async function read<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  let database: IDBPDatabase<Schema> | undefined;
  try {
    database = await openDB<Schema>(NAME, VERSION, { upgrade });
    return await use(database);
  } catch (error) {
    throw new ApiError(507, { code: `device-${troubleOf(error)}` });
  } finally {
    database?.close();
  }
}

/** All of `work` or none. */
export async function write<T>(work: (transaction: Writing) => Promise<T>): Promise<T> {
  const [result] = await read((database) => {
    const transaction = database.transaction(STORES, "readwrite");
    const done = work(transaction).catch((error) => {
      // A request that fails has aborted it already.
      if (!transaction.error) transaction.abort();
      throw error;
    });
    return Promise.all([done, transaction.done]);
  });
  changes.value += 1;
  return result;
}
