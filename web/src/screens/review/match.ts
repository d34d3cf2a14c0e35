import { useEffect, useState } from "preact/hooks";
import { ApiError, api, type RequestOptions, reachable } from "../../platform/client/http";
import { hasDevice, hasServer } from "../../platform/client/places";
import type { Judgement, Moment, Outline } from "../../platform/client/wire";
import { playerName } from "../../platform/settings";
import { t } from "../../platform/words";
import { COACH_TIMEOUT_MS, whenReady, wording } from "../../shared/hints/requests";
import { seatName } from "../../shared/tables/names";
import { continued } from "../../table/feed/history";

/** How the table and the terminal name a bot in a record. */
const BOT = /^Bot (\w+) \(.+\)$/;

/** A record, and what the server has read in it. */
export interface OpenedMatch {
  record: string;
  outline: Outline;
}

/** Before a move of a deal, or at its `end`; without `step`, the deal's start. */
export interface Place {
  deal: number;
  step?: string;
}

export async function openMatch(record: string): Promise<OpenedMatch> {
  return { record, outline: await api<Outline>("POST", "review", { body: { record }, timeoutMs: COACH_TIMEOUT_MS }) };
}

export function isOut({ fewest_lives }: Outline, score: number): boolean {
  return fewest_lives !== null && score < fewest_lives;
}

/** The seat with this device's name, or else the first that was no bot's. */
export function readersSeat({ outline: { names } }: OpenedMatch): number {
  const named = names.indexOf(playerName.value.trim());
  const person = names.findIndex((name) => !BOT.test(name));
  return named >= 0 ? named : Math.max(person, 0);
}

export function namesOf({ outline }: OpenedMatch): string[] {
  const seats = outline.names.map((name) => {
    // A record numbers the bots that a table calls by name.
    const number = Number(name.match(BOT)?.[1]);
    return number ? { name: null, bot_number: number } : { name: name.slice(0, 40), bot_number: null };
  });
  return outline.scores.map((_, seat) =>
    outline.names[seat] ? seatName({ seats }, seat) : t("coach-seat", { number: seat + 1 }),
  );
}

/** Changes whenever the coach's words about this match would. */
export function wordingKey(match: OpenedMatch): string {
  return JSON.stringify(wording(match.outline.game, namesOf(match)));
}

function askAbout<Answer>(what: string, match: OpenedMatch, question: object, how?: RequestOptions): Promise<Answer> {
  const body = { record: match.record, ...question, ...wording(match.outline.game, namesOf(match)) };
  return api<Answer>("POST", `review/${what}`, { body, timeoutMs: COACH_TIMEOUT_MS, ...how });
}

export async function loadMoments(match: OpenedMatch, deal: number, seat: number): Promise<Moment[]> {
  const moments = await askAbout<Moment[]>("moments", match, { deal, seat, brief: true });
  moments.forEach(({ view, events }, index) => {
    view.history = continued(moments[index - 1]?.view.history ?? view.history, events);
  });
  return moments;
}

export interface Judging {
  judgements: Judgement[];
  dealsDone: number;
  /** Whose moves these are. Just after another seat is chosen, it is still the one before. */
  seat?: number;
  /** Whether the device's lighter coach has judged, for want of a server. */
  light?: boolean;
  waking?: boolean;
  error?: unknown;
}

/** Has the seat's moves judged deal by deal, so that the first judgements show while the rest are worked out. */
export function useJudgements(match: OpenedMatch, seat: number): Judging & { retry: () => void } {
  const [judging, setJudging] = useState<Judging>({ judgements: [], dealsDone: 0 });
  const [round, setRound] = useState(0);
  useEffect(() => {
    const leaving = new AbortController();
    let known: Judging = { judgements: [], dealsDone: 0, seat };
    const show = (more: Partial<Judging> = {}) => {
      if (!leaving.signal.aborted) setJudging({ ...known, ...more });
      return !leaving.signal.aborted;
    };
    async function ask(deal: number): Promise<Judgement[]> {
      known.light ||= !hasServer || (hasDevice.peek() && !reachable.peek());
      const how = { signal: leaving.signal, place: known.light ? "device" : "server" } as const;
      return askAbout<Judgement[]>("judgements", match, { deal, seat }, how).catch((error) => {
        const serverIsGone = error instanceof ApiError && error.unanswered && !known.light && !leaving.signal.aborted;
        if (!serverIsGone || !hasDevice.peek()) throw error;
        known.light = true;
        return ask(deal);
      });
    }
    async function judge() {
      for (const deal of match.outline.deals) {
        if (!show()) return;
        const judgements = await whenReady(
          () => ask(deal),
          () => show({ waking: true }),
        );
        known = { ...known, judgements: [...known.judgements, ...judgements], dealsDone: known.dealsDone + 1 };
      }
      show();
    }
    judge().catch((error) => show({ error }));
    return () => leaving.abort();
  }, [match, seat, round, wordingKey(match)]);
  return { ...judging, retry: () => setRound(round + 1) };
}
