import "./coach.css";
import { useEffect, useState } from "preact/hooks";
import { api, errorText } from "../../platform/client/http";
import type { Hint, Hints } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { IconButton, Sheet } from "../../ui";
import { useShown } from "../../ui/shown";
import { COACH_TIMEOUT_MS, whenReady, wording } from "./requests";

interface Asking {
  table: string;
  token: string | null;
  game: string;
  names: string[];
  step: number;
}

interface Advice {
  hints: Hint[];
  waking?: boolean;
  error?: unknown;
}

/** A hint lasts until the table moves on. When the language, pack or a name changes, it is asked for again. */
export function useHints({ table, token, game, names, step }: Asking) {
  const [question, setQuestion] = useState<{ step: number } | null>(null);
  const [answer, setAnswer] = useState<Advice & { question: object; wordingKey: string }>();
  const body = wording(game, names);
  const wordingKey = JSON.stringify(body);
  const open = question?.step === step ? question : null;

  useEffect(() => {
    if (!open) return;
    const leaving = new AbortController();
    const { signal } = leaving;
    const show = (advice: Advice) => {
      if (!signal.aborted) setAnswer({ ...advice, question: open, wordingKey });
      return !signal.aborted;
    };
    const request = () =>
      api<Hints>("POST", `tables/${table}/hints`, { body, token, timeoutMs: COACH_TIMEOUT_MS, signal });
    whenReady(request, () => show({ hints: [], waking: true })).then(
      (told) => told.step === step && show(told),
      (error) => show({ hints: [], error }),
    );
    return () => leaving.abort();
  }, [open, wordingKey]);

  const close = () => setQuestion(null);
  useEffect(() => close, [step]);

  const isAnswered = answer?.question === open && answer.wordingKey === wordingKey;
  const advice: Advice | null = open && (isAnswered ? answer : { hints: [] });
  return { advice, ask: () => setQuestion({ step }), close };
}

/** What the table is to mark for this hint. */
export function actionsOf({ action, rest = [] }: Hint): string[] {
  return [action, ...rest];
}

interface LineProps {
  hint: Hint;
  label?: string;
  reason?: boolean;
  /** The first line of what the coach says tells which coach it is. */
  first?: boolean;
}

export function HintLine({ hint, label, reason, first }: LineProps) {
  return (
    <p class="coach-line">
      {first && hint.light && <span class="coach-light">{t("coach-light")} </span>}
      {label && `${label}: `}
      <strong>{hint.move}</strong>
      {label ? ` (${hint.figure})` : `: ${hint.figure}`}. {reason && <span class="muted">{hint.reason}</span>}
    </p>
  );
}

export function HintPanel({ advice, onClose }: { advice: Advice; onClose: () => void }) {
  const [best, ...others] = advice.hints;
  const [showsAll, setShowsAll] = useState(false);
  const note = advice.error ? errorText(advice.error) : t(advice.waking ? "error-coach-waking" : "coach-hint-thinking");
  const assumptions = `${t("coach-figures-assume")} ${best?.light ? t("coach-light.hint") : ""}`.trim();
  useShown("hint");
  return (
    <section class="coach-panel coach-hint" aria-label={t("coach-hint")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard has to reach it */}
      <div class="coach-text" role="status" tabIndex={0}>
        {best ? <HintLine hint={best} reason first /> : <p>{note}</p>}
        {others.length > 0 && (
          <details>
            <summary>{t("coach-hint-others")}</summary>
            {others.map((hint) => (
              <HintLine key={hint.action} hint={hint} reason />
            ))}
            <p class="coach-line muted">{assumptions}</p>
          </details>
        )}
      </div>
      {best && (
        <IconButton icon="more" class="coach-whole" label={t("coach-hint-whole")} onClick={() => setShowsAll(true)} />
      )}
      <IconButton icon="close" label={t("coach-hint-close")} onClick={onClose} />
      {showsAll && (
        <Sheet title={t("coach-hint")} onClose={() => setShowsAll(false)}>
          {advice.hints.map((hint) => (
            <HintLine key={hint.action} hint={hint} reason />
          ))}
          <p class="muted">{assumptions}</p>
        </Sheet>
      )}
    </section>
  );
}
