import "./house-rules.css";
import { differences, useGame } from "../../platform/client/gameList";
import { t } from "../../platform/words";
import { optionValueText } from "./OptionField";

interface Props {
  game: string;
  options: object;
  /** Further agreements, as label and value. */
  extra?: [string, string][];
}

/** What this table plays differently from the usual game. */
export function RuleDifferences({ game, options, extra = [] }: Props) {
  const info = useGame(game).value;
  if (!info) return null;
  const changed = differences(info, options);
  const rules = info.specs
    .filter(({ name }) => name in changed)
    .map((spec) => [t(`option-${spec.name}`, { game }), optionValueText(game, spec, changed[spec.name])]);
  return (
    <ul class="rule-differences">
      {rules.length === 0 && <li>{t("shell-rules-as-usual")}</li>}
      {[...rules, ...extra].map(([label, value]) => (
        <li key={label}>
          {label}: <strong>{value}</strong>
        </li>
      ))}
    </ul>
  );
}
