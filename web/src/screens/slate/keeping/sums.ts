/** Where the engine is on the device, it adds up a server's slate together with the entries that still wait. */
import { ApiError, api } from "../../../platform/client/http";
import { hasDevice, isOnDevice } from "../../../platform/client/places";
import { useLoaded } from "../../../platform/client/useLoaded";
import type { SlateRow, SlateState, Sums } from "../../../platform/client/wire";
import type { Deal } from "../deals";
import type { Pending } from "./pending";

const IMPOSSIBLE = 422;

type Entry = [row: number, deal: Deal | null];

export function canAddUp({ id }: SlateState): boolean {
  return hasDevice.value && !isOnDevice(id);
}

type Written = Pick<SlateState, "heading" | "rows">;

export function waitingSlate({ heading, rows }: Written, waiting: Entry[] = []) {
  const struck = rows.flatMap(({ figures }, row) => (figures ? [] : row));
  return { heading, deals: rows.map(({ deal }) => deal), struck, waiting };
}

function addUp(slate: Written, waiting: Entry[]): Promise<Sums> {
  return api<Sums>("POST", "sums", { body: waitingSlate(slate, waiting) });
}

/** The row that this deal would make. Throws what the server will if it is impossible, and leaves all else to that. */
export async function tryDeal(state: SlateState, row: number, deal: Deal): Promise<SlateRow | undefined> {
  try {
    return (await addUp(state, [[row, deal]])).rows[row];
  } catch (error) {
    if (error instanceof ApiError && error.status === IMPOSSIBLE) throw error;
  }
}

/** Null if only the server can tell, since it alone knows what an undone correction had replaced. */
function question(state: SlateState, { marks, struck, undone, firstRow }: Pending) {
  if (!canAddUp(state) || marks.length + undone.length === 0 || undone.some(({ kind }) => kind !== "write"))
    return null;
  let { heading } = state;
  const waiting: Entry[] = [];
  for (const mark of marks) {
    if (mark.kind === "amend") heading = mark.heading as SlateState["heading"];
    else waiting.push([mark.row, mark.deal as Deal | null]);
    if (mark.kind !== "amend" && struck.includes(mark.id)) waiting.push([mark.row, null]);
  }
  return { heading, rows: state.rows.slice(0, firstRow), waiting };
}

/** The slate as it will be once the server has all entries, or undefined if that is not known. */
export function useAddedUp(state: SlateState, pending: Pending): SlateState | undefined {
  const asked = question(state, pending);
  const key = asked && JSON.stringify([state.version, asked.heading, asked.rows.length, asked.waiting]);
  const { value } = useLoaded(async () => asked && { key, sums: await addUp(asked, asked.waiting) }, [key]);
  return asked && value?.key === key ? { ...state, heading: asked.heading, ...value.sums } : undefined;
}
