import { batch, computed, signal } from "@preact/signals";
import type { Result, TableEvent, View } from "../../platform/client/types";
import type { Preview } from "../../platform/client/wire";
import { familyOf, isOut } from "../families";
import type { Frame } from "./frame";
import { isReading, momentOf } from "./frame";
import { framesOf, LONG_LOOK_MS, missedResult } from "./frames";

/** With more frames queued than this, the feed skips the moves and shows only results. */
const LONGEST_QUEUE = 30;
/** The most missed results to show after an absence. Older ones are on the slate. */
const MOST_MISSED = 3;

/** A place in a table's results: those of `match`, up to `deal`. */
export interface Bookmark {
  match: number;
  deal: number;
}

/** Lets a feed catch up on results that it missed while disconnected. */
export interface Archive {
  /** How far this device has read. It persists across reloads. */
  bookmark: Bookmark | undefined;
  /** All results of the present match. */
  results: () => Promise<Result[]>;
}

/** Queues the server's pushes, and plays them back frame by frame at reading speed. */
export class Feed {
  private readonly shown = signal<Frame | null>(null);
  private readonly queue = signal<Frame[]>([]);
  private latest: View | null = null;
  private hold: ReturnType<typeof setTimeout> | undefined;
  /** How far the results have been queued. */
  private queued: Bookmark | undefined;
  /** A result that must wait until the ones before it have been fetched. */
  private waiting: Frame | undefined;
  /** The seats that have been played here, which on a shared device are several. */
  private readonly seats = new Set<number>();

  readonly frame = computed(() => this.shown.value);
  /** The view on show, which may lag behind the last one pushed. */
  readonly view = computed(() => this.shown.value?.view ?? null);
  /** Whether the table shows the last view pushed, and no result is waiting to be read. */
  readonly idle = computed(() => this.queue.value.length === 0);
  /** Whether the last view pushed is that of a finished match. */
  readonly over = computed(() => ((this.queue.value.at(-1) ?? this.shown.value)?.view.winners.length ?? 0) > 0);

  constructor(private readonly archive?: Archive) {}

  /** `events` led to `view`. Without them, as after a reconnect, it is shown at once, after any results missed. */
  push(view: View, events: TableEvent[] = [], offer?: Preview | null, match = 0): void {
    const before = this.latest;
    const unchanged = before !== null && momentOf(before) === momentOf(view);
    const start = before?.game === view.game ? before : events[0]?.kind === "dealt" ? view : null;
    const told = this.toldUpTo(view, match);
    const leavesGap = this.archive && told + events.filter(({ kind }) => kind === "scored").length < dealsScored(view);
    this.note(view, match);
    batch(() => {
      if (start && events.length > 0 && !leavesGap) {
        const frames = framesOf(start, events, view, offer).flatMap((frame) => this.forReader({ ...frame, match }));
        this.queue.value = [...this.queue.value, ...frames];
      } else if (unchanged) this.refresh({ view, offer, match });
      else this.jump({ view, offer, match, events: [], holdMs: 0 }, told);
      this.goOn();
    });
  }

  /** Shows `view` at once and clears the queue, unread results included. */
  reset(view: View, offer?: Preview | null): void {
    this.note(view, 0);
    batch(() => {
      this.queue.value = [{ view, offer, events: [], holdMs: 0 }];
      this.moveOn();
    });
  }

  /** Drops all that is waiting before the last result. */
  skipAhead(): void {
    const last = this.queue.value.map(isReading).lastIndexOf(true);
    if (last < 0) return;
    this.queue.value = this.queue.value.slice(last);
    this.moveOn();
  }

  /** Ends the frame on show, if another is waiting. */
  moveOn(): void {
    this.endHold();
    const [next, ...rest] = this.caughtUp();
    if (!next || next === this.waiting) return;
    batch(() => {
      this.shown.value = next;
      this.queue.value = rest;
    });
    if (this.archive && rest.length === 0) this.archive.bookmark = this.queued;
    if (!isReading(next)) this.hold = setTimeout(() => this.moveOn(), document.hidden ? 0 : next.holdMs);
  }

