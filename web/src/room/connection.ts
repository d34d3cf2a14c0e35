import { computed, signal } from "@preact/signals";
import { ApiError, api, errorText } from "../api/http";
import { openSocket, type Socket } from "../api/socket";
import type { ErrorMessage, PhraseMessage, StateMessage, TableChange, TableState } from "../api/wire";
import { newId } from "../app/device";
import { Feed } from "../table";
import { forgetTable, keepTicket, ticketFor } from "./myTables";

const GONE = 4404;
const REFUSED = [4403, 4429];
const PHRASE_MS = 5_000;
const PUSH_WITHIN_MS = 2_000;
const RESEND_FOR_MS = 20_000;
const RESEND_EVERY_MS = 1_000;

const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

/** The line to one table. State comes only by the socket, so that it always comes in order and with its events. */
export class Connection {
  readonly state = signal<StateMessage | null>(null);
  /** Why the server will not show this table. */
  readonly refusal = signal<ApiError | null>(null);
  readonly phrases = signal<PhraseMessage[]>([]);
  readonly token = computed(() => ticketFor(this.id)?.token ?? null);
  readonly socket: Socket;
  feed = new Feed();
  private clockAhead = 0;
  private lastError: ErrorMessage | undefined;
  private readonly stopWatchingToken: () => void;

  constructor(readonly id: string) {
    let greetedWith = this.token.peek();
    this.socket = openSocket<StateMessage | PhraseMessage | ErrorMessage>({
      path: `tables/${id}/socket`,
      hello: () => ({ type: "hello", token: greetedWith }),
      onMessage: (message) => this.receive(message),
      onClose: (code) => this.closedForGood(code),
    });
    this.stopWatchingToken = this.token.subscribe((token) => {
      if (token === greetedWith) return;
      greetedWith = token;
      this.socket.reconnect();
    });
  }

  close(): void {
    this.stopWatchingToken();
    this.socket.close();
  }

  /** Seconds until a time on the server's clock, which a phone's own may be far from. */
  secondsUntil(time: number): number {
    return time - Date.now() / 1000 - this.clockAhead;
  }

  call<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
    return api<Answer>(method, `tables/${this.id}${path}`, { body, token: this.token.peek() });
  }

  /** Changes something at the table, and returns once that is on the screen. */
  async command(method: string, path: string, body?: unknown): Promise<void> {
    const { version } = await this.call<TableState>(method, path, body);
    await this.pushed((state) => state.version >= version);
  }

  change(change: TableChange): Promise<void> {
    // Seats are named by number, which means something else once somebody has come or gone.
    return this.command("PATCH", "", change.seats ? { ...change, version: this.state.peek()?.version } : change);
  }

  /** Makes a move, and answers with a sentence if it was not made. */
  async move(action: string): Promise<string | undefined> {
    const step = this.state.peek()?.step ?? 0;
    try {
      await this.sendUntilAnswered({ id: newId(), step, action });
      await this.pushed((state) => state.step > step);
    } catch (error) {
      if (error instanceof ApiError && error.body.code === "stale-step") await this.pushed((now) => now.step > step);
      return errorText(error);
    }
  }

  /** The id makes it harmless to repeat a move whose answer was lost, and the step keeps it off a later turn. */
  private async sendUntilAnswered(move: object): Promise<unknown> {
    const giveUpAt = Date.now() + RESEND_FOR_MS;
    for (;;) {
      try {
        return await this.call("POST", "/moves", move);
      } catch (error) {
        if (!(error instanceof ApiError && error.passing) || Date.now() > giveUpAt) throw error;
        await sleep(RESEND_EVERY_MS);
      }
    }
  }

  /** Waits for a push that is known to be due. If it does not come, the socket has died unnoticed. */
  private async pushed(isDue: (state: StateMessage) => boolean): Promise<void> {
    let stop = () => {};
    const arrival = new Promise<boolean>((resolve) => {
      stop = this.state.subscribe((state) => state && isDue(state) && resolve(true));
    });
    if (!(await Promise.race([arrival, sleep(PUSH_WITHIN_MS)]))) this.socket.reconnect();
    stop();
  }

  private receive(message: StateMessage | PhraseMessage | ErrorMessage): void {
    if (message.type === "error") this.lastError = message;
    if (message.type === "phrase") this.showPhrase(message);
    if (message.type !== "state") return;
    this.clockAhead = message.now - Date.now() / 1000;
    if (message.view) this.feed.push(message.view, message.events, message.offer);
    else if (this.state.peek()?.view) this.feed = new Feed();
    this.updateTicket(message);
    this.state.value = message;
  }

  private updateTicket({ you, table }: StateMessage): void {
    const ticket = ticketFor(this.id);
    if (!ticket || you.seats.length === 0) return;
    const isNews = ticket.asking || ticket.game !== table.game || this.state.peek() === null;
    if (isNews) keepTicket(this.id, { ...ticket, game: table.game, asking: false });
  }

  private showPhrase(phrase: PhraseMessage): void {
    this.phrases.value = [...this.phrases.value.filter(({ seat }) => seat !== phrase.seat), phrase];
    setTimeout(() => {
      this.phrases.value = this.phrases.value.filter((shown) => shown !== phrase);
    }, PHRASE_MS);
  }

  private closedForGood(code: number): boolean {
    if (code === GONE) {
      this.refusal.value = new ApiError(404, { code: "not-found" });
      forgetTable(this.id);
    } else if (REFUSED.includes(code)) {
      this.refusal.value = new ApiError(403, this.lastError);
    }
    return this.refusal.peek() !== null;
  }
}

/** What every part of the room is given. */
export interface RoomProps {
  room: Connection;
  state: StateMessage;
}
