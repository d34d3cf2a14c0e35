import { useEffect } from "preact/hooks";
import { useKept } from "../platform/storage/useKept";
import { t } from "../platform/words";
import { useSettled } from "../ui";
import { type Table, useTable } from "./context";
import { Buttons, Status } from "./dock/Dock";
import { type Choices, useMoves } from "./dock/moves";
import { useKeptFocus } from "./dock/useKeptFocus";
import { isReading, momentOf } from "./feed/frames";
import { CardButtons, CardLayer } from "./felt/CardLayer";
import { Felt, type LookBack } from "./felt/Felt";
import { fans, ownCards } from "./felt/sprites";
import { type Stage, useStage } from "./layout/stage";
import { Announcer } from "./narration/Announcer";
import type { CardTableProps } from "./props";
import { DealSheet, ResultSheet } from "./sheets/ResultSheet";
import { thirtyOneCentre } from "./thirtyone/centre";
import { thirtyOneChoices } from "./thirtyone/choices";
import { ThirtyOneFacts } from "./thirtyone/parts";
import { BargainingSheet, OpenOffer } from "./zuger/Bargaining";
import { zugerCentre } from "./zuger/centre";
import { zugerChoices } from "./zuger/choices";
import { ZugerFacts } from "./zuger/parts";
import { useAutomaticWeis } from "./zuger/weis";

/** At Zuger, open hands are too many cards to draw. */
export function listsHands({ view, openHands }: Table): boolean {
  return view.family === "zuger" && openHands.length > 0;
}

export function Board(props: CardTableProps) {
  const { feed, onAction, loadOffers, notice, controls, ending, resultNote } = props;
  const table = useTable();
  const { view, words } = table;
  const moment = momentOf(view);
  const isLive = feed.idle.value;
  const { stage, feltRef, handRef } = useStage(view, listsHands(table));
  const focus = useKeptFocus();
  const [lookingBack, setLookingBack] = useKept<LookBack | undefined>("looking-back", undefined);
  const [bargainingAt, setBargainingAt] = useKept<string | undefined>("bargaining-at", undefined);

  const isAutomatic = useAutomaticWeis(props);
  const isAsked = Boolean(onAction) && isLive && view.legal.length > 0 && !isAutomatic;
  const moves = useMoves(view, onAction, isAsked);
  const choices =
    view.family === "zuger"
      ? zugerChoices(isAsked ? view : { ...view, legal: [] }, moves, () => setBargainingAt(moment))
      : thirtyOneChoices(view, moves, words);
  const prompt = isAsked ? choices.prompt : undefined;
  const isOver = isLive && view.winners.length > 0;
  const settled = useSettled(isAsked ? moment : String(isOver));
  const cards = stage && cardsOn(stage, table, choices);
  const unread = isReading(table) ? table.result : undefined;

  useEffect(() => void ((unread || isOver) && setLookingBack(undefined)), [unread, isOver]);

  function offer(action: string) {
    setBargainingAt(undefined);
    moves.send(action);
  }

  return (
    <div
      {...focus}
      class={`table-board ${settled ? "" : "table-unsettled"}`}
      data-family={view.family}
      data-phase={view.phase}
      data-crowded={view.scores.length > 8 || undefined}
      data-seats={view.scores.length}
      data-watching={(view.seat === null && !onAction) || undefined}
      data-moment={moment}
      data-ready={(settled && moves.legal.length > 0) || undefined}
    >
      <div class="table-notice">{notice}</div>
      <p class="table-facts">{view.family === "zuger" ? <ZugerFacts view={view} /> : <ThirtyOneFacts view={view} />}</p>
      <div ref={feltRef} class="table-felt felt">
        {cards && <Felt stage={stage} centre={cards.centre} choices={choices} onLookBack={setLookingBack} />}
      </div>
      {view.family === "zuger" && view.offer && table.offer && <OpenOffer view={view} offer={table.offer} />}
      <div class="table-dock">
        <Status prompt={prompt} refusal={moves.refusal} />
        <div ref={handRef} class="table-hand">
          {cards && <CardButtons label={t("table-hand")} sprites={cards.own} choices={choices} />}
        </div>
        <div class="table-controls">{controls ?? (isOver ? ending : onAction && <Buttons {...choices} />)}</div>
      </div>
      {cards && <CardLayer sprites={cards.all} />}
      <Announcer prompt={prompt} />

      {lookingBack === "deal" && <DealSheet onClose={() => setLookingBack(undefined)} />}
      {lookingBack === "result" && view.last_result && (
        <ResultSheet result={view.last_result} onward={t("shell-close")} onClose={() => setLookingBack(undefined)} />
      )}
      {view.family === "zuger" && loadOffers && isAsked && bargainingAt === moment && (
        <BargainingSheet view={view} load={loadOffers} onOffer={offer} onClose={() => setBargainingAt(undefined)} />
      )}
      {unread && (
        <ResultSheet
          key={unread.deal}
          result={unread}
          note={resultNote}
          ending={view.winners.length > 0 && ending}
          onward={t(view.winners.length === 0 ? "table-onward" : feed.over.value ? "table-back" : "table-to-rematch")}
          onClose={() => feed.moveOn()}
        />
      )}
    </div>
  );
}

function cardsOn(stage: Stage, table: Table, choices: Choices) {
  const { view } = table;
  const { sprites: centre, stock } =
    view.family === "zuger" ? zugerCentre(view, table, stage) : thirtyOneCentre(view, stage, choices.chosen);
  const own = ownCards(table, stage, stock, choices);
  return { centre, own, all: [...centre, ...fans(table, stage, stock), ...own] };
}
