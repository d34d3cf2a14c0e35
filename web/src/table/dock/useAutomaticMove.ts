import { useEffect, useState } from "preact/hooks";
import { familyOf } from "../families";
import { momentOf } from "../feed/frame";
import type { CardTableProps } from "../props";

/**
 * Makes a move that needs no decision, such as announcing Weis, and returns whether it is doing so. It reads the
 * feed's own view, so that a shared device need not be passed on for it. If it fails, the player is asked.
 */
export function useAutomaticMove({ feed, onAction, askWeis }: CardTableProps): boolean {
  const [failedAt, setFailedAt] = useState<string>();
  const view = feed.view.value;
  const moment = view ? momentOf(view) : undefined;
  const hasLedUpToIt = Boolean(feed.frame.value?.holdMs);
  const action = view && !askWeis && failedAt !== moment && familyOf(view).automaticMove?.(view, hasLedUpToIt);
  const isLive = feed.idle.value;
  useEffect(() => {
    if (action && isLive) void onAction?.(action).then((refusal) => refusal !== undefined && setFailedAt(moment));
  }, [action, moment, isLive]);
  return Boolean(action);
}
