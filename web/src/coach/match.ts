import { useEffect, useState } from "preact/hooks";
import { api } from "../api/http";
import type { Judgement, Moment, Outline } from "../api/wire";
import { language } from "../app/settings";
import { t } from "../i18n";
import { PATIENCE_MS, voice, whenAwake } from "./asking";

/** A record, and what the server has read in it. */
export interface OpenedMatch {
  record: string;
  outline: Outline;
}

/** A move of a deal; without `step`, the deal's start. */
export interface Place {
  deal: number;
  step?: number;
}

export async function openMatch(record: string): Promise<OpenedMatch> {
  return { record, outline: await api<Outline>("POST", "review", { body: { record }, timeoutMs: PATIENCE_MS }) };
}

export function namesOf({ outline }: OpenedMatch): string[] {
  return outline.scores.map((_, seat) => {
    const name = outline.names[seat]?.slice(0, 40);
    // A record numbers the bots that a table calls by name.
    const bot = name?.match(/^Bot (\d+) \(\w+\)$/)?.[1];
    return bot ? t("shell-bot-name", { number: Number(bot) }) : (name ?? t("coach-seat", { number: seat + 1 }));
  });
}

function askAbout<Answer>(what: string, match: OpenedMatch, deal: number, seat: number): Promise<Answer> {
  const body = { record: match.record, deal, seat, ...voice(match.outline.game, namesOf(match)) };
  return api<Answer>("POST", `review/${what}`, { body, timeoutMs: PATIENCE_MS });
}

export function loadMoments(match: OpenedMatch, deal: number, seat: number): Promise<Moment[]> {
  return askAbout("moments", match, deal, seat);
}

export interface Judging {
  judgements: Judgement[];
  dealsDone: number;
  waking?: boolean;
  error?: unknown;
}

/** Has the seat's moves judged deal by deal, so that the first judgements show while the rest are worked out. */
export function useJudgements(match: OpenedMatch, seat: number): Judging & { retry: () => void } {
  const [judging, setJudging] = useState<Judging>({ judgements: [], dealsDone: 0 });
  const [round, setRound] = useState(0);
  useEffect(() => {
    let wanted = true;
    let known: Judging = { judgements: [], dealsDone: 0 };
    const show = (more: Partial<Judging> = {}) => {
      if (wanted) setJudging({ ...known, ...more });
      return wanted;
    };
    async function judge() {
      for (const deal of match.outline.deals) {
        if (!show()) return;
        const ask = () => askAbout<Judgement[]>("judgements", match, deal, seat);
        const judgements = await whenAwake(ask, () => show({ waking: true }));
        known = { judgements: [...known.judgements, ...judgements], dealsDone: known.dealsDone + 1 };
      }
      show();
    }
    judge().catch((error) => show({ error }));
    return () => {
      wanted = false;
    };
  }, [match, seat, round, language.value]);
  return { ...judging, retry: () => setRound(round + 1) };
}
