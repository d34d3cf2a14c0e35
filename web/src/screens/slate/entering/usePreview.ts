import { useEffect, useState } from "preact/hooks";
import { ApiError, api, reachable } from "../../../platform/client/http";
import type { SlateRow, SlateState } from "../../../platform/client/wire";
import type { Deal } from "../deals";
import { tokenFor } from "../keeping/mySlates";
import { outbox } from "../keeping/outbox";
import { canAddUp, tryDeal } from "../keeping/sums";

const PAUSE_MS = 120;
const TIMEOUT_MS = 4_000;

export interface RowPreview {
  row?: SlateRow;
  error?: ApiError;
}

/** What the server would write. It is empty while that is being asked, so it never shows an older figure's working. */
export function usePreview(state: SlateState, row: number, deal: Deal | null): RowPreview {
  const { id, version, rows } = state;
  const asksDevice = canAddUp(state) && (!reachable.value || outbox(id).length > 0);
  const question = JSON.stringify([version, rows.length, row, deal, asksDevice]);
  const [answer, setAnswer] = useState<RowPreview & { question?: string }>({});
  useEffect(() => {
    if (deal === null) return;
    let wanted = true;
    const options = { body: { row, deal }, token: tokenFor(id), timeoutMs: TIMEOUT_MS };
    const ask = () =>
      (asksDevice ? tryDeal(state, row, deal) : api<SlateRow>("POST", `slates/${id}/preview`, options))
        .then((written) => wanted && setAnswer({ question, row: written }))
        .catch((error) => wanted && setAnswer({ question, error: error instanceof ApiError ? error : undefined }));
    const timer = setTimeout(ask, PAUSE_MS);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question]);
  return answer.question === question ? answer : {};
}
