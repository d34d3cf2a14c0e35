import { GAMES } from "../../platform/games";
import { t } from "../../platform/words";
import { Select } from "../../ui";

export function GamePicker({ value, onChange }: { value: string; onChange: (game: string) => void }) {
  const options = GAMES.map((game) => ({ value: game, label: t(`game-name-${game}`) }));
  return <Select<string> label={t("shell-game")} options={options} value={value} onChange={onChange} />;
}
