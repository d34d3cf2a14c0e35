import { useState } from "preact/hooks";
import { ApiError, errorText } from "../api/http";
import type { SlateState } from "../api/wire";
import { isolated, t } from "../i18n";
import { Button, Notice } from "../ui";
import { DealForm } from "./entering/DealForm";
import { discard, type Letter, resend, send } from "./keeping/outbox";
import { type Deal, typedLine } from "./slateLines";

/** An entry that the server would not take. It is kept until the scribe says what becomes of it. */
export function Refused({ state, letter }: { state: SlateState; letter: Required<Letter> }) {
  const [changing, setChanging] = useState(false);
  const { id, rows } = state;
  const { mark, refused } = letter;
  const ofRow = mark.kind === "write" || mark.kind === "correct" ? mark : undefined;
  const overtaken = refused.status === 409;
  const stored = ofRow && rows[ofRow.row];

  function drop() {
    discard(id, mark);
    void send(id);
  }

  async function change(deal: Deal) {
    setChanging(false);
    if (ofRow) resend(id, { ...ofRow, deal });
  }

  return (
    <Notice tone="error">
      <p>
        <strong>{t("slate-not-written")}</strong> {errorText(new ApiError(refused.status, refused.body))}
      </p>
      {ofRow && <p>{t("slate-you-entered", { number: ofRow.row + 1, entry: summary(state, ofRow.deal) })}</p>}
      <div class="buttons">
        <Button onClick={drop}>{t("slate-discard")}</Button>
        {overtaken && mark.kind === "write" && (
          <Button onClick={() => resend(id, mark, rows.length - mark.row)}>{t("slate-further-deal")}</Button>
        )}
        {overtaken && mark.kind === "correct" && stored && (
          <Button onClick={() => resend(id, { ...mark, version: stored.version })}>{t("slate-correct-anyway")}</Button>
        )}
        {refused.status === 422 && ofRow?.deal && (
          <Button onClick={() => setChanging(true)}>{t("slate-change")}</Button>
        )}
        {!overtaken && refused.status !== 422 && state.scribe && (
          <Button onClick={() => resend(id, mark)}>{t("shell-retry")}</Button>
        )}
      </div>
      {changing && ofRow?.deal && (
        <DealForm
          state={state}
          row={ofRow.row}
          turn={stored?.turn ?? state.dealer}
          deal={ofRow.deal}
          timeUp={false}
          onSave={change}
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
