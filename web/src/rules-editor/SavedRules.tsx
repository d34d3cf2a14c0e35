import { useState } from "preact/hooks";
import type { GameInfo } from "../api/wire";
import { stored } from "../app/storage";
import { t } from "../i18n";
import { Button, Segmented, TextField, toast } from "../ui";
import { differences, type OptionValues, sameValue } from "./catalogue";

interface RuleSet {
  game: string;
  name: string;
  options: OptionValues;
}

const saved = stored<RuleSet[]>("house-rules", []);

function builtIn(game: string): RuleSet[] {
  const usual = { game, name: t("shell-rules-usual"), options: {} };
  const practiceForm = { game, name: t("shell-rules-practice-form"), options: { triples: false } };
  return game === "pulko" ? [usual, practiceForm] : [usual];
}

interface Props {
  info: GameInfo;
  options: object;
}

function isInForce({ info, options }: Props, set: RuleSet): boolean {
  return set.game === info.name && sameValue(set.options, differences(info, options));
}

/** The usual game and the sets saved on this device, to start from with one tap. */
export function RuleSets(props: Props & { onChange: (options: OptionValues) => void }) {
  const sets = [...builtIn(props.info.name), ...saved.value.filter(({ game }) => game === props.info.name)];
  if (sets.length === 1) return null;
  return (
    <Segmented
      label={t("shell-rules-sets")}
      options={sets.map(({ name }, index) => ({ value: index, label: name }))}
      value={sets.findIndex((set) => isInForce(props, set))}
      onChange={(index) => props.onChange(sets[index]?.options ?? {})}
    />
  );
}

export function SaveRules(props: Props) {
  const [typed, setTyped] = useState("");
  const game = props.info.name;
  const name = typed.trim();
  const current = saved.value.find((set) => isInForce(props, set));

  function save() {
    const others = saved.value.filter((set) => set.game !== game || set.name !== name);
    saved.value = [...others, { game, name, options: differences(props.info, props.options) }];
    toast(t("shell-rules-saved", { name }));
  }

  function forget() {
    saved.value = saved.value.filter((set) => set !== current);
  }

  if (builtIn(game).some((set) => isInForce(props, set))) return null;
  if (current) {
    return (
      <Button icon="trash" onClick={forget}>
        {t("shell-rules-forget", { name: current.name })}
      </Button>
    );
  }
  return (
    <div class="field">
      <TextField
        label={t("shell-rules-name")}
        hint={t("shell-rules-name.hint")}
        maxLength={40}
        value={typed}
        onChange={setTyped}
      />
      <Button disabled={!name} onClick={save}>
        {t("shell-rules-save")}
      </Button>
    </div>
  );
}
