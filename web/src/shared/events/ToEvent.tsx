import type { EventTable } from "../../platform/client/wire";
import { href } from "../../platform/router";
import { t } from "../../platform/words";
import { Button } from "../../ui";

/** Leads from a table to its event, where the next round's seats are. */
export function ToEvent({ part }: { part: EventTable }) {
  return (
    <Button variant="primary" icon="chart" href={href(`event/${part.event}`)}>
      {t("series-to-event")}
    </Button>
  );
}