  private goOn(): void {
    const shown = this.shown.value;
    if (this.hold === undefined && !(shown && isReading(shown))) this.moveOn();
  }

  private endHold(): void {
    clearTimeout(this.hold);
    this.hold = undefined;
  }

  private note(view: View, match: number): void {
    this.latest = view;
    this.queued = { match, deal: dealsScored(view) };
    if (view.seat !== null) this.seats.add(view.seat);
  }

  /** The last deal whose result has been shown or queued. */
  private toldUpTo(view: View, match: number): number {
    const scored = dealsScored(view);
    // A finished match opens on who won it.
    if (this.latest === null && view.winners.length > 0) return scored - 1;
    const bookmark = this.queued ?? this.archive?.bookmark;
    if (bookmark) return bookmark.match === match ? bookmark.deal : 0;
    // A device that is new here has missed only those deals that ended before its player could move.
    return this.archive && scored <= MOST_MISSED && !hasMoved(view) ? 0 : scored;
  }

  private refresh(update: Pick<Frame, "view" | "offer" | "match">): void {
    const last = this.queue.value.at(-1);
    if (last) this.queue.value = [...this.queue.value.slice(0, -1), { ...last, ...update }];
    else if (this.shown.value) this.shown.value = { ...this.shown.value, ...update };
  }

  private jump(frame: Frame, told: number): void {
    const result = frame.view.last_result;
    // For a reader who is out, this only holds the place of their own results.
    const missed = result && result.deal > told ? missedResult(frame, result) : undefined;
    const isFetched = missed && dealsScored(frame.view) > told + 1;
    const shown = !missed ? [] : isFetched ? [missed] : this.forReader(missed);
    this.queue.value = [...this.queue.value.filter(isReading), ...shown, frame];
    this.endHold();
    if (isFetched) void this.fetchBefore(missed, frame, told);
  }

  private async fetchBefore(missed: Frame, present: Frame, told: number): Promise<void> {
    this.waiting = missed;
    const results = (await this.archive?.results().catch(() => undefined)) ?? [];
    const earlier = results
      .filter((result) => result.deal > told && result.deal < dealsScored(present.view) && this.concerns(result))
      .slice(1 - MOST_MISSED)
      .map((result) => missedResult(present, result));
    if (this.waiting === missed) this.waiting = undefined;
    batch(() => {
      this.queue.value = this.queue.value.flatMap((frame) =>
        frame === missed ? [...earlier, ...this.forReader(missed)] : frame,
      );
      this.goOn();
    });
  }

  /** The queue; or, if it is too long, only the reader's own results, the last result and the frames after it. */
  private caughtUp(): Frame[] {
    const queue = this.queue.value;
    if (queue.length <= LONGEST_QUEUE) return queue;
    const last = queue.map(isReading).lastIndexOf(true);
    const isOwn = (frame: Frame) => isReading(frame) && frame.result && this.concerns(frame.result);
    return last < 0 ? queue.slice(-1) : [...queue.slice(0, last).filter(isOwn), ...queue.slice(last)];
  }

  /** A reader who is out need not dismiss the others' results, but for the last. */
  private forReader(frame: Frame): Frame[] {
    const { result, view } = frame;
    const isGone = result && this.seats.size > 0 && [...this.seats].every((seat) => isOut(result, seat));
    if (!isGone || this.concerns(result) || view.winners.length > 0) return [frame];
    return isReading(frame) ? [] : [{ ...frame, passing: true, holdMs: LONG_LOOK_MS }];
  }

  private concerns(result: Result): boolean {
    return [...this.seats].some((seat) => familyOf(result).hasRow(result, seat));
  }
}

function dealsScored(view: View): number {
  return view.last_result?.deal ?? 0;
}

function hasMoved({ seat, history }: View): boolean {
  return seat !== null && history.some((event) => event.seat === seat && event.kind !== "dealt");
}
