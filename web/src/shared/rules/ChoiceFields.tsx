import "./choice.css";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { Button, Sheet } from "../../ui";
import { GamePicker } from "../house-rules/GamePicker";
import { HouseRules } from "../house-rules/HouseRules";
import type { GameChoice } from "./choice";

export function ChoiceFields({ choice, onChange }: { choice: GameChoice; onChange: (choice: GameChoice) => void }) {
  const [editing, setEditing] = useKept("editing-rules", false);
  const { game, options } = choice;
  const close = () => setEditing(false);
  const done = (
    <Button variant="primary" onClick={close}>
      {t("rules-done")}
    </Button>
  );
  return (
    <div class="rules-choice">
      <GamePicker value={game} onChange={(chosen) => onChange({ game: chosen, options: {} })} />
      <Button icon="settings" onClick={() => setEditing(true)}>
        {t("rules-house-rules")}
      </Button>
      {editing && (
        <Sheet title={t("rules-house-rules")} onClose={close} footer={done}>
          <HouseRules game={game} options={options} onChange={(changed) => onChange({ game, options: changed })} />
        </Sheet>
      )}
    </div>
  );
}
