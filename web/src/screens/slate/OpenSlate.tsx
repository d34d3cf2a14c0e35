import { newId } from "../../platform/browser";
import type { ApiError } from "../../platform/client/http";
import { isOnDevice } from "../../platform/client/places";
import type { SlateRow } from "../../platform/client/wire";
import { useKept } from "../../platform/storage/useKept";
import { dayText, t } from "../../platform/words";
import { SeriesRanking, useSeries } from "../../shared/events/Series";
import { ToEvent } from "../../shared/events/ToEvent";
import { tableName } from "../../shared/events/words";
import { Invitation } from "../../shared/invitation/Invitation";
import { attempt, IconButton, Notice, Page, Sheet } from "../../ui";
import type { Deal } from "./deals";
import { familyOf } from "./families";
import { Rematch, Undo } from "./footer";
import type { Snapshot } from "./keeping/mySlates";
import { changeWaiting, outbox, post, type RefusedMark, type RowMark } from "./keeping/outbox";
import { pendingOn } from "./keeping/pending";
import { canAddUp, tryDeal, useAddedUp } from "./keeping/sums";
import { useMinutesLeft } from "./keeping/useSlate";
import { Refused } from "./Refused";
import { RowSheet } from "./RowSheet";
import { SlateMenu } from "./SlateMenu";
import { Status } from "./Status";
import { absences, linesOf, totalsText } from "./slateLines";
import { PutOnServer, takenToServer } from "./ToServer";

/** A row as it was when its form was opened: if another scribe is quicker, the server refuses the entry. */
interface Editing {
  row: number;
  turn: number;
  before?: SlateRow;
  /** The entry, if it had not been sent yet. */
  waiting?: RowMark;
}

export function OpenSlate({ state, skew, online, refusal }: Snapshot & { online: boolean; refusal: ApiError | null }) {
  const { id, scribe } = state;
  const family = familyOf(state);
  const [sheet, setSheet] = useKept<"menu" | "invite" | Editing | number | undefined>("sheet", undefined);
  const close = () => setSheet(undefined);
  const queue = outbox(id);
  const pending = pendingOn(state, queue);
  const addedUp = useAddedUp(state, pending);
  const shown = addedUp ?? state;
  const waiting = pending.marks.length + pending.undone.length;
  const isWhole = addedUp !== undefined || waiting === 0;
  const { heading, scores, winners } = shown;
  const refused = queue.find((queued): queued is RefusedMark => queued.refused !== undefined);
  const minutesLeft = useMinutesLeft(state, skew);
  const series = useSeries(state.is_rematch ? `slates/${id}/series` : null, [
    state.heading.names,
    state.winners.length > 0 && state.version,
  ]);
  const timeUp = minutesLeft === 0;
  const over = winners.length > 0 && (isWhole || pending.undone.length === 0);
  const writes = scribe && !over && !refused;

  function openRow(row: number) {
    const before = state.rows[row];
    setSheet(scribe && before ? { row, turn: before.turn, before } : row);
  }

  function openWaiting(waiting: RowMark) {
    const ahead = queue.slice(
      0,
      queue.findIndex(({ mark }) => mark.id === waiting.id),
    );
    const turn = shown.rows[waiting.row]?.turn ?? family.nextDealer(state, pendingOn(state, ahead));
    setSheet({ row: waiting.row, turn, waiting });
  }

  /** An undo since the entry was begun has moved its row up. */
  const write = (row: number, deal: Deal) =>
    post(id, { kind: "write", id: newId(), row: Math.min(row, pending.nextRow), deal });

  async function save({ row, before, waiting }: Editing, deal: Deal | null) {
    if (deal && !online && canAddUp(state)) await tryDeal(shown, row, deal);
    const stillWaits = waiting && changeWaiting(id, waiting, deal);
    const version = (waiting ? state.rows[row] : before)?.version;
    if (!stillWaits && version) await post(id, { kind: "correct", id: newId(), row, version, deal });
    else if (!stillWaits && deal) await write(row, deal);
    close();
  }

  const dealer = addedUp?.dealer ?? family.nextDealer(state, pending);
  const board = {
    ...heading,
    absent: absences(shown),
    scores,
    dealer,
    winners,
    lines: linesOf(state, pending, addedUp, openRow, openWaiting),
  };
  const row = pending.nextRow;
  const openForm = () => setSheet({ row, turn: dealer });
  const writing = family.useWriting({
    state: shown,
    board,
    row,
    timeUp,
    isOpen: scribe && !over,
    writes,
    openForm,
    write,
  });
  const actions = (
    <>
      <IconButton icon="share" label={t("slate-invite")} onClick={() => setSheet("invite")} />
      <IconButton icon="menu" label={t("slate-menu")} onClick={() => setSheet("menu")} />
    </>
  );
  const footer = (scribe || state.rematch || state.event) && (
    <div class="slate-actions">
      {scribe && <Undo id={id} last={refused ? undefined : pending.last} />}
      {(over || !scribe) && (state.event ? <ToEvent part={state.event} /> : <Rematch state={state} />)}
      {writing.buttons}
    </div>
  );
  const title = state.event ? tableName(state.event) : t(`game-name-${heading.game}`);
  return (
    <div class="slate-screen">
      <Page
        title={title}
        back={state.event ? `event/${state.event.event}` : "slate"}
        wide
        actions={actions}
        footer={footer}
      >
        <p class="slate-printed">
          {title} · {dayText(state.begun_at * 1000)}
        </p>
        {refused && <Refused state={state} queued={refused} onCorrect={openRow} />}
        {takenToServer.value.includes(id) && <Notice>{t("slate-to-server.taken")}</Notice>}
        {state.totals_as_written && (
          <Notice>{t("slate-totals-differ", { totals: totalsText(heading.names, state.totals_as_written) })}</Notice>
        )}
        {series && <SeriesRanking series={series} brief={!over} />}
        {writing.board}
        <Status
          state={shown}
          online={online}
          refusal={refusal}
          waiting={waiting || queue.length}
          isAddedUp={isWhole}
          minutesLeft={minutesLeft}
        />
      </Page>
      {sheet === "menu" && (
        <SlateMenu state={state} offline={!online && isWhole && canAddUp(state) ? shown : undefined} onClose={close} />
      )}
      {sheet === "invite" && (
        <Sheet title={t("slate-invite")} onClose={close}>
          {isOnDevice(id) ? (
            <PutOnServer id={id} />
          ) : (
            <>
              <p>{t("slate-invite.about")}</p>
              <Invitation path={`slates/${id}`} />
            </>
          )}
        </Sheet>
      )}
      {typeof sheet === "number" && <RowSheet state={state} index={sheet} onClose={close} />}
      {typeof sheet === "object" && (
        <family.Form
          state={shown}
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
