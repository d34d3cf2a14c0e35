import { useEffect } from "preact/hooks";
import { attempt } from "../api/hooks";
import { href, navigate } from "../app/router";
import { t } from "../i18n";
import type { RoomProps } from "../room/connection";
import { ticketFor } from "../room/myTables";
import { regainSeat } from "../room/seating";
import { Button, Page } from "../ui";

/** What a private link opens. It waits for a tap, since a messenger's preview may run this page too. */
export function PrivateDoor({ state: { table, you }, secret }: RoomProps & { secret: string }) {
  const path = `t/${table.id}`;
  const holdsSeat = you.seats.length > 0 && ticketFor(table.id)?.keys.some(({ key }) => key === secret);
  useEffect(() => {
    if (holdsSeat) navigate(path, { replace: true });
  }, [holdsSeat, path]);
  return (
    <Page title={t(`game-name-${table.game}`)} back="">
      <section class="panel stack">
        <h2>{t("shell-welcome-back")}</h2>
        <p>{t("shell-regain.about")}</p>
        <Button variant="primary" icon="key" onClick={() => attempt(() => regainSeat(table, secret))}>
          {t("shell-regain")}
        </Button>
        <Button href={href(path)}>{t("shell-regain.not-mine")}</Button>
      </section>
    </Page>
  );
}
