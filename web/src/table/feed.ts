import { batch, computed, signal } from "@preact/signals";
import type { Preview } from "../api/wire";
import { type Frame, framesOf, isReading, momentOf } from "./frames";
import type { TableEvent, View } from "./types";

/** Somebody who is further behind than this many frames wants to catch up, not to watch them all. */
const LONGEST_QUEUE = 30;

/** The queue between the server, which tells everything at once, and the screen, which takes its time. */
export class Feed {
  private readonly shown = signal<Frame | null>(null);
  private readonly queue = signal<Frame[]>([]);
  private latest: View | null = null;
  private hold: ReturnType<typeof setTimeout> | undefined;

  readonly frame = computed(() => this.shown.value);
  /** The view on show, which may lag behind the last one pushed. */
  readonly view = computed(() => this.shown.value?.view ?? null);
  /** Whether the table shows the last view pushed, and no result is waiting to be read. */
  readonly idle = computed(() => this.queue.value.length === 0);
  /** Whether the last view pushed is that of a finished match. */
  readonly over = computed(() => ((this.queue.value.at(-1) ?? this.shown.value)?.view.winners.length ?? 0) > 0);

  /** `events` led to `view`. Without them, as after a reconnect, it is shown at once. */
  push(view: View, events: TableEvent[] = [], offer?: Preview | null): void {
    const before = this.latest;
    const unchanged = before !== null && momentOf(before) === momentOf(view);
    const start = before?.game === view.game ? before : events[0]?.kind === "dealt" ? view : null;
    this.latest = view;
    batch(() => {
      if (start && events.length > 0) this.queue.value = [...this.queue.value, ...framesOf(start, events, view, offer)];
      else if (unchanged) this.refresh(view, offer);
      else this.jump(before, { view, offer, events: [], holdMs: 0 });
      const shown = this.shown.value;
      if (this.hold === undefined && !(shown && isReading(shown))) this.moveOn();
    });
  }

  /** Shows `view` at once and forgets all else, unread results too. */
  reset(view: View, offer?: Preview | null): void {
    this.latest = view;
    batch(() => {
      this.queue.value = [{ view, offer, events: [], holdMs: 0 }];
      this.moveOn();
    });
  }

  /** Ends the frame on show, if another is waiting. */
  moveOn(): void {
    this.endHold();
    const [next, ...rest] = caughtUp(this.queue.value);
    if (!next) return;
    batch(() => {
      this.shown.value = next;
      this.queue.value = rest;
    });
    if (!isReading(next)) this.hold = setTimeout(() => this.moveOn(), document.hidden ? 0 : next.holdMs);
  }

  private endHold(): void {
    clearTimeout(this.hold);
    this.hold = undefined;
  }

  private refresh(view: View, offer?: Preview | null): void {
    const waiting = this.queue.value.at(-1);
    if (waiting) this.queue.value = [...this.queue.value.slice(0, -1), { ...waiting, view, offer }];
    else if (this.shown.value) this.shown.value = { ...this.shown.value, view, offer };
  }

  private jump(before: View | null, frame: Frame): void {
    const { view } = frame;
    const result = view.last_result;
    const missed = before ? (result?.deal ?? 0) > (before.last_result?.deal ?? 0) : view.winners.length > 0;
    const unread = this.queue.value.filter(isReading);
    if (result && missed) unread.push({ view: { ...view, legal: [] }, events: [], result });
    this.queue.value = [...unread, frame];
    this.endHold();
  }
}

function caughtUp(queue: Frame[]): Frame[] {
  if (queue.length <= LONGEST_QUEUE) return queue;
  const lastResult = queue.map(isReading).lastIndexOf(true);
  return queue.slice(lastResult);
}
