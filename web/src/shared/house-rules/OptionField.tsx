import { SuitSign } from "../../cards/Card";
import { suitName } from "../../cards/names";
import type { OptionSpec } from "../../platform/client/wire";
import { packFor } from "../../platform/settings";
import { listOf, t } from "../../platform/words";
import { Segmented, Stepper, Switch } from "../../ui";

const SUITS = ["C", "S", "H", "D"] as const;
type Factors = Record<string, number>;

export function optionValueText(game: string, spec: OptionSpec, value: unknown): string {
  const name = (suit: string) => suitName(suit, packFor(game));
  switch (spec.kind) {
    case "flag":
      return t(value ? "option-on" : "option-off");
    case "choice":
      return t(`option-${spec.name}-${value}`, { game });
    case "number":
      return String(value);
    case "factors":
      if (SUITS.every((suit) => (value as Factors)[suit] === 1)) return t("option-no-factors");
      return SUITS.map((suit) => `${name(suit)}\u00a0×${(value as Factors)[suit]}`).join(", ");
    case "suits":
      return listOf((value as string[]).map(name)) || t("option-none");
  }
}

interface Props {
  game: string;
  spec: OptionSpec;
  value: unknown;
  onChange: (value: unknown) => void;
}

export function OptionField({ game, spec, value, onChange }: Props) {
  const words = { label: t(`option-${spec.name}`, { game }), hint: t(`option-${spec.name}.hint`, { game }) };
  const range = { min: spec.least, max: spec.most };
  const pack = packFor(game);

  if (spec.kind === "flag") return <Switch {...words} value={value as boolean} onChange={onChange} />;
  if (spec.kind === "number") {
    const step = spec.most > 100 ? 10 : 1;
    return <Stepper {...words} {...range} step={step} value={value as number} onChange={onChange} />;
  }
  if (spec.kind === "choice") {
    const options = spec.choices.map((choice) => ({ value: choice, label: optionValueText(game, spec, choice) }));
    return <Segmented<unknown> {...words} options={options} value={value} onChange={onChange} />;
  }

  function suitField(suit: string) {
    const label = suitName(suit, pack);
    if (spec.kind === "factors") {
      const factors = value as Factors;
      const change = (factor: number) => onChange({ ...factors, [suit]: factor });
      return <Stepper label={label} {...range} value={factors[suit] ?? spec.least} onChange={change} />;
    }
    const chosen = value as string[];
    const change = (on: boolean) => onChange(SUITS.filter((each) => (each === suit ? on : chosen.includes(each))));
    return <Switch label={label} value={chosen.includes(suit)} onChange={change} />;
  }

  return (
    <fieldset class="field">
      <legend class="field-caption">
        {words.label}
        <small>{words.hint}</small>
      </legend>
      {SUITS.map((suit) => (
        <div key={suit} class="house-rules-suit">
          <SuitSign suit={suit} pack={pack} />
          {suitField(suit)}
        </div>
      ))}
    </fieldset>
  );
}
