import { t } from "../../platform/words";
import { Sheet } from "../../ui";
import { useTable } from "../context";
import { familyOf } from "../families";

/** The moves of this deal, the latest first. At Zuger, as at a real table, only the last trick may be seen again. */
export function HistorySheet({ onClose }: { onClose: () => void }) {
  const { view, words } = useTable();
  const family = familyOf(view);
  const told = view.history.filter((event) => event.kind !== "played" && event.kind !== "trick");
  return (
    <Sheet title={t("table-deal", { number: view.deal })} onClose={onClose}>
      {family.DealFacts && <family.DealFacts view={view} />}
      <ol class="table-history" reversed>
        {told.map((event, index) => <li key={index}>{words.event(event)}</li>).reverse()}
      </ol>
    </Sheet>
  );
}
