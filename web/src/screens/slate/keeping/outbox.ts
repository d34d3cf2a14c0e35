/** Every entry is kept on the phone first, and sent from there, in order, until the server has answered it. */
import { signal } from "@preact/signals";
import { newId } from "../../../platform/browser";
import { ApiError, api } from "../../../platform/client/http";
import type { NewMark, SlateState } from "../../../platform/client/wire";
import { isSame } from "../../../platform/edits";
import { stored } from "../../../platform/storage/stored";
import type { Deal } from "../deals";
import { keepState, tokenFor } from "./mySlates";

const RETRY_MS = 3_000;
const TIMEOUT_MS = 8_000;
const FORM_WAITS_MS = 1_500;
const UNUSABLE = 422;

export type Mark = Required<NewMark["mark"]>;

export type RowMark = Extract<Mark, { row: number }>;

export interface QueuedMark {
  mark: Mark;
  /** The scribe has corrected it while it waited. */
  changed?: boolean;
  /** It is written and then struck out, since it may have got through already. */
  struck?: boolean;
  /** What it was before each change, for Undo. `after` is the entry that was the newest then. */
  revisions?: { mark: Mark; struck?: boolean; after: string; at: number }[];
  /** A refused entry holds up those behind it until the scribe has decided what becomes of it. */
  refused?: Pick<ApiError, "status" | "body">;
}

export type RefusedMark = QueuedMark & Required<Pick<QueuedMark, "refused">>;

const outboxes = stored<Record<string, QueuedMark[]>>("slate-outbox", {});
const sending = new Map<string, Promise<void>>();
const retries = new Map<string, number>();

export function outbox(id: string): QueuedMark[] {
  return (Object.hasOwn(outboxes.value, id) && outboxes.value[id]) || [];
}

function rewrite(id: string, change: (queue: QueuedMark[]) => QueuedMark[]): void {
  const all = Object.entries({ ...outboxes.value, [id]: change(outbox(id)) });
  outboxes.value = Object.fromEntries(all.filter(([, queue]) => queue.length > 0));
}

function replace(id: string, mark: Mark, by: (queued: QueuedMark, all: QueuedMark[]) => QueuedMark[]): void {
  rewrite(id, (queue) => queue.flatMap((queued) => (queued.mark.id === mark.id ? by(queued, queue) : queued)));
}

/** Sends what waits. Sending twice is harmless, since the server knows each entry by its id. */
export function send(id: string): Promise<void> {
  const running = sending.get(id) ?? sendInOrder(id).finally(() => sending.delete(id));
  sending.set(id, running);
  return running;
}

/** Why the server cannot take entries just now, if it has said so. */
export const serverTrouble = signal<ApiError | null>(null);

async function sendInOrder(id: string): Promise<void> {
  clearTimeout(retries.get(id));
  for (let [queued] = outbox(id); queued && !queued.refused; [queued] = outbox(id)) {
    const { mark } = queued;
    try {
      const options = { body: { mark }, token: tokenFor(id), timeoutMs: TIMEOUT_MS };
      const state = await api<SlateState>("POST", `slates/${id}/marks`, options);
      keepState(state);
      serverTrouble.value = null;
      replace(id, mark, (now, queue) => (queue.some((other) => undoes(other, mark)) ? [] : stillOwed(now, state)));
    } catch (error) {
      serverTrouble.value = error instanceof ApiError && error.status >= 500 && error.body.code ? error : null;
      // A hotel's login page or a proxy may answer in the server's place, and that refuses nothing.
      if (!(error instanceof ApiError) || !error.body.code || error.status === 429 || error.status >= 500) {
        retries.set(id, window.setTimeout(send, RETRY_MS, id));
        return;
      }
      const refused = { status: error.status, body: error.body };
      replace(id, mark, (now) => [isSame(now.mark, mark) ? { ...now, refused } : now]);
      if (queued.struck || outbox(id).some((other) => undoes(other, mark))) discard(id, mark);
    }
  }
}

