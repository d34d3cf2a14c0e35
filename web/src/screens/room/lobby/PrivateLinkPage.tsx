import { useEffect } from "preact/hooks";
import { useLoaded } from "../../../platform/client/useLoaded";
import { href, navigate } from "../../../platform/router";
import { listOf, t } from "../../../platform/words";
import { regainSeat } from "../../../shared/tables/joining";
import { keepKey } from "../../../shared/tables/myTables";
import { seatName } from "../../../shared/tables/names";
import { attempt, Button, Notice, Page, Waiting } from "../../../ui";
import type { RoomProps } from "../connection";
import { lookUp } from "../links";

/** What a private link opens. It waits for a tap, since a messenger's preview may run this page too. */
export function PrivateLinkPage({ state: { table, you }, secret }: RoomProps & { secret: string }) {
  const path = `t/${table.id}`;
  const seating = JSON.stringify([you.seats, table.seats.map(({ name }) => name)]);
  const { value: found, error, retry } = useLoaded(() => lookUp(table.id, [secret]), [secret, seating]);
  const link = found?.[0];
  useEffect(() => {
    if (!link?.here) return;
    keepKey(table.id, { key: secret });
    navigate(path, { replace: true });
  }, [link?.here]);

  const staying = you.seats.filter((seat) => seat !== link?.seat).map((seat) => seatName(table, seat));
  return (
    <Page title={t(`game-name-${table.game}`)} back="">
      {!found && <Waiting error={error} retry={retry} />}
      {link === null && (
        <Notice tone="error">
          <p>{t("error-unknown-key")}</p>
          <Button href={href(path)}>{t("shell-regain.table")}</Button>
        </Notice>
      )}
      {link && !link.here && (
        <section class="panel stack">
          <h2>{t("shell-welcome-back")}</h2>
          <p>{t("shell-regain.about")}</p>
          {staying.length > 0 && <p>{t("shell-regain.beside", { names: listOf(staying), count: staying.length })}</p>}
          <Button variant="primary" icon="key" onClick={() => attempt(() => regainSeat(table.id, secret))}>
            {t("shell-regain.as", { name: seatName(table, link.seat) })}
          </Button>
          <Button href={href(path)}>{t("shell-regain.not-mine")}</Button>
        </section>
      )}
    </Page>
  );
}
