/** Keeps finished matches with their records, so that a review opens when the table is long gone. */
import { ApiError, api, errorText, request } from "../../platform/client/http";
import type { KeptMatch, TableState } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { toast } from "../../ui";
import { amendTicket, myTables, type Sitting, ticketFor } from "../tables/myTables";
import { read, write } from "./database";
import { finishedSittings } from "./sittings";

/** The table is gone, or the seat is no longer this device's. */
const FOR_GOOD = [401, 403, 404];

export function matchId(table: string, match: number | string): string {
  return `${table}-${match}`;
}

/** The newest first. */
export async function keptMatches(): Promise<KeptMatch[]> {
  return (await read((database) => database.getAll("matches"))).sort((one, other) => other.at - one.at);
}

export async function recordsOf(id: string): Promise<string[]> {
  return (await read((database) => database.get("records", id)))?.parts ?? [];
}

export function eraseMatch(id: string): Promise<void> {
  return write(async (transaction) => {
    await transaction.objectStore("matches").delete(id);
    await transaction.objectStore("records").delete(id);
    const exercises = transaction.objectStore("exercises");
    for (const each of await exercises.getAll()) if (each.match === id) await exercises.delete(each.id);
  });
}

/** A record's last line has the winners, unless another part follows. */
async function fetchRecords(table: string, match: number) {
  const parts: string[] = [];
  for (;;) {
    const path = `tables/${table}/record?match=${match}&part=${parts.length + 1}`;
    const record = await (await request("GET", path, { token: ticketFor(table)?.token })).text();
    parts.push(record);
    const { scores, winners } = JSON.parse(record.trimEnd().split("\n").at(-1) ?? "{}");
    if (winners) return { parts, scores: scores as number[], winners: winners as number[] };
  }
}

async function keep(table: string, { match, seats: [seat, ...others], ...sitting }: Sitting): Promise<void> {
  // This device only waited for a seat.
  if (seat === undefined) return;
  const { parts, ...result } = await fetchRecords(table, match);
  const id = matchId(table, match);
  const kept: KeptMatch = { id, ...sitting, seats: [seat, ...others], ...result, cost: null, reviewed: false };
  await write(async (transaction) => {
    if (await transaction.objectStore("matches").getKey(id)) return;
    await transaction.objectStore("matches").put(kept);
    await transaction.objectStore("records").put({ id, parts: parts as [string] });
  });
}

/** A match that cannot be kept now stays in its ticket, and is tried again when its table is next looked at. */
export async function keepFinished(state: TableState): Promise<void> {
  const { id } = state.table;
  for (const sitting of finishedSittings(state)) {
    try {
      await keep(id, sitting);
    } catch (error) {
      const status = error instanceof ApiError ? error.status : 0;
      if (status === 507) toast(() => t("home-not-kept", { why: errorText(error) }), "error");
      if (!FOR_GOOD.includes(status)) return;
    }
    if (!ticketFor(id)) return;
    amendTicket(id, ({ sittings = [], recorded = 0 }) => ({
      sittings: sittings.filter(({ match }) => match !== sitting.match),
      recorded: Math.max(recorded, sitting.match),
    }));
  }
}

/** Looks for matches that ended after the player had left the table. */
export async function keepThoseLeft(): Promise<void> {
  for (const [id, { sittings, token }] of Object.entries(myTables.peek())) {
    if (!sittings?.length) continue;
    await api<TableState>("GET", `tables/${id}`, { token }).then(keepFinished, () => undefined);
  }
}
