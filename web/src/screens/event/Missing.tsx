import { errorText } from "../../platform/client/http";
import { t } from "../../platform/words";
import { Notice, Page, Spinner } from "../../ui";
import { isGone } from "./useEvent";

/** Stands in for an event that has not been loaded yet, or cannot be. */
export function Missing({ error }: { error: unknown }) {
  return (
    <Page title={t("events-page")} back="events">
      {error ? <Notice tone="error">{isGone(error) ? t("events-gone") : errorText(error)}</Notice> : <Spinner />}
    </Page>
  );
}
