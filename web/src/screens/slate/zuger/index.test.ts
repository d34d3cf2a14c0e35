import { expect, test } from "vitest";
import type { SlateState } from "../../../platform/client/wire";
import type { QueuedMark } from "../keeping/outbox";
import { pendingOn } from "../keeping/pending";
import { zuger } from ".";

const turns = [2, 0, 3].map((dealer) => ({ dealer }));
const stored = { id: "stored", kind: "write", row: 0 };
const state = { dealer: 2, zuger: { turns }, rows: [{ turn: 3 }], marks: [stored] } as unknown as SlateState;
const deal = (dealer: number | null = null) => ({ kind: "write", id: "new", row: 1, deal: { dealer } });

test.each([
  ["nothing waits", [], 2],
  ["a deal waits", [deal()], 0],
  ["a whole round waits", [deal(), deal(), deal()], 2],
  ["a waiting deal names its dealer", [deal(0)], 3],
  ["the last stored deal is being undone", [{ kind: "undo", id: "undo", mark: "stored" }], 3],
])("the next dealer comes from the server's list when %s", (_, marks, dealer) => {
  const waiting = marks.map((mark) => ({ mark })) as QueuedMark[];
  expect(zuger.nextDealer(state, pendingOn(state, waiting))).toBe(dealer);
});
