import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { newId } from "../../platform/browser";
import { ApiError, api, errorText } from "../../platform/client/http";
import { GONE, openSocket, type Socket } from "../../platform/client/socket";
import type { View } from "../../platform/client/types";
import type {
  Deals,
  ErrorMessage,
  Event,
  PhraseMessage,
  StateMessage,
  TableChange,
  TableState,
} from "../../platform/client/wire";
import { isSame } from "../../platform/edits";
import { type PortraitName, portrait } from "../../platform/settings";
import { type Text, t } from "../../platform/words";
import { amendTicket, forgetTable, ticketFor } from "../../shared/tables/myTables";
import { seatName } from "../../shared/tables/names";
import { archiveOf, Feed } from "../../table";
import { continued } from "../../table/feed/history";
import { attempt, toast } from "../../ui";
import { followLinks, type OwnLink } from "./links";

const REFUSED = [4403, 4429];
const PHRASE_MS = 5_000;
const PUSH_WITHIN_MS = 2_000;
const RESEND_FOR_MS = 20_000;
const RESEND_EVERY_MS = 1_000;

const sleep = (ms: number) => new Promise((wake) => setTimeout(wake, ms));

/** The connection to one table. State comes only by the socket, so that it always comes in order and with its events. */
export class Connection {
  readonly state = signal<StateMessage | null>(null);
  /** Why the server will not show this table. */
  readonly refusal = signal<ApiError | null>(null);
  readonly phrases = signal<PhraseMessage[]>([]);
  readonly token = computed(() => ticketFor(this.id)?.token ?? null);
  readonly socket: Socket;
  readonly links: ReadonlySignal<OwnLink[] | null>;
  feed: Feed;
  private clockAhead = 0;
  private reading = false;
  private lobbyToCome: StateMessage | undefined;
  private withdrawn: number | undefined;
  private readonly stopWatchingToken: () => void;
  private history: Event[] = [];
  private readonly stopFollowingLinks: () => void;
  private readonly stopFollowingPortrait: () => void;

  constructor(readonly id: string) {
    this.feed = this.newFeed();
    let greetedWith = this.token.peek();
    this.socket = openSocket<StateMessage | PhraseMessage | ErrorMessage>({
      path: `tables/${id}/socket`,
      hello: () => ({ type: "hello", token: greetedWith, reading: this.reading, brief: true }),
      onMessage: (message) => this.receive(message),
      onClose: (code) => this.closedForGood(code),
    });
    this.stopWatchingToken = this.token.subscribe((token) => {
      if (token === greetedWith) return;
      greetedWith = token;
      this.socket.reconnect();
    });
    [this.links, this.stopFollowingLinks] = followLinks(id, this.state);
    this.stopFollowingPortrait = portrait.subscribe((name) => {
      const [seat, ...others] = this.state.peek()?.you.seats ?? [];
      if (seat !== undefined && others.length === 0) void this.choosePortrait(seat, name);
    });
  }

  close(): void {
    this.stopWatchingToken();
    this.stopFollowingLinks();
    this.stopFollowingPortrait();
    this.socket.close();
  }

  /** The turn clock stands still while the screen has not got to this player's turn. */
  setReading(on: boolean): void {
    if (on !== this.reading) this.socket.send({ type: "reading", on });
    this.reading = on;
  }

  async withdraw(request: number): Promise<void> {
    this.withdrawn = request;
    amendTicket(this.id, ({ keys, visited }) => ({
      asking: false,
      visited: keys.every(({ wish }) => wish) ? 0 : visited,
    }));
    await this.call("DELETE", `/requests/${request}`);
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
    // Seats and options are sent whole, which would undo a change that this screen has not shown yet.
    const version = change.seats || change.options ? this.state.peek()?.version : undefined;
    return this.command("PATCH", "", { ...change, version });
  }

