import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import type { TableEvent } from "../../platform/client/types";
import type { Event, Showdown, ThirtyOneView, Trick, ZugerResult, ZugerView } from "../../platform/client/wire";
import { type Archive, type Bookmark, Feed } from "./feed";
import { isReading } from "./frame";
import { framesOf } from "./frames";

const HAND = { kind: "suit", value: 20, suit: "H", cards: ["HK", "HQ", "C7"] };

function event(kind: Event["kind"], seat: number | null, more: Partial<Event> = {}): Event {
  return { kind, seat, cards: [], number: null, offer: null, secret: false, ...more };
}

/** The reader has seat 0, and holds a hand unless they are out. */
function showdown(deal: number, readerIsIn = true): Showdown {
  const hands = [readerIsIn ? HAND : null, HAND, HAND];
  return { family: "thirtyone", deal, dealer: 0, hands, scores: [9 - deal, 9, 9] } as Showdown;
}

function viewOf(deal: number, moves = 0, more: Partial<ThirtyOneView> = {}): ThirtyOneView {
  const last_result = deal > 1 ? showdown(deal - 1) : null;
  const history = [event("dealt", 0), ...Array.from({ length: moves }, () => event("pushed", 1))];
  const table = { family: "thirtyone", game: "schwimmen", seat: 0, turn: 1, winners: [], middle: [], aside: [] };
  return { ...table, deal, history, last_result, scores: last_result?.scores ?? [9, 9, 9], ...more } as ThirtyOneView;
}

function endDeal(feed: Feed, result: Showdown): void {
  const events: TableEvent[] = [
    { kind: "scored", result, view: viewOf(result.deal) },
    event("dealt", 0, { number: result.deal + 1 }),
  ];
  feed.push(viewOf(result.deal + 1, 0, { last_result: result }), events, null, 1);
}

function archiveOf(bookmark?: Bookmark, results: Showdown[] = []): Archive {
  return { bookmark, results: async () => results };
}

function opened(view = viewOf(1), archive = archiveOf()): Feed {
  const feed = new Feed(archive);
  feed.push(view, [], null, 1);
  return feed;
}

