import type { ScreenProps } from "../../platform/router";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { ChoiceFields } from "../../shared/rules/ChoiceFields";
import { useChoice } from "../../shared/rules/choice";
import { RuleText } from "../../shared/rules/RuleText";
import { Button, Page, Segmented } from "../../ui";
import { useShown } from "../../ui/shown";

export function RulesPage({ params }: ScreenProps) {
  const [choice, choose] = useChoice("rules", params);
  const [full, setFull] = useKept("full", false);
  const views = [
    { value: false, label: t("rules-card") },
    { value: true, label: t("rules-full") },
  ];
  const printButton = (
    <Button variant="quiet" icon="print" onClick={() => print()}>
      {t("rules-print")}
    </Button>
  );
  useShown("rules");
  return (
    <Page title={t("rules-title")} actions={printButton}>
      <div class="stack no-print">
        <ChoiceFields choice={choice} onChange={choose} />
        <Segmented label={t("rules-view")} hideLabel options={views} value={full} onChange={setFull} />
      </div>
      <div class="panel rules-paper">
        <RuleText {...choice} full={full} />
      </div>
    </Page>
  );
}
