import { t } from "../../platform/words";
import { Sheet } from "../../ui";

const TOPICS = ["shuffle", "bots", "pause", "device", "invite", "privacy"];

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
