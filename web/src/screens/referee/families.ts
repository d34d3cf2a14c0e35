import type { GameInfo } from "../../platform/client/wire";
import type { Text } from "../../platform/words";
import { t } from "../../platform/words";
import type { Limits } from "./hands";

/** All that the referee does differently by family. */
export interface Family {
  limits: Limits;
  /** The fewest cards that can be judged. With fewer than a full hand, a button begins the next one. */
  leastCards: number;
  asksTrump: boolean;
  /** The word for a hand that beats the others. */
  winning: Text;
}

const FAMILIES: Record<GameInfo["family"], Family> = {
  thirtyone: { limits: { cards: 3, hands: 11 }, leastCards: 3, asksTrump: false, winning: () => t("referee-wins") },
  zuger: { limits: { cards: 12, hands: 3 }, leastCards: 1, asksTrump: true, winning: () => t("referee-valid") },
};

export function familyOf({ family }: GameInfo): Family {
  return FAMILIES[family];
}
