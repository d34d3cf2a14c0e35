/**
 * The rooms on this device: one append-only log for each, as on a server. `kartentisch/device/store.py` calls it.
 * This is a promised format, which docs/device.md describes. A change needs a new VERSION, and a step in `upgrade`.
 */
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB } from "idb";

const NAME = "kartentisch";
const VERSION = 1;

export interface Log {
  id: string;
  kind: "table" | "slate" | "event";
  /** Those of its last row. */
  seq: number;
  at: number;
}

interface Row {
  log: string;
  seq: number;
  at: number;
  key: string | null;
  checkpoint: boolean;
  data: string;
}

interface Schema extends DBSchema {
  logs: { key: string; value: Log };
  rows: { key: [string, number]; value: Row; indexes: { key: [string, string] } };
  /** Under "writer": the one tab that may write. */
  device: { key: string; value: string };
}

const STORES = ["logs", "rows", "device"] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

class OtherTab extends Error {}
class Taken extends Error {}

const thisTab = crypto.getRandomValues(new Uint32Array(4)).join("-");
let opening: Promise<IDBPDatabase<Schema>> | undefined;

function upgrade(database: IDBPDatabase<Schema>): void {
  database.createObjectStore("logs", { keyPath: "id" });
  database.createObjectStore("rows", { keyPath: ["log", "seq"] }).createIndex("key", ["log", "key"], { unique: true });
  database.createObjectStore("device");
}

function disconnect(): void {
  void opening?.then((database) => database.close()).catch(() => undefined);
  opening = undefined;
}

/** Safari drops the connection while a page sleeps, so one that fails is opened anew, once. */
async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>, again = true): Promise<T> {
  try {
    opening ??= openDB<Schema>(NAME, VERSION, { upgrade, blocking: disconnect, terminated: disconnect });
    return await use(await opening);
  } catch (error) {
    if (!(error instanceof DOMException)) throw error;
    disconnect();
    if (again && ["InvalidStateError", "UnknownError"].includes(error.name)) return withDatabase(use, false);
    throw error;
  }
}

/** All of `work` or none, and only while this tab is the writer. */
function write(
  work: (transaction: Writing) => Promise<void>,
  durability: IDBTransactionDurability = "strict",
): Promise<void> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(STORES, "readwrite", { durability });
    async function checked() {
      try {
        if ((await transaction.objectStore("device").get("writer")) !== thisTab) throw new OtherTab();
        await work(transaction);
      } catch (error) {
        // A request that fails has aborted it already.
        if (!(error instanceof DOMException)) transaction.abort();
        throw error;
      }
    }
    await Promise.all([checked(), transaction.done]);
  });
}

async function addRow(transaction: Writing, row: Row, kind?: Log["kind"]): Promise<void> {
  const [logs, rows] = [transaction.objectStore("logs"), transaction.objectStore("rows")];
  const log = (await logs.get(row.log)) ?? (kind && { id: row.log, kind, seq: -1 });
  if (log?.seq !== row.seq - 1 || (kind && kind !== log.kind)) throw new Taken();
  if (row.key !== null && (await rows.index("key").getKey([row.log, row.key]))) throw new Taken();
  await Promise.all([rows.add(row), logs.put({ ...log, seq: row.seq, at: row.at })]);
}

function unlessTaken(writing: Promise<void>): Promise<boolean> {
  return writing.then(
    () => true,
    (error) => (error instanceof Taken ? false : Promise.reject(error)),
  );
}

const rowsOf = (log: string, first = 0) => IDBKeyRange.bound([log, first], [log, Number.MAX_SAFE_INTEGER]);

export const operations = {
  // A row with a key is a player's own, and must outlast a power cut. The others outlast a killed browser.
  append: (row: Row) => unlessTaken(write((transaction) => addRow(transaction, row), row.key ? "strict" : "relaxed")),
  add: (logs: [Log["kind"], Row[]][]) =>
    unlessTaken(
      write(async (transaction) => {
        for (const [kind, rows] of logs) for (const row of rows) await addRow(transaction, row, kind);
      }),
    ),
  rows: (kind: string, log: string, first: number) =>
    withDatabase(async (database) =>
      (await database.get("logs", log))?.kind === kind ? database.getAll("rows", rowsOf(log, first)) : [],
    ),
  tail: (kind: string, log: string) =>
    withDatabase(async (database) => {
      if ((await database.get("logs", log))?.kind !== kind) return [];
      const rows: Row[] = [];
      let cursor = await database.transaction("rows").store.openCursor(rowsOf(log), "prev");
      for (; cursor; cursor = cursor.value.checkpoint ? null : await cursor.continue()) rows.push(cursor.value);
      return rows.reverse();
    }),
  keyed: (log: string, key: string) => withDatabase((database) => database.getFromIndex("rows", "key", [log, key])),
  logs: () => withDatabase((database) => database.getAll("logs")),
  remove: (log: string) =>
    write(async (transaction) => {
      await Promise.all([
        transaction.objectStore("rows").delete(rowsOf(log)),
        transaction.objectStore("logs").delete(log),
      ]);
    }),
};

/** From now on, no other tab can write. */
export async function becomeWriter(): Promise<void> {
  await withDatabase((database) => database.put("device", thisTab, "writer"));
}

export function isWriter(): Promise<boolean> {
  return withDatabase(async (database) => (await database.get("device", "writer")) === thisTab);
}

/** `error-device-<trouble>` says it. */
export function troubleOf(error: unknown): "other-tab" | "full" | "newer" | "blocked" {
  if (error instanceof OtherTab) return "other-tab";
  const name = error instanceof Error ? error.name : "";
  return name === "QuotaExceededError" ? "full" : name === "VersionError" ? "newer" : "blocked";
}
