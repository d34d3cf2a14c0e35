import type { EventState } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { IconButton, Select } from "../../ui";
import { roundTitle } from "./words";

/** Picking the current round means following along as the rounds go by. */
export function RoundPicker({ state, onPick }: { state: EventState; onPick: (round: number | undefined) => void }) {
  const { round, rounds, current } = state;
  const pick = (number: number) => onPick(number === current ? undefined : number);
  const step = (icon: "back" | "next", label: string, to: number) => (
    <IconButton icon={icon} variant="secondary" label={label} disabled={!rounds[to]} onClick={() => pick(to)} />
  );
  return (
    <div class="event-round-picker">
      {step("back", t("events-round-choice.earlier"), round - 1)}
      <Select
        label={t("events-round-choice")}
        hideLabel
        options={rounds.map((_, number) => ({ value: number, label: roundTitle(state, number) }))}
        value={round}
        onChange={pick}
      />
      {step("next", t("events-round-choice.later"), round + 1)}
    </div>
  );
}
