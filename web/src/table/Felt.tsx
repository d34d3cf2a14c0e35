import { t } from "../i18n";
import { Icon } from "../ui";
import { Captions, CardButtons } from "./CardLayer";
import { useTable } from "./context";
import { rectStyle } from "./layout/geometry";
import { CORNER } from "./layout/seating";
import type { Stage } from "./layout/stage";
import type { Choices } from "./moves";
import { Seats } from "./Seats";
import type { Sprite } from "./sprites";
import { OpenOffer } from "./zuger/Bargaining";

export type LookBack = "deal" | "result";

interface FeltProps {
  stage: Stage;
  centre: Sprite[];
  choices: Choices;
  onLookBack: (at: LookBack) => void;
}

/** All that lies on the felt, apart from the cards' pictures. */
export function Felt({ stage, centre, choices, onLookBack }: FeltProps) {
  const { view, offer } = useTable();
  const corner = { width: `${CORNER.width}px`, height: `${CORNER.height}px` };
  return (
    <>
      <Seats stage={stage} />
      <CardButtons label={t("table-centre")} sprites={centre} choices={choices} />
      <Captions sprites={centre} />
      <div class="table-rim" style={rectStyle(stage.rim)}>
        <button type="button" class="table-look-back" style={corner} onClick={() => onLookBack("deal")}>
          <Icon name="eye" />
          {t("table-this-deal")}
        </button>
        {view.last_result && (
          <button type="button" class="table-look-back" style={corner} onClick={() => onLookBack("result")}>
            <Icon name="undo" />
            {t("table-last-result")}
          </button>
        )}
        {view.family === "zuger" && view.offer && offer && <OpenOffer view={view} offer={offer} />}
      </div>
    </>
  );
}
