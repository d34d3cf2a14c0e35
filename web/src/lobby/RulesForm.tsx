import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { t } from "../i18n";
import { mostSeats, type OptionValues, useGame } from "../rules-editor/catalogue";
import { HouseRules } from "../rules-editor/HouseRules";
import { Button, Notice, Sheet } from "../ui";
import { MinutesField, PlayFields, type PlaySettings } from "./PlayFields";

export interface TableRules extends PlaySettings {
  game: string;
  options: OptionValues;
  minutes: number | null;
}

interface Props {
  rules: TableRules;
  /** How many seats the rules must leave room for. */
  seats: number;
  onSave: (rules: TableRules, mostSeats: number) => unknown;
  onClose: () => void;
  /** Fields to go first. */
  lead?: (draft: TableRules, change: (to: Partial<TableRules>) => void) => ComponentChildren;
}

/** Edits a copy of the rules, so that the others see them change once, and not at every tap. */
export function RulesForm({ rules, seats, onSave, onClose, lead }: Props) {
  const [draft, setDraft] = useState(rules);
  const change = (to: Partial<TableRules>) => setDraft((before) => ({ ...before, ...to }));
  const info = useGame(draft.game).value;
  const most = info && mostSeats(info, draft.options);
  const crowded = most !== undefined && most < seats;
  const footer = (
    <>
      {crowded && <Notice tone="error">{t("shell-rules-crowded", { most, seats })}</Notice>}
      <Button variant="primary" disabled={!most || crowded} onClick={() => most && onSave(draft, most)}>
        {t("shell-rules-apply")}
      </Button>
    </>
  );
  return (
    <Sheet title={t("shell-house-rules")} onClose={onClose} footer={footer}>
      {lead?.(draft, change)}
      <HouseRules game={draft.game} options={draft.options} onChange={(options) => change({ options })}>
        <MinutesField value={draft.minutes} onChange={(minutes) => change({ minutes })} />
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