  choosePortrait(seat: number, name: PortraitName | null): Promise<boolean> {
    return attempt(() => this.command("PUT", `/seats/${seat}/portrait`, { portrait: name }));
  }

  /** Makes a move, and answers with the reason if it was not made. */
  async move(action: string): Promise<Text | undefined> {
    const step = this.state.peek()?.step ?? 0;
    try {
      await this.sendUntilAnswered({ id: newId(), step, action });
      await this.pushed((state) => state.step > step);
    } catch (error) {
      if (error instanceof ApiError && error.body.code === "stale-step") await this.pushed((now) => now.step > step);
      return () => errorText(error);
    }
  }

  /** The id makes it harmless to repeat a move whose answer was lost, and the step keeps it off a later turn. */
  private async sendUntilAnswered(move: object): Promise<unknown> {
    const giveUpAt = Date.now() + RESEND_FOR_MS;
    for (;;) {
      try {
        return await this.call("POST", "/moves", move);
      } catch (error) {
        if (!(error instanceof ApiError && error.transient) || Date.now() > giveUpAt) throw error;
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
    if (message.type === "phrase") this.showPhrase(message);
    if (message.type !== "state") return;
    // A brief push leaves out the history, which goes on from the last one's.
    if (message.view) {
      message.view.history ??= continued(this.history, message.events);
      this.history = message.view.history;
    }
    this.clockAhead = message.now - Date.now() / 1000;
    // The others have gone back to the lobby, which has to wait until the last result has been read here.
    this.lobbyToCome = !message.view && !this.feed.idle.peek() ? message : undefined;
    if (this.lobbyToCome) this.showOnceRead(message);
    else this.show(message);
  }

  private show(message: StateMessage): void {
    const before = this.state.peek();
    if (before && ranOutOfTime(before, message)) {
      const name = seatName(before.table, before.turn ?? 0);
      toast(() =>
        t(before.you.seats.length > 1 ? "shell-clock-turn.ran-out-for" : "shell-clock-turn.ran-out", { name }),
      );
    }
    if (message.view) this.feedWith(message.view, message, before?.table.skipping ?? false);
    else if (before?.view) this.feed = this.newFeed();
    this.updateTicket(message);
    this.state.value = message;
  }

  /** While the bots skip to the end, the table stands still. */
  private feedWith(view: View, { events, offer, table }: StateMessage, wasSkipping: boolean): void {
    if (!(wasSkipping && table.skipping)) this.feed.push(view, wasSkipping ? [] : events, offer, table.match);
  }

  private showOnceRead(lobby: StateMessage): void {
    const stop = this.feed.idle.subscribe((idle) => {
      if (!idle) return;
      stop();
      if (this.lobbyToCome === lobby) this.show(lobby);
    });
  }

  private newFeed(): Feed {
    return new Feed(archiveOf(this.id, () => this.call<Deals>("GET", "/deals")));
  }

  private updateTicket({ you, table, view }: StateMessage): void {
    const ticket = ticketFor(this.id);
    const asking = you.request !== null && you.request !== this.withdrawn;
    if (!ticket || (you.seats.length === 0 && !asking)) return;
    const now = { game: table.game, asking, shared: you.seats.length > 1 || Boolean(view && ticket.shared) };
    const isNews = !ticket.visited || this.state.peek() === null || !isSame(ticket, { ...ticket, ...now });
    if (isNews) amendTicket(this.id, () => ({ ...now, visited: Date.now() }));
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
      this.refusal.value = new ApiError(403, this.socket.refusal.peek()?.body);
    }
    return this.refusal.peek() !== null;
  }
}

function ranOutOfTime({ turn, turn_ends_at, step, you }: StateMessage, after: StateMessage): boolean {
  const wasMine = turn !== null && you.seats.includes(turn);
  return wasMine && turn_ends_at !== null && after.step > step && after.now >= turn_ends_at;
}

/** What every part of the room is given. */
export interface RoomProps {
  room: Connection;
  state: StateMessage;
}