/** If an entry had got through before it was changed here, the server has taken the change for a repeat. */
function stillOwed({ mark, changed, struck }: QueuedMark, { rows }: SlateState): QueuedMark[] {
  if (!changed || !("deal" in mark)) return [];
  const stored = rows[mark.row];
  const deal = struck ? null : mark.deal;
  if (!stored || isSame(stored.figures && stored.deal, deal)) return [];
  return [{ mark: { kind: "correct", id: newId(), row: mark.row, version: stored.version, deal } }];
}

export function sendAll(): void {
  for (const id of Object.keys(outboxes.peek())) void send(id);
}

/** Keeps and sends an entry. If the server at once finds it impossible, this throws and the form stays open. */
export async function post(id: string, mark: Mark): Promise<void> {
  rewrite(id, (queue) => {
    const mendsTheSlate = mark.kind === "correct" || mark.kind === "amend";
    // That may be what a refused entry needs, so it goes first, and the entry is tried again.
    if (mendsTheSlate && queue[0]?.refused) return [{ mark }, ...queue.map(({ refused, ...queued }) => queued)];
    return [...queue, { mark }];
  });
  await Promise.race([send(id), new Promise((resolve) => setTimeout(resolve, FORM_WAITS_MS))]);
  const refused = outbox(id).find((queued) => queued.mark.id === mark.id)?.refused;
  if (refused?.status !== UNUSABLE) return;
  replace(id, mark, () => []);
  throw new ApiError(refused.status, refused.body);
}

/** Corrects an entry that is still waiting, or without a deal strikes it out. False if it has been sent meanwhile. */
export function changeWaiting(id: string, mark: RowMark, deal: Deal | null): boolean {
  if (!outbox(id).some((queued) => queued.mark.id === mark.id)) return false;
  replace(id, mark, (before, queue) => {
    const after = queue
      .filter((each) => each.mark.kind !== "undo" && !queue.some((other) => undoes(other, each.mark)))
      .at(-1);
    const revision = { mark: before.mark, struck: before.struck, after: after?.mark.id ?? "", at: Date.now() };
    const revisions = [...(before.revisions ?? []), revision];
    return [{ mark: deal ? { ...mark, deal } : mark, changed: true, struck: !deal, revisions }];
  });
  void send(id);
  return true;
}

/** Takes back the last change of a waiting entry, or else the entry. */
export async function undo(id: string, entry: string): Promise<void> {
  const { mark, revisions = [] } = outbox(id).find((queued) => queued.mark.id === entry) ?? {};
  const before = revisions.at(-1);
  if (!mark || !before) return post(id, { kind: "undo", id: newId(), mark: entry });
  // Its row may have moved since.
  const restored = { ...before.mark, ...("row" in mark && { row: mark.row }) };
  replace(id, mark, () => [
    { mark: restored, struck: before.struck, changed: true, revisions: revisions.slice(0, -1) },
  ]);
  void send(id);
}

function undoes({ mark: other }: QueuedMark, mark: Mark): boolean {
  return other.kind === "undo" && other.mark === mark.id;
}

function shifted(queue: QueuedMark[], by: number): QueuedMark[] {
  return queue.map(({ mark, refused, ...rest }) => ({
    ...rest,
    mark: mark.kind === "write" ? { ...mark, row: mark.row + by } : mark,
  }));
}

/** Drops a refused entry. The deals behind it close the gap, unless somebody else's row has filled it. */
export function discard(id: string, mark: Mark): void {
  const queued = outbox(id).find((each) => each.mark.id === mark.id);
  if (!queued) return;
  const filled = queued.refused?.body.code === "slate-row-taken";
  rewrite(id, (queue) => {
    const others = queue.filter((other) => other !== queued && !undoes(other, mark));
    return shifted(others, mark.kind === "write" && !filled ? -1 : 0);
  });
}

/** Puts `mark` in the place of the refused entry, and moves the waiting deals along by `rows`. */
export function resend(id: string, mark: Mark, rows = 0): void {
  rewrite(id, (queue) => shifted([{ mark }, ...queue.slice(1)], rows));
  void send(id);
}
