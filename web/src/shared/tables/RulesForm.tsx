import type { ComponentChildren } from "preact";
import { differences, mostSeats, type OptionValues, useGame } from "../../platform/client/gameList";
import type { GameInfo } from "../../platform/client/wire";
import { isSame, withEdits } from "../../platform/edits";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { Button, Notice, Sheet, toast } from "../../ui";
import { HouseRules } from "../house-rules/HouseRules";
import { DealsField, MinutesField, PlayFields, type PlaySettings } from "./PlayFields";

export interface TableRules extends PlaySettings {
  game: string;
  options: OptionValues;
  minutes: number | null;
  deals: number | null;
}

interface Props {
  rules: TableRules;
  /** How many seats the rules must leave room for. */
  seats: number;
  /** Gets only what this form has changed. */
  onSave: (changed: Partial<TableRules>, mostSeats: number) => unknown;
  onClose: () => void;
  /** Fields to go first. */
  lead?: (draft: TableRules, change: (to: Partial<TableRules>) => void) => ComponentChildren;
}

/** Edits a copy of the rules, so that the others see them change once, and not at every tap. */
export function RulesForm({ rules, seats, onSave, onClose, lead }: Props) {
  const [{ opened, draft }, setForm] = useKept("rules-form", { opened: rules, draft: rules });
  const change = (to: Partial<TableRules>) => setForm((form) => ({ ...form, draft: { ...form.draft, ...to } }));
  const info = useGame(draft.game).value;
  const changed = info && changedRules(info, rules, opened, draft);
  const most = info && mostSeats(info, changed?.options ?? draft.options);
  const crowded = most !== undefined && most < seats;

  function save() {
    if (!most) return;
    if (changed) return onSave(changed, changed.options ? most : Number.POSITIVE_INFINITY);
    setForm({ opened: rules, draft: { ...withEdits(rules, opened, draft), game: rules.game, options: rules.options } });
    toast(() => t("shell-rules-other-game", { game: t(`game-name-${rules.game}`) }), "error");
  }

  const { minutes, deals = null, turn_seconds, hints, pace } = draft;
  const footer = (
    <>
      {crowded && <Notice tone="error">{t("shell-rules-crowded", { most, seats })}</Notice>}
      <Button variant="primary" disabled={!most || crowded} onClick={save}>
        {t("shell-rules-apply")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("shell-house-rules")} onClose={onClose} footer={footer}>
      {lead?.(draft, change)}
      <HouseRules
        game={draft.game}
        options={draft.options}
        settings={{ minutes, deals, turn_seconds, hints, pace }}
        onChange={(options, settings) => change({ options, ...settings })}
      >
        <MinutesField value={draft.minutes} onChange={(minutes) => change({ minutes })} />
        <DealsField value={deals} onChange={(to) => change({ deals: to })} />
        <details>
          <summary>{t("shell-rules-play")}</summary>
          <div class="stack">
            <PlayFields value={draft} onChange={change} />
          </div>
        </details>
      </HouseRules>
    </Sheet>
  );
}

/** What the form changes in the `current` rules. Null if it changed the options of a game that the table has left. */
function changedRules(
  info: GameInfo,
  current: TableRules,
  opened: TableRules,
  draft: TableRules,
): Partial<TableRules> | null {
  const { game, options, ...settings } = draft;
  const names = Object.keys(settings) as (keyof typeof settings)[];
  const changed = Object.fromEntries(
    names.flatMap((name) => (draft[name] === opened[name] ? [] : [[name, draft[name]]])),
  );
  if (game !== opened.game) return { ...changed, game, options };
  const [now, before, after] = [current, opened, draft].map((each) => differences(info, each.options));
  if (isSame(before, after)) return changed;
  return current.game === game ? { ...changed, options: withEdits(now, before, after) } : null;
}
