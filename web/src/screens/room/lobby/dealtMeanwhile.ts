import { useEffect } from "preact/hooks";
import { t } from "../../../platform/words";
import { toast } from "../../../ui";
import type { Connection } from "../connection";

/** For a form in the lobby, which goes when another player deals. */
export function useToldIfDealt(room: Connection, isOpen: boolean): void {
  useEffect(() => {
    if (!isOpen) return;
    return () => void (room.state.peek()?.view && toast(() => t("shell-dealt-meanwhile"), "error"));
  }, [isOpen]);
}
