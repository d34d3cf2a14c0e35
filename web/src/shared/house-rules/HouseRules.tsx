import "./house-rules.css";
import type { ComponentChildren } from "preact";
import { applies, differences, type OptionValues, spelledOut, useGame } from "../../platform/client/gameList";
import type { OptionSpec } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { Button, Waiting } from "../../ui";
import { OptionField, optionValueText } from "./OptionField";
import { RuleSets, SaveRules, type Settings } from "./SavedRules";

/** What tables most often play differently, in the order shown. Any other option follows by itself. */
const COMMON = ["lives", "target", "factors", "compulsory", "bargaining", "swimming", "triples", "swap_all", "fire"];

interface Props {
  game: string;
  /** All options, or only those that differ from the usual game. */
  options: object;
  /** What the form has beside the options, to be kept under a name with them. */
  settings?: Settings;
  /** Gets the options that differ, and the settings of a set that was picked. */
  onChange: (options: OptionValues, settings?: Settings) => void;
  /** Further fields, shown after the common rules. */
  children?: ComponentChildren;
}

export function HouseRules({ game, options, settings = {}, onChange, children }: Props) {
  const { value: info, error, retry } = useGame(game);
  if (!info) return <Waiting error={error} retry={retry} />;
  const values = spelledOut(info, options);
  const usual = spelledOut(info, {});
  const changed = differences(info, options);
  // Judged by the usual game, so that a field does not jump away while `scoring` or `exchange` is being changed.
  const common = COMMON.flatMap((name) => info.specs.filter((spec) => spec.name === name && applies(spec, usual)));
  const rarer = info.specs.filter((spec) => !common.includes(spec));

  const field = (spec: OptionSpec) =>
    applies(spec, values) && (
      <div key={spec.name} class={spec.name in changed ? "house-rule house-rule-changed" : "house-rule"}>
        <OptionField
          game={game}
          spec={spec}
          value={values[spec.name]}
          onChange={(value) => onChange(differences(info, { ...values, [spec.name]: value }))}
        />
        {spec.name in changed && (
          <small>{t("shell-rules-usually", { value: optionValueText(game, spec, usual[spec.name]) })}</small>
        )}
      </div>
    );

  return (
    <div class="stack">
      <RuleSets info={info} options={options} settings={settings} onChange={onChange} />
      <div>{common.map(field)}</div>
      {children}
      <details>
        <summary>{t("shell-rules-more")}</summary>
        {rarer.map(field)}
      </details>
      <SaveRules info={info} options={options} settings={settings} />
      {Object.keys(changed).length > 0 && (
        <Button icon="undo" onClick={() => onChange({})}>
          {t("shell-rules-reset")}
        </Button>
      )}
    </div>
  );
}
