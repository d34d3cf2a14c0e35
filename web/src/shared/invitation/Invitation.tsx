import "./invitation.css";
import { t } from "../../platform/words";
import { Notice, ShareLink, Waiting } from "../../ui";
import { HomeNetwork } from "./HomeNetwork";
import { useInvitation } from "./useInvitation";

/** The link, QR code and short code of what lives at `api/<path>`, a table or a slate. */
export function Invitation({ path, text }: { path: string; text?: string }) {
  const { value, error, retry } = useInvitation(path);
  if (!value) return <Waiting error={error} retry={retry} />;
  const { url, qr, code, tunnel } = value;
  return (
    <div class="field">
      {tunnel === "down" && <Notice tone="error">{t("shell-invite-tunnel-down")}</Notice>}
      {url && qr && (
        <>
          <div class="invitation">
            <img src={qr} alt={t("shell-invite-qr")} width="200" height="200" />
            <p>
              <small>{t("shell-code")}</small>
              <strong class="invitation-code">{code.replace(/\d{4}/, "$& ")}</strong>
            </p>
          </div>
          <small class="invitation-address">
            {t("shell-invite-code", { address: url.replace(/^\w+:\/\/|\/?#.*/g, "") })}
          </small>
          <ShareLink label={t("shell-invite-link")} url={url} text={text} />
        </>
      )}
      {tunnel === "up" && <small>{t("shell-invite-public")}</small>}
      <HomeNetwork invitation={value} />
    </div>
  );
}
