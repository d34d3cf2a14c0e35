import type { TableInfo } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { Segmented, Select, Switch } from "../../ui";

export type PlaySettings = Pick<TableInfo, "pace" | "turn_seconds" | "hints" | "practice">;

const PACES = { slow: 2.5, normal: 1, quick: 0 };
const TURN_SECONDS = [15, 30, 60, 120];
const MINUTES = [10, 15, 20, 30, 45, 60, 90, 120, 180];
const DEALS = [...Array.from({ length: 20 }, (_, fewer) => fewer + 1), 24, 30, 32, 36, 40, 48];

const dealsText = (count: number) => t("series-deal-count", { count });
export const secondsText = (seconds: number) => t("shell-seconds", { seconds });
const minutesText = (minutes: number) => t("shell-minutes", { minutes: Math.round(minutes) || minutes });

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

export function DealsField({ value, onChange }: { value?: number | null; onChange: (value: number | null) => void }) {
  // What a browser stored before there were numbers of deals has no value.
  const deals = value ?? null;
  return (
    <Select
      label={t("series-deals")}
      hint={t("series-deals.hint")}
      options={amounts(DEALS, deals, dealsText)}
      value={deals}
      onChange={onChange}
    />
  );
}

/** The time and the number of deals after which a match ends, as labels and values. */
export function agreedLength({ minutes, deals }: Pick<TableInfo, "minutes" | "deals">): [string, string][] {
  const agreed: [string, string][] = [];
  if (minutes) agreed.push([t("shell-playing-time"), minutesText(minutes)]);
  if (deals) agreed.push([t("series-deals"), `${deals}`]);
  return agreed;
}

/** The settings that may change at any time. */
export function PlayFields({
  value,
  onChange,
}: {
  value: PlaySettings & Partial<Pick<TableInfo, "event">>;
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
            disabled={Boolean(value.event)}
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
