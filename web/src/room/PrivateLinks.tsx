import { useLoaded } from "../api/hooks";
import { api } from "../api/http";
import type { Invitation } from "../api/wire";
import { href } from "../app/router";
import { t } from "../i18n";
import { Notice, ShareLink, Waiting } from "../ui";
import { ticketFor } from "./myTables";

/** For each person on this device, the link that moves their seat to another. */
export function PrivateLinks({ id }: { id: string }) {
  const { value, error, retry } = useLoaded(() => api<Invitation>("GET", `tables/${id}/invitation`), [id]);
  if (!value) return <Waiting error={error} retry={retry} />;
  const tableUrl = value.url ?? new URL(href(`t/${id}`), location.href).href;
  return (
    <>
      <p>{t("shell-private-link.about")}</p>
      <Notice>{t("shell-private-link.warning")}</Notice>
      {ticketFor(id)?.keys.map(({ name, key }) => (
        <section key={key} class="field">
          <h3>{name}</h3>
          <ShareLink label={t("shell-private-link.of", { name })} url={`${tableUrl}/${key}`} />
        </section>
      ))}
    </>
  );
}
