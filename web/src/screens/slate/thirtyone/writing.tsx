import type { SlateState, ThirtyOneDeal } from "../../../platform/client/wire";
import { useKept } from "../../../platform/storage/useKept";
import { t } from "../../../platform/words";
import { TallyBoard } from "../../../slate/thirtyone/TallyBoard";
import { attempt, Button } from "../../../ui";
import { Chip } from "../entering/Chip";
import type { WritingProps } from "../family";
import { isStrokes, Knocker, NO_DEAL, question, Specials, toggled } from "./Form";

export function useTapping({ state, board, row, timeUp, writes, write }: WritingProps) {
  const [tapped, setTapped] = useKept<{ row: number; deal: ThirtyOneDeal } | undefined>("tapped", undefined);
  const picked = tapped?.deal ?? { ...NO_DEAL, last: timeUp };
  const deal = picked.seats
    .filter((seat) => !state.at_table.includes(seat))
    .reduce((left, seat) => toggled(left, seat), picked);
  const tap = (to: ThirtyOneDeal) => {
    const started = tapped && tapped.deal.seats.length > 0;
    setTapped({ row: started ? tapped.row : row, deal: to });
  };
  function writeTapped() {
    setTapped(undefined);
    void attempt(async () => tapped && write(tapped.row, deal));
  }

  return {
    board: (
      <TallyBoard
        {...board}
        target={isStrokes(state) ? state.options.target : undefined}
        picking={writes ? { seats: deal.seats, toggle: (seat) => tap(toggled(deal, seat)) } : undefined}
      />
    ),
    buttons: writes && <TapToWrite state={state} deal={deal} timeUp={timeUp} onChange={tap} onWrite={writeTapped} />,
  };
}

interface TapProps {
  state: SlateState;
  deal: ThirtyOneDeal;
  timeUp: boolean;
  onChange: (deal: ThirtyOneDeal) => void;
  onWrite: () => void;
}

/** In the 31 games the players are tapped on the slate itself. */
function TapToWrite({ timeUp, onWrite, ...choice }: TapProps) {
  const { state, deal, onChange } = choice;
  return (
    <>
      <div class="slate-question">
        <p class="muted">{question(state, deal)}</p>
        {timeUp && (
          <Chip pressed={deal.last} onPress={() => onChange({ ...deal, last: !deal.last })}>
            {t("slate-last.switch")}
          </Chip>
        )}
        <Knocker {...choice} />
      </div>
      <Specials {...choice} />
      <Button variant="primary" icon="check" disabled={deal.seats.length === 0} onClick={onWrite}>
        {t("slate-write")}
      </Button>
    </>
  );
}
