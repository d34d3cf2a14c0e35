import { useEffect, useState } from "preact/hooks";
import type { View } from "../../platform/client/types";
import { chooseWeis } from "../../platform/settings";
import { momentOf } from "../feed/frames";
import type { CardTableProps } from "../props";

function obviousWeis({ phase, legal }: View): string | undefined {
  if (phase !== "announcing" || legal.length === 0 || legal.includes("rob")) return undefined;
  if (!legal.includes("weis")) return "no-weis";
  return chooseWeis.value ? undefined : "weis";
}

/**
 * Announces for a player who has nothing to decide, or does not want to, and says whether it is doing so. It goes by
 * the feed's own view, so that a shared device need not be passed round for it. If it fails, the player is asked.
 */
export function useAutomaticWeis({ feed, onAction, askWeis }: CardTableProps): boolean {
  const [failedAt, setFailedAt] = useState<string>();
  const view = feed.view.value;
  const moment = view ? momentOf(view) : undefined;
  const action = view && !askWeis && failedAt !== moment && obviousWeis(view);
  const isLive = feed.idle.value;
  useEffect(() => {
    if (action && isLive) void onAction?.(action).then((refusal) => refusal !== undefined && setFailedAt(moment));
  }, [action, moment, isLive]);
  return Boolean(action);
}
