import "./coach.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { api, errorText } from "../api/http";
import type { Hint, Hints } from "../api/wire";
import { t } from "../i18n";
import { IconButton } from "../ui";
import { PATIENCE_MS, voice, whenAwake } from "./asking";

interface Asking {
  table: string;
  token: string | null;
  game: string;
  names: string[];
  step: number;
}

interface Advice {
  step: number;
  hints: Hint[];
  /** In place of hints that have not come. */
  note?: string;
}

/** A hint lasts until the table moves on. */
export function useHints({ table, token, game, names, step }: Asking) {
  const [advice, setAdvice] = useState<Advice | null>(null);
  const asked = useRef<object | null>(null);

  function close() {
    asked.current = null;
    setAdvice(null);
  }
  useEffect(() => close, [step]);

  async function ask() {
    const question = {};
    asked.current = question;
    const show = (shown: Advice) => {
      if (asked.current === question) setAdvice(shown);
      return asked.current === question;
    };
    const note = (text: string) => show({ step, hints: [], note: text });
    const options = { body: voice(game, names), token, timeoutMs: PATIENCE_MS };
    note(t("coach-hint-thinking"));
    try {
      const request = () => api<Hints>("POST", `tables/${table}/hints`, options);
      show(await whenAwake(request, () => note(t("error-coach-waking"))));
    } catch (error) {
      note(errorText(error));
    }
  }

  return { advice: advice?.step === step ? advice : null, ask, close };
}

export function HintLine({ hint, label, reason }: { hint: Hint; label?: string; reason?: boolean }) {
  return (
    <p class="coach-line">
      {label && `${label}: `}
      <strong>{hint.move}</strong>
      {label ? ` (${hint.figure})` : `: ${hint.figure}`}. {reason && <span class="muted">{hint.reason}</span>}
    </p>
  );
}

export function HintPanel({ advice, onClose }: { advice: Advice; onClose: () => void }) {
  const [best, ...others] = advice.hints;
  return (
    <section class="coach-panel coach-hint" aria-label={t("coach-hint")}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard has to reach it */}
      <div class="coach-text" role="status" tabIndex={0}>
        {best ? <HintLine hint={best} reason /> : <p>{advice.note}</p>}
        {others.length > 0 && (
          <details>
            <summary>{t("coach-hint-others")}</summary>
            {others.map((hint) => (
              <HintLine key={hint.action} hint={hint} reason />
            ))}
          </details>
        )}
      </div>
      <IconButton icon="close" label={t("coach-hint-close")} onClick={onClose} />
    </section>
  );
}
