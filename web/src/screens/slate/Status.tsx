import { type ApiError, errorText } from "../../platform/client/http";
import { isOnDevice } from "../../platform/client/places";
import type { SlateState } from "../../platform/client/wire";
import { useLasted } from "../../platform/timing";
import { dayText, listOf, t } from "../../platform/words";
import { familyOf } from "./families";
import { serverTrouble } from "./keeping/outbox";

// Connecting and sending take a moment even with a good signal, which is not worth a word.
const GRACE_MS = 1_000;

interface Props {
  state: SlateState;
  online: boolean;
  refusal: ApiError | null;
  waiting: number;
  /** Whether the totals include the entries that wait. */
  isAddedUp: boolean;
  minutesLeft: number | null;
}

/** The line under the slate, and the totals for a screen reader. */
export function Status({ state, online, refusal, waiting, isAddedUp, minutesLeft }: Props) {
  const { heading, scores, winners, scribe } = state;
  const namesOf = (seats: number[]) => listOf(seats.map((seat) => heading.names[seat] ?? ""));
  const family = familyOf(state);
  const running = winners.length === 0;
  const offline = useLasted(online || isOnDevice(state.id) ? null : "offline", GRACE_MS);
  const held = useLasted(waiting > 0 ? "held" : null, GRACE_MS);
  const trouble = (held && serverTrouble.value) || (isOnDevice(state.id) && refusal);
  const news = [
    !running && t("result-winner", { names: namesOf(winners), count: winners.length }),
    family.news?.(state),
    running && minutesLeft === 0 && t("event-time-up"),
    offline && t(scribe ? "slate-offline" : "slate-offline.following"),
    held && t(isAddedUp ? "slate-entries-unsent" : "slate-entries-waiting", { count: waiting }),
    trouble && errorText(trouble),
  ];
  const totals = scores.map((score, seat) => `${heading.names[seat]} ${family.spokenScore(score)}`).join(", ");
  return (
    <div class="slate-status">
      <p role="status">
        <span class="sr-only">{totals}. </span>
        <strong>{news.filter(Boolean).join(" ")}</strong>
      </p>
      {running && Boolean(minutesLeft) && <p>{t("slate-minutes-left", { minutes: minutesLeft ?? 0 })}</p>}
      {running && heading.deals && <p>{t("series-deal-of", { number: state.deal, deals: heading.deals })}</p>}
      {!running && state.event && waiting === 0 && <p class="no-print">{t("series-reported")}</p>}
      {state.kept_until !== null && (
        <p class="no-print">{t("shell-kept-until", { day: dayText(state.kept_until * 1000) })}</p>
      )}
      {!scribe && <p class="no-print">{t("slate-following")}</p>}
    </div>
  );
}
