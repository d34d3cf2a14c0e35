import "./choice.css";
import { useKept } from "../app/kept";
import { t } from "../i18n";
import { GamePicker } from "../rules-editor/GamePicker";
import { HouseRules } from "../rules-editor/HouseRules";
import { Button, Sheet } from "../ui";
import type { Choice } from "./choice";

export function ChoiceFields({ choice, onChange }: { choice: Choice; onChange: (choice: Choice) => void }) {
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
