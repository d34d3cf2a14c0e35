import { api } from "../../../platform/client/http";
import type { EventState } from "../../../platform/client/wire";
import { navigate } from "../../../platform/router";
import { useKept } from "../../../platform/storage/useKept";
import { t } from "../../../platform/words";
import { keepOrganiserToken, organiserToken } from "../../../shared/events/myEvents";
import { attempt, Button, Sheet } from "../../../ui";
import { TitleField } from "../setup/EventFields";

/** 2026 becomes 2027, and 2026/27 becomes 2027/28. */
function aYearLater(title: string): string {
  return title.replace(/\b20\d\d(\/\d+)?\b/g, (years) => years.replace(/\d+/g, (year) => `${Number(year) + 1}`));
}

export function NextSeason({ state: { id, heading }, onClose }: { state: EventState; onClose: () => void }) {
  const [title, setTitle] = useKept("title", aYearLater(heading.title));

  async function begin() {
    const token = organiserToken(id);
    const { next } = await api<EventState>("POST", `events/${id}/next`, { body: { title }, token });
    if (next && token) keepOrganiserToken(next, token);
    navigate(`event/${next}`, { replace: true });
  }

  const footer = (
    <Button variant="primary" onClick={() => attempt(begin)}>
      {t("events-season.begin")}
    </Button>
  );
  return (
    <Sheet title={t("events-season.begin")} onClose={onClose} footer={footer}>
      <p>{t("events-season.about")}</p>
      <TitleField heading={{ ...heading, title }} onChange={(to) => setTitle(to.title ?? "")} />
    </Sheet>
  );
}
