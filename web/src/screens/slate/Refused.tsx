import { useState } from "preact/hooks";
import { ApiError, errorText } from "../../platform/client/http";
import type { SlateState } from "../../platform/client/wire";
import { isolated, t } from "../../platform/words";
import { Button, Notice } from "../../ui";
import type { Deal } from "./deals";
import { familyOf } from "./families";
import { discard, type RefusedMark, resend, send } from "./keeping/outbox";
import { typedLine } from "./slateLines";

interface Props {
  state: SlateState;
  queued: RefusedMark;
  onCorrect: (row: number) => void;
}

/** An entry that the server would not take. It is kept until the scribe says what becomes of it. */
export function Refused({ state, queued, onCorrect }: Props) {
  const [changing, setChanging] = useState(false);
  const { id, rows } = state;
  const family = familyOf(state);
  const { mark, refused } = queued;
  const ofRow = mark.kind === "write" || mark.kind === "correct" ? mark : undefined;
  const overtaken = refused.status === 409;
  const isTooLate = refused.body.code === "slate-match-over" && state.winners.length > 0;
  const lastRow = rows.map(({ counted, figures }) => counted && figures !== null).lastIndexOf(true);
  const row = mark.kind === "write" ? rows.length : (ofRow?.row ?? 0);
  const stored = rows[row];

  function drop() {
    discard(id, mark);
    void send(id);
  }

  async function sendAs(deal: Deal) {
    setChanging(false);
    if (ofRow) resend(id, { ...ofRow, deal }, row - ofRow.row);
  }

  /** Whoever dealt has no cards at a table of four, so the deal cannot pass on unless the scribe says how. */
  function writeAsFurther(deal: Deal) {
    if ((family.dealerOf(deal) ?? state.dealer) !== state.dealer) setChanging(true);
    else void sendAs(deal);
  }

  return (
    <Notice tone="error">
      <p>
        <strong>{t("slate-not-written")}</strong> {errorText(new ApiError(refused.status, refused.body))}
      </p>
      {ofRow && <p>{t("slate-you-entered", { number: ofRow.row + 1, entry: summary(state, ofRow.deal) })}</p>}
      {isTooLate && <p>{t("slate-still-running")}</p>}
      <div class="buttons">
        <Button onClick={drop}>{t("slate-discard")}</Button>
        {overtaken && mark.kind === "write" && (
          <Button onClick={() => writeAsFurther(mark.deal)}>{t("slate-further-deal")}</Button>
        )}
        {overtaken && mark.kind === "correct" && stored && (
          <Button onClick={() => resend(id, { ...mark, version: stored.version })}>{t("slate-correct-anyway")}</Button>
        )}
        {isTooLate && lastRow >= 0 && (
          <Button onClick={() => onCorrect(lastRow)}>{t("slate-correct-row", { number: lastRow + 1 })}</Button>
        )}
        {refused.status === 422 && !isTooLate && ofRow?.deal && (
          <Button onClick={() => setChanging(true)}>{t("slate-change")}</Button>
        )}
        {!overtaken && refused.status !== 422 && state.scribe && (
          <Button onClick={() => resend(id, mark)}>{t("shell-retry")}</Button>
        )}
      </div>
      {changing && ofRow?.deal && (
        <family.Form
          state={state}
          row={row}
          turn={stored?.turn ?? state.dealer}
          deal={ofRow.deal}
          timeUp={false}
          onSave={sendAs}
          onClose={() => setChanging(false)}
        />
      )}
    </Notice>
  );
}

function summary(state: SlateState, deal: Deal | null): string {
  const { figures, note } = typedLine(state, deal);
  if (figures === null) return t("slate-struck-out");
  const typed = figures.flatMap((figure, seat) =>
    figure ? `${isolated(state.heading.names[seat] ?? "")} ${figure}` : [],
  );
  return [note, typed.join(", ")].filter(Boolean).join(" · ");
}
