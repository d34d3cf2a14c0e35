/** On the host's own computer: opens Kartentisch to the phones in the house, and closes it again. */
import { useState } from "preact/hooks";
import { ApiError } from "../../platform/client/http";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Invitation, NetworkAddress, NetworkState } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { attempt, Button, Confirm, Notice, Select, Spinner } from "../../ui";
import { reloadInvitations } from "./useInvitation";

const LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/;

/** The switch is not the server that `api` talks to, so its silence must not count as a lost connection. */
async function ask(switchUrl: string, choice?: { address: string | null }): Promise<NetworkState> {
  const sent = choice && { method: "PUT", body: JSON.stringify(choice) };
  const answer = await fetch(switchUrl, sent).catch(() => Promise.reject(new ApiError(0)));
  if (!answer.ok) throw new ApiError(answer.status, await answer.json());
  return answer.json();
}

export function HomeNetwork({ invitation }: { invitation: Invitation }) {
  // Behind a proxy that hides itself, a guest is told of the switch too, and must not look for it on their own device.
  const switchUrl = LOOPBACK.test(location.hostname) ? invitation.network_switch : null;
  const { value: network, error } = useLoaded(async () => switchUrl && ask(switchUrl), [invitation]);
  // Beside a public link, it is only of interest while it is open.
  if (switchUrl && network && (network.address || invitation.tunnel !== "up")) {
    const choose = (address: string | null) => attempt(() => ask(switchUrl, { address })).finally(reloadInvitations);
    return network.address ? <Open network={network} choose={choose} /> : <Closed network={network} choose={choose} />;
  }
  if (invitation.url) return null;
  return switchUrl && !error ? <Spinner /> : <Notice>{t("shell-invite-local-only")}</Notice>;
}

interface Props {
  network: NetworkState;
  choose: (address: string | null) => Promise<boolean>;
}

const describe = ({ ip, adapter }: NetworkAddress) => `${ip} (${adapter})`;

function Closed({ network: { addresses }, choose }: Props) {
  const [best] = addresses;
  if (!best) return <Notice>{t("shell-network-none")}</Notice>;
  return (
    <div class="field">
      <p>{t("shell-network-closed")}</p>
      {best.public && <Notice tone="error">{t("shell-network-public")}</Notice>}
      <Button variant="primary" icon="phone" onClick={() => choose(best.ip)}>
        {t("shell-network-open")}
      </Button>
      <small>{t("shell-network-open.about")}</small>
      <small>{t("shell-network-at", { address: describe(best) })}</small>
    </div>
  );
}

function Open({ network: { address, addresses, always_open }, choose }: Props) {
  const [closing, setClosing] = useState(false);
  return (
    <div class="field">
      {addresses.some((each) => each.ip === address && each.public) && (
        <Notice tone="error">{t("shell-network-public")}</Notice>
      )}
      <details>
        <summary>{t("shell-network-help")}</summary>
        <div class="stack">
          <p class="muted">{t("shell-network-help.about")}</p>
          {addresses.length > 1 && (
            <Select
              label={t("shell-network-address")}
              value={address}
              options={addresses.map((each) => ({ value: each.ip, label: describe(each) }))}
              onChange={choose}
            />
          )}
          <p class="muted">{t("shell-network-help.elsewhere")}</p>
        </div>
      </details>
      {!always_open && (
        <>
          <small>{t("shell-network-is-open")}</small>
          <Button variant="quiet" icon="close" onClick={() => setClosing(true)}>
            {t("shell-network-close")}
          </Button>
        </>
      )}
      {closing && (
        <Confirm
          title={t("shell-network-close.question")}
          action={t("shell-network-close")}
          onConfirm={() => choose(null).then(() => setClosing(false))}
          onClose={() => setClosing(false)}
        >
          {t("shell-network-close.about")}
        </Confirm>
      )}
    </div>
  );
}
