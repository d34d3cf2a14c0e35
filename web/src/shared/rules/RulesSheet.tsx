import { t } from "../../platform/words";
import { Sheet } from "../../ui";
import { lazy } from "../../ui/lazy";
import type { GameChoice } from "./choice";

const FullRules = lazy(async () => (await import("./FullRules")).FullRules, ["rules"]);

/** A table's full rules, over the table. The sheet opens at once, so it can also say that they cannot be loaded. */
export function RulesSheet({ onClose, ...choice }: GameChoice & { onClose: () => void }) {
  return (
    <Sheet title={t("shell-rules")} onClose={onClose} wide>
      <FullRules {...choice} />
    </Sheet>
  );
}
