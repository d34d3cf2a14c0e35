import { newId } from "../../../platform/browser";
import type { SlateState } from "../../../platform/client/wire";
import { useKept } from "../../../platform/storage/useKept";
import { t } from "../../../platform/words";
import { SaveSheet } from "../../../ui";
import { post } from "../keeping/outbox";
import { HeadingFields } from "./HeadingFields";

export function AmendSheet({ state, onClose }: { state: SlateState; onClose: () => void }) {
  const [opened] = useKept("heading-opened", state.heading);
  const [heading, setHeading] = useKept("heading", opened);

  async function save() {
    await post(state.id, { kind: "amend", id: newId(), heading, seen: opened });
  }

  return (
    <SaveSheet title={t("slate-amend")} onClose={onClose} onSave={save}>
      <p class="muted">{t("slate-amend.about")}</p>
      <HeadingFields heading={heading} onChange={setHeading} fixedSeats />
    </SaveSheet>
  );
}
