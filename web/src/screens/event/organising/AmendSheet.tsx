import { isOnDevice } from "../../../platform/client/places";
import type { EventHeading, EventState } from "../../../platform/client/wire";
import { isSame } from "../../../platform/edits";
import { useKept } from "../../../platform/storage/useKept";
import { t } from "../../../platform/words";
import { SaveSheet } from "../../../ui";
import { RuleFields, TitleField } from "../setup/EventFields";
import { changeEvent } from "../useEvent";

export function AmendSheet({ state, onClose }: { state: EventState; onClose: () => void }) {
  const [opened] = useKept("heading-opened", state.heading);
  const [heading, setHeading] = useKept("heading", opened);
  const change = (to: Partial<EventHeading>) => setHeading({ ...heading, ...to });

  async function save() {
    const edits = Object.entries(heading).filter(([name, value]) => !isSame(value, opened[name as keyof EventHeading]));
    await changeEvent(state.id, { kind: "amend", ...Object.fromEntries(edits) });
  }

  return (
    <SaveSheet title={t("events-settings")} onClose={onClose} onSave={save}>
      <TitleField heading={heading} onChange={change} />
      <RuleFields
        heading={heading}
        onChange={change}
        rounds={state.rounds.length}
        place={isOnDevice(state.id) ? "device" : "server"}
      />
      <small>{t("events-settings.about")}</small>
    </SaveSheet>
  );
}
