import "./invitation.css";
import { useLoaded } from "../api/hooks";
import { api } from "../api/http";
import type { Invitation as Details } from "../api/wire";
import { t } from "../i18n";
import { Notice, ShareLink, Waiting } from "../ui";

/** The link, QR code and short code of what lives at `api/<path>`, a table or a slate. */
export function Invitation({ path, text }: { path: string; text?: string }) {
  const { value, error, retry } = useLoaded(() => api<Details>("GET", `${path}/invitation`), [path]);
  if (!value) return <Waiting error={error} retry={retry} />;
  const { url, qr, code } = value;
  if (!url || !qr) {
    return (
      <Notice>
        <p>{t("shell-invite-local-only")}</p>
        <code class="invitation-command">kartentisch serve --host 0.0.0.0</code>
      </Notice>
    );
  }
  return (
    <div class="field">
      <div class="invitation">
        <img src={qr} alt={t("shell-invite-qr")} width="200" height="200" />
        <p>
          <small>{t("shell-code")}</small>
          <strong class="invitation-code">{code.replace(/\d{4}/, "$& ")}</strong>
        </p>
      </div>
      <small>{t("shell-invite-code", { address: url.replace(/^\w+:\/\/|\/?#.*/g, "") })}</small>
      <ShareLink label={t("shell-invite-link")} url={url} text={text} />
    </div>
  );
}
