/** Every entry is kept on the phone first, and sent from there, in order, until the server has answered it. */
import { ApiError, api } from "../../api/http";
import type { NewMark, SlateState } from "../../api/wire";
import { stored } from "../../app/storage";
import { see, tokenFor } from "./mySlates";

const RETRY_MS = 3_000;
const TIMEOUT_MS = 8_000;
const FORM_WAITS_MS = 1_500;
const UNUSABLE = 422;

export type Mark = Required<NewMark["mark"]>;

export interface Letter {
  mark: Mark;
  /** A refused entry holds up those behind it until the scribe has decided what becomes of it. */
  refused?: Pick<ApiError, "status" | "body">;
}

const outboxes = stored<Record<string, Letter[]>>("slate-outbox", {});
const sending = new Map<string, Promise<void>>();
const retries = new Map<string, number>();

export function outbox(id: string): Letter[] {
  return (Object.hasOwn(outboxes.value, id) && outboxes.value[id]) || [];
}

function rewrite(id: string, change: (letters: Letter[]) => Letter[]): void {
  const all = Object.entries({ ...outboxes.value, [id]: change(outbox(id)) });
  outboxes.value = Object.fromEntries(all.filter(([, letters]) => letters.length > 0));
}

function remove(id: string, mark: Mark): void {
  rewrite(id, (letters) => letters.filter((letter) => letter.mark.id !== mark.id));
}

/** Sends what waits. Sending twice is harmless, since the server knows each entry by its id. */
export function send(id: string): Promise<void> {
  const running = sending.get(id) ?? sendInOrder(id).finally(() => sending.delete(id));
  sending.set(id, running);
  return running;
}

async function sendInOrder(id: string): Promise<void> {
  clearTimeout(retries.get(id));
  for (let [letter] = outbox(id); letter && !letter.refused; [letter] = outbox(id)) {
    const { mark } = letter;
    try {
      const options = { body: { mark }, token: tokenFor(id), timeoutMs: TIMEOUT_MS };
      see(await api<SlateState>("POST", `slates/${id}/marks`, options));
      remove(id, mark);
    } catch (error) {
      // A hotel's login page or a proxy may answer in the server's place, and that refuses nothing.
      if (!(error instanceof ApiError) || !error.body.code || error.status === 429 || error.status >= 500) {
        retries.set(id, window.setTimeout(send, RETRY_MS, id));
        return;
      }
      const refused = { status: error.status, body: error.body };
      rewrite(id, (letters) => letters.map((other) => (other.mark.id === mark.id ? { mark, refused } : other)));
      if (outbox(id).some((other) => undoes(other, mark))) discard(id, mark);
    }
  }
}

export function sendAll(): void {
  for (const id of Object.keys(outboxes.peek())) void send(id);
}

/** Keeps and sends an entry. If the server at once finds it impossible, this throws and the form stays open. */
export async function post(id: string, mark: Mark): Promise<void> {
  rewrite(id, (letters) => [...letters, { mark }]);
  await Promise.race([send(id), new Promise((resolve) => setTimeout(resolve, FORM_WAITS_MS))]);
  const refused = outbox(id).find((letter) => letter.mark.id === mark.id)?.refused;
  if (refused?.status !== UNUSABLE) return;
  remove(id, mark);
  throw new ApiError(refused.status, refused.body);
}

function undoes({ mark: other }: Letter, mark: Mark): boolean {
  return other.kind === "undo" && other.mark === mark.id;
}

function shifted(letters: Letter[], by: number): Letter[] {
  return letters.map(({ mark }) => ({ mark: mark.kind === "write" ? { ...mark, row: mark.row + by } : mark }));
}

/** Drops a refused entry. The deals behind it close the gap, unless somebody else's row has filled it. */
export function discard(id: string, mark: Mark): void {
  const letter = outbox(id).find((each) => each.mark.id === mark.id);
  if (!letter) return;
  const filled = letter.refused?.body.code === "slate-row-taken";
  rewrite(id, (letters) => {
    const others = letters.filter((other) => other !== letter && !undoes(other, mark));
    return shifted(others, mark.kind === "write" && !filled ? -1 : 0);
  });
}

/** Puts `mark` in the place of the refused entry, and moves the waiting deals along by `rows`. */
export function resend(id: string, mark: Mark, rows = 0): void {
  rewrite(id, (letters) => shifted([{ mark }, ...letters.slice(1)], rows));
  void send(id);
}
