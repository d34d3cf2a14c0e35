import { t } from "../../platform/words";
import { Icon, type IconName } from "../../ui";
import { useTable } from "../context";
import type { Choices } from "../dock/moves";
import { FINGER, type Rect, rectStyle } from "../layout/geometry";
import type { Stage } from "../layout/stage";
import { Captions, CardButtons } from "./CardLayer";
import { Seats } from "./Seats";
import type { Sprite } from "./sprites";

export type LookBack = "deal" | "result";

interface FeltProps {
  stage: Stage;
  centre: Sprite[];
  choices: Choices;
  onLookBack: (at: LookBack) => void;
}

/** All that lies on the felt, apart from the cards' pictures. */
export function Felt({ stage, centre, choices, onLookBack }: FeltProps) {
  const { view } = useTable();
  const [left, right] = stage.lookBacks;
  const lookBack = (at: LookBack, place: Rect, icon: IconName, label: string) => (
    <button type="button" class="table-look-back" style={rectStyle(place)} onClick={() => onLookBack(at)}>
      <Icon name={icon} />
      <span class={place.width > FINGER ? undefined : "sr-only"}>{label}</span>
    </button>
  );
  return (
    <>
      <Seats stage={stage} />
      <CardButtons label={t("table-centre")} sprites={centre} choices={choices} />
      <Captions sprites={centre} unseen={stage.caption === 0} />
      {left && lookBack("deal", left, "eye", t("table-this-deal"))}
      {right && view.last_result && lookBack("result", right, "undo", t("table-last-result"))}
    </>
  );
}
