import { useEffect } from "preact/hooks";
import { loadPack } from "../../cards/sprites";
import { newId } from "../../platform/browser";
import { attempt } from "../../platform/client/useLoaded";
import type { SlateRow, ThirtyOneDeal } from "../../platform/client/wire";
import { packFor } from "../../platform/settings";
import { useKept } from "../../platform/storage/useKept";
import { dayText, t } from "../../platform/words";
import { Invitation } from "../../shared/invitation/Invitation";
import { TallyBoard } from "../../slate/thirtyone/TallyBoard";
import { PointsBoard } from "../../slate/zuger/PointsBoard";
import { Button, IconButton, Notice, Page, Sheet } from "../../ui";
import { DealForm } from "./entering/DealForm";
import { Rematch, TapToWrite, Undo } from "./footer";
import type { Sighting } from "./keeping/mySlates";
import { changeWaiting, outbox, post, type RefusedLetter, type RowMark } from "./keeping/outbox";
import { pendingOn } from "./keeping/pending";
import { useMinutesLeft } from "./keeping/useSlate";
import { Refused } from "./Refused";
import { RowSheet } from "./RowSheet";
import { SlateMenu } from "./SlateMenu";
import { Status } from "./Status";
import { absences, type Deal, isStrokes, linesOf, totalsText } from "./slateLines";
import { NO_DEAL, toggled } from "./thirtyone/Form";

/** A row as it was when its form was opened: if another scribe is quicker, the server refuses the entry. */
interface Editing {
  row: number;
  turn: number;
  before?: SlateRow;
  /** The entry, if it had not been sent yet. */
  waiting?: RowMark;
}

export function OpenSlate({ state, skew, online }: Sighting & { online: boolean }) {
  const { id, scribe, heading, scores, winners, zuger, options } = state;
  const [sheet, setSheet] = useKept<"menu" | "invite" | Editing | number | undefined>("sheet", undefined);
  const [tapped, setTapped] = useKept<{ row: number; deal: ThirtyOneDeal } | undefined>("tapped", undefined);
  const close = () => setSheet(undefined);
  const letters = outbox(id);
  const pending = pendingOn(state, letters);
  const refused = letters.find((letter): letter is RefusedLetter => letter.refused !== undefined);
  const minutesLeft = useMinutesLeft(state, skew);
  const timeUp = minutesLeft === 0;
  const over = winners.length > 0 && pending.undone.length === 0;
  const writes = scribe && !over && !refused;
  const pack = packFor(heading.game);
  // Trump is chosen by its sign, which has to be there when the signal is not.
  useEffect(() => void (zuger && loadPack(pack)), [pack]);

  function openRow(row: number) {
    const before = state.rows[row];
    setSheet(scribe && before ? { row, turn: before.turn, before } : row);
  }

  function openWaiting(waiting: RowMark) {
    const ahead = letters.slice(
      0,
      letters.findIndex(({ mark }) => mark.id === waiting.id),
    );
    const turn = state.rows[waiting.row]?.turn ?? pendingOn(state, ahead).turn?.dealer ?? state.dealer;
    setSheet({ row: waiting.row, turn, waiting });
  }

  /** An undo since the entry was begun has moved its row up. */
  const write = (row: number, deal: Deal) =>
    post(id, { kind: "write", id: newId(), row: Math.min(row, pending.nextRow), deal });

  async function save({ row, before, waiting }: Editing, deal: Deal | null) {
    const stillWaits = waiting && changeWaiting(id, waiting, deal);
    const version = (waiting ? state.rows[row] : before)?.version;
    if (!stillWaits && version) await post(id, { kind: "correct", id: newId(), row, version, deal });
    else if (!stillWaits && deal) await write(row, deal);
    close();
  }

  const picked = tapped?.deal ?? { ...NO_DEAL, last: timeUp };
  const deal = picked.seats
    .filter((seat) => !state.at_table.includes(seat))
    .reduce((left, seat) => toggled(left, seat), picked);
  const tap = (to: ThirtyOneDeal) => {
    const started = tapped && tapped.deal.seats.length > 0;
    setTapped({ row: started ? tapped.row : pending.nextRow, deal: to });
  };
  function writeTapped() {
    setTapped(undefined);
    void attempt(async () => tapped && write(tapped.row, deal));
  }

  const dealer = pending.turn?.dealer ?? state.dealer;
  const board = {
    ...heading,
    absent: absences(state),
    scores,
    dealer,
    winners,
    lines: linesOf(state, pending, openRow, openWaiting),
  };
  const actions = (
    <>
      <IconButton icon="share" label={t("slate-invite")} onClick={() => setSheet("invite")} />
      <IconButton icon="menu" label={t("slate-menu")} onClick={() => setSheet("menu")} />
    </>
  );
  const footer = (scribe || state.rematch) && (
    <div class="slate-actions">
      {scribe && <Undo id={id} last={refused ? undefined : pending.last} />}
      {(over || !scribe) && <Rematch state={state} />}
      {scribe && !over && zuger && (
        <Button
          variant="primary"
          icon="edit"
          disabled={!writes}
          onClick={() => setSheet({ row: pending.nextRow, turn: dealer })}
        >
          {t("slate-write-deal", { number: pending.nextRow + 1 })}
        </Button>
      )}
      {writes && !zuger && (
        <TapToWrite state={state} deal={deal} timeUp={timeUp} onChange={tap} onWrite={writeTapped} />
      )}
    </div>
  );
  const title = t(`game-name-${heading.game}`);
  return (
    <div class="slate-screen">
      <Page title={title} back="slate" wide actions={actions} footer={footer}>
        <p class="slate-printed">
          {title} · {dayText(state.begun_at * 1000)}
        </p>
        {refused && <Refused state={state} letter={refused} onCorrect={openRow} />}
        {state.totals_as_written && (
          <Notice>{t("slate-totals-differ", { totals: totalsText(heading.names, state.totals_as_written) })}</Notice>
        )}
        {zuger ? (
          <PointsBoard {...board} target={options.target} leftToMake={zuger.left_to_make} />
        ) : (
          <TallyBoard
            {...board}
            target={isStrokes(state) ? options.target : undefined}
            picking={writes ? { seats: deal.seats, toggle: (seat) => tap(toggled(deal, seat)) } : undefined}
          />
        )}
        <Status state={state} online={online} waiting={letters.length} minutesLeft={minutesLeft} />
      </Page>
      {sheet === "menu" && <SlateMenu state={state} onClose={close} />}
      {sheet === "invite" && (
        <Sheet title={t("slate-invite")} onClose={close}>
          <p>{t("slate-invite.about")}</p>
          <Invitation path={`slates/${id}`} />
        </Sheet>
      )}
      {typeof sheet === "number" && <RowSheet state={state} index={sheet} onClose={close} />}
      {typeof sheet === "object" && (
        <DealForm
          state={state}
          row={sheet.row}
          turn={sheet.turn}
          deal={sheet.waiting?.deal ?? sheet.before?.deal}
          timeUp={timeUp}
          onSave={(typed) => save(sheet, typed)}
          onStrike={sheet.before?.figures || sheet.waiting?.deal ? () => attempt(() => save(sheet, null)) : undefined}
          onClose={close}
        />
      )}
    </div>
  );
}
