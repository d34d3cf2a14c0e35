/** The scribe's buttons under the slate. */
import { useState } from "preact/hooks";
import { newId } from "../../platform/browser";
import { api } from "../../platform/client/http";
import type { SlateState, StandingMark } from "../../platform/client/wire";
import { navigate } from "../../platform/router";
import { t } from "../../platform/words";
import { attempt, Button, Confirm, IconButton, useSettled } from "../../ui";
import { keepToken, tokenFor } from "./keeping/mySlates";
import { post } from "./keeping/outbox";

/** It asks first, and names the entry. */
export function Undo({ id, last }: { id: string; last: StandingMark | undefined }) {
  const [asked, setAsked] = useState<StandingMark>();

  function undo({ id: mark }: StandingMark) {
    setAsked(undefined);
    void attempt(() => post(id, { kind: "undo", id: newId(), mark }));
  }

  const title = t("slate-undo");
  return (
    <>
      <IconButton icon="undo" variant="secondary" label={title} disabled={!last} onClick={() => setAsked(last)} />
      {asked && (
        <Confirm title={title} action={title} onConfirm={() => undo(asked)} onClose={() => setAsked(undefined)}>
          {t(`slate-undo.${asked.kind}`, { number: (asked.row ?? 0) + 1 })}
        </Confirm>
      )}
    </>
  );
}

export function Rematch({ state }: { state: SlateState }) {
  async function go() {
    const token = tokenFor(state.id);
    const { rematch } = state.rematch ? state : await api<SlateState>("POST", `slates/${state.id}/rematch`, { token });
    if (token && rematch && !tokenFor(rematch)) keepToken(rematch, token);
    navigate(`slate/${rematch}`);
  }

  // It takes the place of Write, also when another scribe ends the match.
  const settled = useSettled("rematch");
  return (
    <Button variant="primary" icon="again" disabled={!settled} onClick={() => attempt(go)}>
      {t(state.rematch ? "slate-to-rematch" : "slate-rematch")}
    </Button>
  );
}
