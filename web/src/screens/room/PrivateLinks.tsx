import { href } from "../../platform/router";
import { t } from "../../platform/words";
import { HomeNetwork } from "../../shared/invitation/HomeNetwork";
import { useInvitation } from "../../shared/invitation/useInvitation";
import { seatName } from "../../shared/tables/names";
import { Notice, ShareLink, Waiting } from "../../ui";
import type { RoomProps } from "./connection";

/** For each person on this device, the link that moves their seat to another. */
export function PrivateLinks({ room: { id, links }, state: { table, you } }: RoomProps) {
  const { value, error, retry } = useInvitation(`tables/${id}`);
  if (!value) return <Waiting error={error} retry={retry} />;
  const tableUrl = value.url ?? new URL(href(`t/${id}`), location.href).href;
  return (
    <>
      <p>{t("shell-private-link.about")}</p>
      <Notice>{t("shell-private-link.warning")}</Notice>
      {!value.url && <HomeNetwork invitation={value} />}
      {links.value
        ?.filter(({ seat, here }) => here && you.seats.includes(seat))
        .map(({ seat, key }) => (
          <section key={key} class="field">
            <h3>{seatName(table, seat)}</h3>
            <ShareLink label={t("shell-private-link.of", { name: seatName(table, seat) })} url={`${tableUrl}/${key}`} />
          </section>
        ))}
    </>
  );
}
