import { CardFan } from "../../cards/CardFan";
import { cardNames } from "../../cards/names";
import type { Appraisal } from "../../platform/client/wire";
import type { Pack } from "../../platform/games";
import { t } from "../../platform/words";
import { IconButton } from "../../ui";

interface Props {
  number: number;
  cards: string[];
  pack: Pack;
  appraisal: Appraisal | undefined;
  /** The word for a hand that beats the others. */
  winning: string;
  open: boolean;
  onOpen: () => void;
  onRemove: () => void;
}

export function HandRow({ number, cards, pack, appraisal, winning, open, onOpen, onRemove }: Props) {
  return (
    <li class={open ? "panel referee-hand referee-open" : "panel referee-hand"}>
      <div class="referee-hand-head">
        <button type="button" aria-pressed={open} onClick={onOpen}>
          {t("referee-hand", { number })}
        </button>
        {appraisal?.wins && <span class="badge">{winning}</span>}
        {appraisal?.pays && <span class="badge referee-pays">{t("referee-pays")}</span>}
        <IconButton icon="trash" label={t("referee-remove", { number })} onClick={onRemove} />
      </div>
      {cards.length > 0 ? (
        <CardFan cards={cards} pack={pack} label={cardNames(cards, pack)} />
      ) : (
        <p class="muted">{t("referee-empty")}</p>
      )}
      {appraisal && (
        <div class="referee-reasons">
          <strong>{appraisal.worth}</strong>
          {appraisal.reasons.map((reason) => (
            <p key={reason}>{reason}</p>
          ))}
        </div>
      )}
    </li>
  );
}
