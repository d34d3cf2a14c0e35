import type { TableInfo } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { Segmented, Select, Switch } from "../../ui";

export type PlaySettings = Pick<TableInfo, "pace" | "turn_seconds" | "hints" | "practice">;

const PACES = { slow: 2.5, normal: 1, quick: 0 };
const TURN_SECONDS = [15, 30, 60, 120];
const MINUTES = [10, 15, 20, 30, 45, 60, 90, 120, 180];

export const secondsText = (seconds: number) => t("shell-seconds", { seconds });
export const minutesText = (minutes: number) => t("shell-minutes", { minutes: Math.round(minutes) || minutes });

/** The usual amounts, and the table's own if a program has set another. */
function amounts(usual: number[], value: number | null, text: (amount: number) => string) {
  const all = [...new Set([...usual, ...(value === null ? [] : [value])])].sort((a, b) => a - b);
  return [{ value: null, label: t("shell-no-limit") }, ...all.map((each) => ({ value: each, label: text(each) }))];
}

export function MinutesField({ value, onChange }: { value: number | null; onChange: (value: number | null) => void }) {
  return (
    <Select
      label={t("shell-playing-time")}
      hint={t("shell-playing-time.hint")}
      options={amounts(MINUTES, value, minutesText)}
      value={value}
      onChange={onChange}
    />
  );
}

/** The settings that may change at any time. */
export function PlayFields({
  value,
  onChange,
}: {
  value: PlaySettings;
  onChange: (to: Partial<PlaySettings>) => void;
}) {
  return (
    <>
      <Segmented
        label={t("shell-pace")}
        options={Object.entries(PACES).map(([name, pace]) => ({ value: pace, label: t(`shell-pace.${name}`) }))}
        value={value.pace}
        onChange={(pace) => onChange({ pace })}
      />
      {!value.practice && (
        <>
          <Select
            label={t("shell-turn-clock")}
            hint={t("shell-turn-clock.hint")}
            options={amounts(TURN_SECONDS, value.turn_seconds, secondsText)}
            value={value.turn_seconds}
            onChange={(turn_seconds) => onChange({ turn_seconds })}
          />
          <Switch
            label={t("shell-hints")}
            hint={t("shell-hints.hint")}
            value={value.hints}
            onChange={(hints) => onChange({ hints })}
          />
        </>
      )}
    </>
  );
}