/** Dismisses each result as it comes, and lists their deals. */
async function readAll(feed: Feed): Promise<number[]> {
  const deals = [];
  for (;;) {
    await vi.runAllTimersAsync();
    const frame = feed.frame.value;
    if (!frame?.result || !isReading(frame)) return deals;
    expect(feed.idle.value).toBe(false);
    expect([frame.view.scores, frame.view.last_result]).toEqual([frame.result.scores, frame.result]);
    deals.push(frame.result.deal);
    feed.moveOn();
  }
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

describe("while it listens", () => {
  test("moves that come at once are shown one after the other", () => {
    const feed = opened();
    vi.runAllTimers();
    for (const moves of [1, 2]) feed.push(viewOf(1, moves), [event("pushed", 1)], null, 1);
    expect([feed.view.value, feed.idle.value]).toEqual([viewOf(1, 1), false]);
    vi.advanceTimersToNextTimer();
    expect([feed.view.value, feed.idle.value]).toEqual([viewOf(1, 2), true]);
  });

  test("a result waits for its reader, also through a reconnect", async () => {
    const feed = opened();
    endDeal(feed, showdown(1));
    vi.runAllTimers();
    feed.push(viewOf(2, 5), [], null, 1);
    expect(await readAll(feed)).toEqual([1]);
    expect([feed.view.value, feed.idle.value]).toEqual([viewOf(2, 5), true]);
  });

  test("a reader who is far behind gets every result of their own, and the latest", async () => {
    const feed = opened();
    for (let deal = 1; deal <= 6; deal += 1) {
      for (let moves = 1; moves <= 20; moves += 1) feed.push(viewOf(deal, moves), [event("pushed", 1)], null, 1);
      endDeal(feed, showdown(deal, deal <= 2));
    }
    expect(await readAll(feed)).toEqual([1, 2, 6]);
  });

  test("a shared device is an onlooker between turns, and still gets its players' results", async () => {
    const feed = opened();
    for (let deal = 1; deal <= 3; deal += 1) {
      for (let moves = 1; moves <= 40; moves += 1) {
        feed.push(viewOf(deal, moves, { seat: null }), [event("pushed", 1)], null, 1);
      }
      endDeal(feed, showdown(deal));
    }
    expect(await readAll(feed)).toEqual([1, 2, 3]);
  });

  test("the same view again tells nothing twice", () => {
    const feed = opened();
    feed.push(viewOf(1, 1), [event("pushed", 1)], null, 1);
    vi.runAllTimers();
    const events = feed.frame.value?.events;
    feed.push(viewOf(1, 1, { time_up: true }), [], null, 1);
    expect(feed.frame.value?.events).toBe(events);
    expect(feed.view.value?.time_up).toBe(true);
  });

  test("a move taken back across a deal's end brings no old result", async () => {
    const feed = opened(viewOf(9));
    feed.push(viewOf(8, 3), [], null, 1);
    expect(await readAll(feed)).toEqual([]);
  });

  test("a reset forgets unread results", async () => {
    const feed = opened();
    endDeal(feed, showdown(1));
    feed.reset(viewOf(2, 1));
    expect(await readAll(feed)).toEqual([]);
    expect(feed.view.value).toEqual(viewOf(2, 1));
  });
});

describe("results that came while it was not listening", () => {
  test("deals that ended before the table opened are shown, but not again after a reload", async () => {
    const archive = archiveOf(undefined, [showdown(1), showdown(2)]);
    expect(await readAll(opened(viewOf(3), archive))).toEqual([1, 2]);
    expect(await readAll(opened(viewOf(3), archive))).toEqual([]);
  });

  test("a result that was open at a reload is open again", async () => {
    const archive = archiveOf();
    const feed = opened(viewOf(7), archive);
    endDeal(feed, showdown(7));
    vi.runAllTimers();
    expect(await readAll(opened(viewOf(8), archive))).toEqual([7]);
  });

  test("a new device in mid-match starts with the present", async () => {
    expect(await readAll(opened(viewOf(9)))).toEqual([]);
    expect(await readAll(opened(viewOf(2, 0, { history: [event("pushed", 0)] })))).toEqual([]);
  });

  test("a finished match always opens on its last result", async () => {
    const over = viewOf(5, 0, { deal: 4, winners: [1] });
    expect(await readAll(opened(over, archiveOf({ match: 1, deal: 4 })))).toEqual([4]);
  });

  test("the first deal of a rematch is shown, though the match before had more deals", async () => {
    const feed = opened(viewOf(9));
    feed.push(viewOf(2), [], null, 2);
    expect(await readAll(feed)).toEqual([1]);
  });

  test("the showdown that put a sleeping player out comes before the latest", async () => {
    const results = [1, 2, 3, 4, 5].map((deal) => showdown(deal, deal <= 2));
    const feed = opened(viewOf(2), archiveOf({ match: 1, deal: 1 }, results));
    feed.push(viewOf(6, 0, { last_result: results[4] }), [], null, 1);
    expect(await readAll(feed)).toEqual([2, 5]);
  });

  test("events that begin after a deal's end do not hide its result", async () => {
    const feed = opened();
    feed.push(viewOf(2, 1), [event("pushed", 1)], null, 1);
    expect(await readAll(feed)).toEqual([1]);
  });

  test("if the earlier results cannot be fetched, the latest is still shown", async () => {
    const archive = { bookmark: { match: 1, deal: 1 }, results: () => Promise.reject(new Error("offline")) };
    const feed = opened(viewOf(6), archive);
    expect(await readAll(feed)).toEqual([5]);
    expect(feed.idle.value).toBe(true);
  });
});

test("Zuger's last card makes a trick with its 5, a result with what is left to make, and the next deal", () => {
  const trick: Trick = { seats: [1, 0], cards: ["HA", "H6"], winner: 1, points: 16, bonus: 5 };
  const result = {
    family: "zuger",
    deal: 1,
    last_trick: trick,
    scores: [4, 9],
    left_to_make: 187,
    entries: [],
  } as unknown as ZugerResult;
  const table = { family: "zuger", deal: 1, history: [], winners: [], tricks: [], scores: [0, 0], left_to_make: 200 };
  const play = { hand: ["H6"], hand_sizes: [1, 0], trick: ["HA"], trick_seats: [1, 0], card_points: [40, 74] };
  const before = { ...table, ...play } as unknown as ZugerView;
  const final = { ...before, hand: [], hand_sizes: [0, 0], trick: [], tricks: [trick], card_points: [40, 90] };
  const after = { ...before, deal: 2, last_result: result };
  const events: TableEvent[] = [
    event("played", 0, { cards: ["H6"] }),
    event("trick", 1, { cards: ["HA", "H6"], number: 16 }),
    { kind: "scored", result, view: final },
  ];
  const [taken, , read, next] = framesOf(before, events, after);
  expect(taken).toMatchObject({ trick, view: { hand: [], card_points: [40, 90], left_to_make: 200 } });
  expect(read).toMatchObject({ result, view: { deal: 1, scores: [4, 9], left_to_make: 187 } });
  expect([read && isReading(read), next?.view]).toEqual([true, after]);
});

test("a showdown shows the middle as the deal left it, and not the next deal's", () => {
  const result = showdown(1);
  const view = viewOf(1, 0, { seat: null, middle: ["C7", "D8", "S9"], knocker: 2 });
  const events: TableEvent[] = [event("swapped", 1, { cards: ["C7", "HA"] }), { kind: "scored", result, view }];
  const [shown] = framesOf(viewOf(1, 0, { middle: ["HA", "D8", "S9"] }), events, viewOf(2, 0, { middle: ["DK"] }));
  expect(shown?.view).toMatchObject({ seat: 0, hand: HAND.cards, middle: ["C7", "D8", "S9"], knocker: 2 });
});

test("a reader who is out gets the result that put them out, and need not dismiss the later ones", async () => {
  const feed = opened();
  const gone = (deal: number) => ({ ...showdown(deal, deal === 1), scores: [-1, 9, 9 - deal] });
  for (const deal of [1, 2, 3]) endDeal(feed, gone(deal));
  expect(await readAll(feed)).toEqual([1]);
  expect(feed.view.value?.deal).toBe(4);
  feed.push(viewOf(4, 0, { last_result: gone(4), scores: gone(4).scores, winners: [1] }), [], null, 1);
  expect(await readAll(feed)).toEqual([4]);
});
