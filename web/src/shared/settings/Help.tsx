import { hasServer } from "../../platform/client/places";
import { t } from "../../platform/words";
import { Sheet } from "../../ui";

const TOPICS = hasServer
  ? ["shuffle", "bots", "pause", "device", "invite", "offline", "privacy"]
  : ["shuffle", "bots", "pause", "offline", "backup", "site-privacy"];

export function Help({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={t("shell-help")} onClose={onClose}>
      {TOPICS.map((topic) => (
        <section key={topic} class="field">
          <h3>{t(`shell-help-${topic}`)}</h3>
          <p>{t(`shell-help-${topic}.answer`)}</p>
        </section>
      ))}
    </Sheet>
  );
}
