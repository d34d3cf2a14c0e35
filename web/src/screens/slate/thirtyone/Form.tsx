import type { SlateState, ThirtyOneDeal, ThirtyOneOptions } from "../../../platform/client/wire";
import { useKept } from "../../../platform/storage/useKept";
import { t } from "../../../platform/words";
import { Switch } from "../../../ui";
import { seatsIn } from "../deals";
import { Chip, OneOf } from "../entering/Chip";
import { DealSheet, type FormProps } from "../entering/DealSheet";
import { usePreview } from "../entering/usePreview";

export const NO_DEAL: ThirtyOneDeal = {
  family: "thirtyone",
  outcome: "showdown",
  seats: [],
  knocker: null,
  last: false,
};

export function isStrokes({ options }: SlateState): boolean {
  return "scoring" in options && options.scoring === "strokes";
}

/** Whether the deal was ended by a hand such as Feuer, whose name is the outcome. */
export function isSpecial({ outcome }: ThirtyOneDeal): boolean {
  return outcome !== "showdown" && outcome !== "written";
}

export function toggled(deal: ThirtyOneDeal, seat: number): ThirtyOneDeal {
  const picked = deal.seats.includes(seat);
  const others = deal.outcome === "fire" ? [] : deal.seats.filter((other) => other !== seat);
  const seats = picked ? others : [...others, seat].sort((one, other) => one - other);
  return { ...deal, seats, knocker: picked && deal.knocker === seat ? null : deal.knocker };
}

export function question(state: SlateState, deal: ThirtyOneDeal): string {
  if (isSpecial(deal)) {
    return t("slate-who-holds", { hand: t(`word-${deal.outcome}`, { game: state.heading.game }) });
  }
  return t(isStrokes(state) ? "slate-who-scores" : "slate-who-pays");
}

interface ChoiceProps {
  state: SlateState;
  deal: ThirtyOneDeal;
  onChange: (deal: ThirtyOneDeal) => void;
}

/** Feuer, and 31 where that makes everyone pay. */
export function Specials({ state, deal, onChange }: ChoiceProps) {
  return state.specials.map((special) => {
    const pressed = deal.outcome === special;
    const seats = special === "fire" && deal.seats.length > 1 ? [] : deal.seats;
    return (
      <Chip
        key={special}
        pressed={pressed}
        onPress={() => onChange({ ...deal, seats, outcome: pressed ? "showdown" : special })}
      >
        {t(`word-${special}`, { game: state.heading.game })}
      </Chip>
    );
  });
}

export function Knocker({ state, deal, onChange }: ChoiceProps) {
  const matters = (state.options as ThirtyOneOptions).knocker_pays_double && !isStrokes(state);
  if (!matters || deal.outcome !== "showdown" || deal.seats.length === 0) return null;
  return (
    <OneOf
      label={t("slate-knocked")}
      names={state.heading.names}
      seats={deal.seats}
      value={deal.knocker}
      onChange={(knocker) => onChange({ ...deal, knocker })}
    />
  );
}

/** Corrects a deal. New ones are tapped on the slate itself. */
export function ThirtyOneForm({ state, row, deal: before = NO_DEAL, timeUp, ...actions }: FormProps<ThirtyOneDeal>) {
  const [deal, setDeal] = useKept(`deal ${row}`, before);
  const preview = usePreview(state, row, deal);
  const choice = { state, deal, onChange: setDeal };
  return (
    <DealSheet row={row} typed={deal} preview={preview} {...actions}>
      <fieldset class="field">
        <legend class="field-caption">{question(state, deal)}</legend>
        <div class="slate-chips">
          {seatsIn(state, row).map((seat) => (
            <Chip key={seat} pressed={deal.seats.includes(seat)} onPress={() => setDeal(toggled(deal, seat))}>
              <bdi>{state.heading.names[seat]}</bdi>
            </Chip>
          ))}
        </div>
      </fieldset>
      {state.specials.length > 0 && (
        <div class="slate-chips">
          <Specials {...choice} />
        </div>
      )}
      <Knocker {...choice} />
      {(timeUp || before.last) && (
        <Switch label={t("slate-last.switch")} value={deal.last} onChange={(last) => setDeal({ ...deal, last })} />
      )}
    </DealSheet>
  );
}
