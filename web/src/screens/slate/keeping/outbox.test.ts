import { afterEach, beforeEach, expect, test, vi } from "vitest";
import type { SlateState } from "../../../platform/client/wire";
import type { Deal } from "../deals";
import type { Mark, RowMark } from "./outbox";
import { pendingOn } from "./pending";

type Answer = { status: number; code?: string } | "lost";
let answers: Answer[];
let sent: Mark[];
let rows: object[];

/** The module as a page that has just been loaded has it. */
function loadPage() {
  vi.resetModules();
  return import("./outbox");
}

function pays(seat: number) {
  return { family: "thirtyone", seats: [seat] };
}

function write(id: string, row: number, seat = 0): Mark {
  return { kind: "write", id, row, deal: pays(seat) } as Mark;
}

beforeEach(() => {
  vi.useFakeTimers();
  localStorage.clear();
  [answers, sent, rows] = [[], [], []];
  vi.stubGlobal("fetch", async (address: string, { body }: RequestInit) => {
    if (!address.endsWith("/marks")) throw new TypeError("no signal");
    sent.push(JSON.parse(body as string).mark);
    const answer = answers.shift() ?? "lost";
    if (answer === "lost") throw new TypeError("no signal");
    const heading = { game: "schwimmen", names: ["Anna", "Beat"] };
    const state = { id: "s", version: sent.length, heading, rows, now: 0 };
    return Response.json(answer.status === 200 ? state : { code: answer.code }, answer);
  });
});

afterEach(() => void vi.clearAllTimers());

test("entries wait without a signal, outlive the page, and then go in order", async () => {
  const before = await loadPage();
  await before.post("s", write("a", 0));
  await before.post("s", write("b", 1));
  vi.clearAllTimers();

  const { outbox, send } = await loadPage();
  [answers, sent] = [[{ status: 200 }, { status: 200 }], []];
  await send("s");
  expect(sent).toEqual([write("a", 0), write("b", 1)]);
  expect(outbox("s")).toEqual([]);
});

test.each<Answer>(["lost", { status: 503, code: "try-again" }, { status: 429, code: "too-fast" }, { status: 403 }])(
  "after %j the same entry is sent again by itself",
  async (answer) => {
    const { outbox, post } = await loadPage();
    answers = [answer, { status: 200 }];
    await post("s", write("a", 0));
    await vi.advanceTimersByTimeAsync(3_000);
    expect(sent).toEqual([write("a", 0), write("a", 0)]);
    expect(outbox("s")).toEqual([]);
  },
);

test("an impossible entry goes back to its form", async () => {
  const { outbox, post } = await loadPage();
  answers = [{ status: 422, code: "slate-nobody-picked" }];
  await expect(post("s", write("a", 0))).rejects.toMatchObject({ body: { code: "slate-nobody-picked" } });
  expect(outbox("s")).toEqual([]);
});

async function refusedWithOneBehind(code: string) {
  const page = await loadPage();
  answers = [{ status: 409, code }];
  await page.post("s", write("a", 0));
  await page.post("s", write("b", 1));
  return page;
}

test("a refused entry holds up those behind it", async () => {
  const { outbox } = await refusedWithOneBehind("slate-row-taken");
  expect(sent).toEqual([write("a", 0)]);
  expect(outbox("s").map(({ refused }) => refused?.status)).toEqual([409, undefined]);
});

test.each([
  ["slate-row-taken", 1],
  ["slate-over", 0],
])("discarding an entry refused as %s leaves the next in row %i, however often it is done", async (code, row) => {
  const { discard, outbox } = await refusedWithOneBehind(code);
  discard("s", write("a", 0));
  discard("s", write("a", 0));
  expect(outbox("s")).toEqual([{ mark: write("b", row) }]);
});

test("a further deal moves the waiting deals along", async () => {
  const { resend, send } = await refusedWithOneBehind("slate-row-taken");
  [answers, sent] = [[{ status: 200 }, { status: 200 }], []];
  resend("s", write("a", 0), 1);
  await send("s");
  expect(sent).toEqual([write("a", 1), write("b", 2)]);
});

test.each([
  ["had not got through", 1, []],
  ["had got through unanswered", 0, [{ kind: "correct", row: 0, version: 1, deal: pays(1) }]],
])("a waiting entry that %s ends as it was corrected", async (_, storedPayer, further) => {
  const { changeWaiting, outbox, post, send } = await loadPage();
  await post("s", write("a", 0));
  [answers, sent] = [[{ status: 200 }, { status: 200 }], []];
  rows = [{ version: 1, figures: [0, 0], deal: pays(storedPayer) }];
  changeWaiting("s", write("a", 0) as RowMark, pays(1) as Deal);
  await send("s");
  expect(sent).toMatchObject([write("a", 0, 1), ...further]);
  expect(outbox("s")).toEqual([]);
});

test("a waiting entry that is struck out keeps its row", async () => {
  const { changeWaiting, post, send } = await loadPage();
  await post("s", write("a", 0));
  await post("s", write("b", 1));
  [answers, sent] = [Array(3).fill({ status: 200 }), []];
  rows = [{ version: 1, figures: [0, 0], deal: pays(0) }];
  changeWaiting("s", write("a", 0) as RowMark, null);
  await send("s");
  expect(sent).toMatchObject([write("a", 0), { kind: "correct", row: 0, deal: null }, write("b", 1)]);
});

test("undo takes back the change of a waiting entry, if that came last", async () => {
  const { changeWaiting, outbox, post, undo } = await loadPage();
  const last = () => pendingOn({ marks: [], rows: [] } as unknown as SlateState, outbox("s")).last;
  await post("s", write("a", 0));
  await post("s", write("b", 1));
  changeWaiting("s", write("a", 0) as RowMark, null);
  expect(last()).toEqual({ id: "a", kind: "correct", row: 0 });
  await post("s", write("c", 2));
  expect(last()).toEqual({ id: "c", kind: "write", row: 2 });
  await undo("s", "c");
  await undo("s", last()?.id ?? "");
  expect(outbox("s")[0]).toMatchObject({ mark: write("a", 0), struck: undefined });
  expect(last()).toEqual({ id: "b", kind: "write", row: 1 });
});

test("a correction goes before a refused entry, which is then tried again", async () => {
  const { outbox, post } = await refusedWithOneBehind("slate-match-over");
  [answers, sent] = [Array(3).fill({ status: 200 }), []];
  await post("s", { kind: "correct", id: "c", row: 0, version: 1, deal: null });
  expect(sent.map(({ id }) => id)).toEqual(["c", "a", "b"]);
  expect(outbox("s")).toEqual([]);
});
