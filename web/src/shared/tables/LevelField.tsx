import { loadGameList } from "../../platform/client/gameList";
import { useLoaded } from "../../platform/client/useLoaded";
import type { GameList } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { Segmented } from "../../ui";

export type Level = GameList["levels"][number];

interface Props {
  label: string;
  value: Level | null;
  onChange: (level: Level) => void;
}

export function LevelField({ label, value, onChange }: Props) {
  const levels = useLoaded(loadGameList, []).value?.levels ?? [];
  return (
    <div class="field level-field">
      <Segmented
        label={label}
        options={levels.map((level) => ({ value: level, label: t(`level-${level}`) }))}
        value={value}
        onChange={(level) => level && onChange(level)}
      />
      {value && <small>{t(`level-${value}.hint`)}</small>}
    </div>
  );
}
