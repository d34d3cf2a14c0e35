/** The scribe's buttons under the slate. */
import { useState } from "preact/hooks";
import { ApiError, api } from "../../platform/client/http";
import type { SlateState, StandingMark } from "../../platform/client/wire";
import { navigate } from "../../platform/router";
import { t } from "../../platform/words";
import { attempt, Button, Confirm, IconButton, toast, useSettled } from "../../ui";
import { rememberGroup } from "./keeping/groups";
import { keepToken, tokenFor } from "./keeping/mySlates";
import { undo } from "./keeping/outbox";
import { canAddUp } from "./keeping/sums";

/** It asks first, and names the entry. */
export function Undo({ id, last }: { id: string; last: StandingMark | undefined }) {
  const [asked, setAsked] = useState<StandingMark>();

  function takeBack({ id: mark }: StandingMark) {
    setAsked(undefined);
    void attempt(() => undo(id, mark));
  }

  const title = t("slate-undo");
  return (
    <>
      <IconButton icon="undo" variant="secondary" label={title} disabled={!last} onClick={() => setAsked(last)} />
      {asked && (
        <Confirm title={title} action={title} onConfirm={() => takeBack(asked)} onClose={() => setAsked(undefined)}>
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

  /** Without a signal, the same players can begin a slate on the device. */
  function goOnHere(error: unknown) {
    if (!(error instanceof ApiError && error.unanswered && canAddUp(state))) throw error;
    rememberGroup({ ...state.heading, names: state.at_table.map((seat) => state.heading.names[seat] ?? "") });
    toast(() => t("slate-rematch-here"));
    navigate("slate");
  }

  // It takes the place of Write, also when another scribe ends the match.
  const settled = useSettled("rematch");
  return (
    <Button variant="primary" icon="again" disabled={!settled} onClick={() => attempt(() => go().catch(goOnHere))}>
      {t(state.rematch ? "slate-to-rematch" : "slate-rematch")}
    </Button>
  );
}
