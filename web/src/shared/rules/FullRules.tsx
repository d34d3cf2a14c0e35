import { t } from "../../platform/words";
import { addressOf, type GameChoice } from "./choice";
import { RuleText } from "./RuleText";

/** The card to print opens beside the table, so nobody leaves their seat. */
export function FullRules({ game, options }: GameChoice) {
  return (
    <>
      <RuleText game={game} options={options} full />
      <a class="button button-secondary" href={addressOf("rules", { game, options })} target="_blank" rel="noopener">
        {t("rules-open-card")}
      </a>
    </>
  );
}
