/** Handing the chalk over: the scribe shows a link, and the phone that opens it may write. */
import { useEffect, useState } from "preact/hooks";
import { newSecret } from "../../platform/browser";
import { api } from "../../platform/client/http";
import { useLoaded } from "../../platform/client/useLoaded";
import type { ChalkLink, SlateState } from "../../platform/client/wire";
import { href, navigate, type ScreenProps } from "../../platform/router";
import { t } from "../../platform/words";
import { HomeNetwork } from "../../shared/invitation/HomeNetwork";
import { useInvitation } from "../../shared/invitation/useInvitation";
import { attempt, Button, Notice, Page, ShareLink, Sheet, Switch, Waiting } from "../../ui";
import { keepState, keepToken, tokenFor } from "./keeping/mySlates";

function addressOf(id: string, { url, key }: ChalkLink): string {
  return url ?? new URL(href(`chalk/${key}/${id}`), location.href).href;
}

/** A link to the chalk, which follows the server's address. Without one, `opener` offers to open the home network. */
function useChalkLink(id: string, load: () => Promise<ChalkLink>, inputs: unknown[]) {
  const { value: invitation } = useInvitation(`slates/${id}`);
  const { value: link, error, retry } = useLoaded(load, inputs);
  const isOutdated = Boolean(link && invitation && serverOf(link.url) !== serverOf(invitation.url));
  useEffect(() => void (isOutdated && retry()), [isOutdated, invitation?.url]);
  const opener = invitation && (
    <>
      {invitation.tunnel === "down" && <Notice tone="error">{t("shell-invite-tunnel-down")}</Notice>}
      {!invitation.url && <HomeNetwork invitation={invitation} />}
    </>
  );
  return { link, error, retry, opener };
}

function serverOf(url: string | null): string | undefined {
  return url?.split("#")[0];
}

export function HandOver({ id, onClose }: { id: string; onClose: () => void }) {
  const [keep, setKeep] = useState(false);
  const offer = () => api<ChalkLink>("POST", `slates/${id}/chalk`, { body: { keep }, token: tokenFor(id) });
  const { link, error, retry, opener } = useChalkLink(id, offer, [keep]);
  return (
    <Sheet title={t("slate-hand-over")} onClose={onClose}>
      <p>{t("slate-hand-over.about")}</p>
      <Switch label={t("slate-keep-writing")} value={keep} onChange={setKeep} />
      {opener}
      {link?.qr && <img class="slate-qr" src={link.qr} alt={t("slate-chalk-qr")} width="200" height="200" />}
      {link ? (
        <ShareLink label={t("slate-chalk-link")} url={addressOf(id, link)} />
      ) : (
        <Waiting error={error} retry={retry} />
      )}
    </Sheet>
  );
}

export function PrivateLink({ id, onClose }: { id: string; onClose: () => void }) {
  const load = () => api<ChalkLink>("POST", `slates/${id}/link`, { token: tokenFor(id) });
  const { link, error, retry, opener } = useChalkLink(id, load, [id]);
  return (
    <Sheet title={t("slate-private-link")} onClose={onClose}>
      <p>{t("slate-private-link.about")}</p>
      <Notice>{t("slate-private-link.warning")}</Notice>
      {opener}
      {link ? (
        <ShareLink label={t("slate-private-link")} url={addressOf(id, link)} />
      ) : (
        <Waiting error={error} retry={retry} />
      )}
    </Sheet>
  );
}

/** It takes a tap, so that a messenger's link preview does not take the chalk. */
export function TakeChalk({ params: { id = "", key } }: ScreenProps) {
  async function take() {
    const token = tokenFor(id) ?? newSecret();
    keepToken(id, token);
    keepState(await api<SlateState>("POST", `slates/${id}/scribes`, { body: { key }, token }));
    navigate(`slate/${id}`, { replace: true });
  }

  return (
    <Page title={t("slate-title")} back="">
      <p>{t("slate-take-chalk.about")}</p>
      <Button variant="primary" icon="edit" onClick={() => attempt(take)}>
        {t("slate-take-chalk")}
      </Button>
      <Button icon="eye" href={href(`slate/${id}`)}>
        {t("slate-only-follow")}
      </Button>
    </Page>
  );
}
