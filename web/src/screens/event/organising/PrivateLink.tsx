/** The organiser's lasting link, and what it opens. */
import { ApiError, api } from "../../../platform/client/http";
import type { EventState } from "../../../platform/client/wire";
import { href, navigate, type ScreenProps } from "../../../platform/router";
import { t } from "../../../platform/words";
import { keepOrganiserToken, organiserToken } from "../../../shared/events/myEvents";
import { useInvitation } from "../../../shared/invitation/useInvitation";
import { attempt, Button, Page, ShareLink, Sheet } from "../../../ui";

export function PrivateLink({ id, onClose }: { id: string; onClose: () => void }) {
  const publicLink = useInvitation(`events/${id}`).value?.url;
  const url = new URL(href(`organise/${organiserToken(id)}/${id}`), publicLink ?? location.href).href;
  return (
    <Sheet title={t("events-link")} onClose={onClose}>
      <p>{t("events-link.about")}</p>
      <ShareLink label={t("events-link")} url={url} />
    </Sheet>
  );
}

/** It takes a tap, so that a messenger's link preview keeps no token. */
export function TakeOver({ params: { id = "", key = "" } }: ScreenProps) {
  const load = (event: string) => api<EventState>("GET", `events/${event}`, { token: key });

  async function take() {
    const state = await load(id);
    if (!state.organiser) throw new ApiError(403, { code: "events-link.wrong" });
    keepOrganiserToken(id, key);
    // A club's seasons have one organiser, so last year's link opens this year's too.
    for (const way of ["previous", "next"] as const) {
      for (let other = state[way]; other; other = (await load(other).catch(() => null))?.[way] ?? null)
        keepOrganiserToken(other, key);
    }
    navigate(`event/${id}`, { replace: true });
  }

  return (
    <Page title={t("events-link")} back="">
      <p>{t("events-link.opens")}</p>
      <Button variant="primary" icon="key" onClick={() => attempt(take)}>
        {t("events-link.take")}
      </Button>
    </Page>
  );
}
