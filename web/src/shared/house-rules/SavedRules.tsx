import { useState } from "preact/hooks";
import { differences, type OptionValues } from "../../platform/client/gameList";
import type { GameInfo, TableInfo } from "../../platform/client/wire";
import { isSame } from "../../platform/edits";
import { stored } from "../../platform/storage/stored";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { Button, Confirm, Segmented, TextField, toast } from "../../ui";

export type Settings = Partial<Pick<TableInfo, "minutes" | "deals" | "turn_seconds" | "hints" | "pace">>;

interface RuleSet {
  game: string;
  name: string;
  options: OptionValues;
  settings?: Settings;
}

const USUAL_SETTINGS: Settings = { minutes: null, deals: null, turn_seconds: null, hints: false, pace: 1 };
const saved = stored<RuleSet[]>("house-rules", []);

function builtIn(game: string): RuleSet[] {
  const usual = { game, name: t("shell-rules-usual"), options: {} };
  const practiceForm = { game, name: t("shell-rules-practice-form"), options: { triples: false } };
  return game === "pulko" ? [usual, practiceForm] : [usual];
}

interface Props {
  info: GameInfo;
  options: object;
  settings: Settings;
}

/** Those of the set's settings that this form has: a slate has no turn clock. */
function settingsOf(set: RuleSet, { settings }: Props): Settings {
  const all = Object.entries({ ...USUAL_SETTINGS, ...set.settings });
  return Object.fromEntries(all.filter(([name]) => name in settings));
}

function isInForce(props: Props, set: RuleSet): boolean {
  const { info, options, settings } = props;
  const hasOptions = set.game === info.name && isSame(set.options, differences(info, options));
  return hasOptions && isSame(settingsOf(set, props), settings);
}

/** The usual game and the sets saved on this device, to start from with one tap. */
export function RuleSets(props: Props & { onChange: (options: OptionValues, settings: Settings) => void }) {
  const sets = [...builtIn(props.info.name), ...saved.value.filter(({ game }) => game === props.info.name)];
  if (sets.length === 1) return null;
  return (
    <Segmented
      label={t("shell-rules-sets")}
      options={sets.map(({ name }, index) => ({ value: index, label: name }))}
      value={sets.findIndex((set) => isInForce(props, set))}
      onChange={(index) => sets[index] && props.onChange(sets[index].options, settingsOf(sets[index], props))}
    />
  );
}

export function SaveRules(props: Props) {
  const [typed, setTyped] = useKept("rules-name", "");
  const [replacing, setReplacing] = useState(false);
  const game = props.info.name;
  const name = typed.trim();
  const current = saved.value.find((set) => isInForce(props, set));
  const namesake = saved.value.find((set) => set.game === game && set.name.toLowerCase() === name.toLowerCase());

  function save() {
    const set = { game, name, options: differences(props.info, props.options), settings: props.settings };
    saved.value = [...saved.value.filter((other) => other !== namesake), set];
    setReplacing(false);
    setTyped("");
    toast(() => t("shell-rules-saved", { name }));
  }

  function submit(event: Event) {
    event.preventDefault();
    if (namesake) setReplacing(true);
    else save();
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
    <>
      <form class="field" onSubmit={submit}>
        <TextField
          label={t("shell-rules-name")}
          hint={t("shell-rules-name.hint")}
          maxLength={40}
          enterkeyhint="done"
          value={typed}
          onChange={setTyped}
        />
        <Button type="submit" disabled={!name}>
          {t("shell-rules-save")}
        </Button>
      </form>
      {replacing && (
        <Confirm
          title={t("shell-rules-replace.title")}
          action={t("shell-rules-replace")}
          onConfirm={save}
          onClose={() => setReplacing(false)}
        >
          {t("shell-rules-replace.warning", { name })}
        </Confirm>
      )}
    </>
  );
}
