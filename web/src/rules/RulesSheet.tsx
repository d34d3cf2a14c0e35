import { t } from "../i18n";
import { Sheet } from "../ui";
import { addressOf, type Choice } from "./choice";
import { RuleText } from "./RuleText";

/** A table's full rules, over the table. The card to print opens beside it, so nobody leaves their seat. */
export function RulesSheet({ game, options, onClose }: Choice & { onClose: () => void }) {
  return (
    <Sheet title={t("rules-title")} onClose={onClose} wide>
      <RuleText game={game} options={options} full />
      <a class="button button-secondary" href={addressOf("rules", { game, options })} target="_blank" rel="noopener">
        {t("rules-open-card")}
      </a>
    </Sheet>
  );
}
