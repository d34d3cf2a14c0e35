import { isOnDevice } from "../../platform/client/places";
import { t } from "../../platform/words";
import { Invitation } from "../../shared/invitation/Invitation";
import { NeedsServer } from "../../shared/places/NeedsServer";

export function TableInvitation({ id, text }: { id: string; text?: string }) {
  if (isOnDevice(id)) return <NeedsServer>{t("shell-server-table")}</NeedsServer>;
  return <Invitation path={`tables/${id}`} text={text} />;
}
