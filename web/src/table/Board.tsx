import { useEffect } from "preact/hooks";
import { useKept } from "../platform/storage/useKept";
import { t } from "../platform/words";
import { useSettled } from "../ui";
import { type Table, useTable } from "./context";
import { Buttons, Status } from "./dock/Dock";
import { type Choices, useMoves } from "./dock/moves";
import { useAutomaticMove } from "./dock/useAutomaticMove";
import { useKeptFocus } from "./dock/useKeptFocus";
import { familyOf } from "./families";
import { isReading, momentOf } from "./feed/frame";
import { CardButtons, CardLayer } from "./felt/CardLayer";
import { Felt, type LookBack } from "./felt/Felt";
import { fans, ownCards, showsHands } from "./felt/hands";
import { type Stage, useStage } from "./layout/stage";
import { Moments } from "./moments/Moments";
import { Announcer } from "./narration/Announcer";
import type { CardTableProps } from "./props";
import { HistorySheet } from "./sheets/HistorySheet";
import { ResultSheet } from "./sheets/ResultSheet";
import { useDocking } from "./sheets/useDocking";

export function listsHands({ view, openHands }: Table): boolean {
  return familyOf(view).listsOpenHands && openHands.length > 0;
}

export function Board(props: CardTableProps) {
  const { feed, onAction, loadOffers, notice, controls, ending, standings } = props;
  const table = useTable();
  const { view, words } = table;
  const family = familyOf(view);
  const moment = momentOf(view);
  const isLive = feed.idle.value;
  const { stage, feltRef, handRef } = useStage(view, listsHands(table));
  const focus = useKeptFocus();
  const [lookingBack, setLookingBack] = useKept<LookBack | undefined>("looking-back", undefined);
  const [bargainingAt, setBargainingAt] = useKept<string | undefined>("bargaining-at", undefined);

  const isAutomatic = useAutomaticMove(props);
  const isAsked = Boolean(onAction) && isLive && view.legal.length > 0 && !isAutomatic;
  const moves = useMoves(view, family.selectable(view), onAction, isAsked);
  const openOffers = () => setBargainingAt(moment);
  const choices = family.choices(isAsked ? view : { ...view, legal: [] }, moves, { words, openOffers });
  const prompt = isAsked ? choices.prompt : undefined;
  const isOver = isLive && view.winners.length > 0;
  const settled = useSettled(isAsked ? moment : String(isOver));
  const cards = stage && cardsOn(stage, table, choices);
  const unread = isReading(table) ? table.result : undefined;
  const isDocked = showsHands(table) && view.winners.length === 0;
  const dockRef = useDocking(isDocked);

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
      data-shows-hands={isDocked || undefined}
      data-moment={moment}
      data-ready={(settled && moves.legal.length > 0) || undefined}
    >
      <div class="table-notice">{notice}</div>
      <p class="table-facts">
        <family.Facts view={view} />
      </p>
      <div ref={feltRef} class="table-felt felt">
        {cards && <Felt stage={stage} centre={cards.centre} choices={choices} onLookBack={setLookingBack} />}
      </div>
      {family.OpenOffer && table.offer && <family.OpenOffer view={view} offer={table.offer} />}
      <div ref={dockRef} class="table-dock">
        <Status prompt={prompt} refusal={moves.refusal} />
        <div ref={handRef} class="table-hand">
          {cards && <CardButtons label={t("table-hand")} sprites={cards.own} choices={choices} />}
        </div>
        <div class="table-controls">{controls ?? (isOver ? ending : onAction && <Buttons {...choices} />)}</div>
      </div>
      {cards && <CardLayer sprites={cards.all} />}
      <Moments />
      <Announcer prompt={prompt} />

      {lookingBack === "deal" && <HistorySheet onClose={() => setLookingBack(undefined)} />}
      {lookingBack === "result" && view.last_result && (
        <ResultSheet
          result={view.last_result}
          standings={standings}
          onward={t("shell-close")}
          onClose={() => setLookingBack(undefined)}
        />
      )}
      {family.OffersSheet && loadOffers && isAsked && bargainingAt === moment && (
        <family.OffersSheet view={view} load={loadOffers} onOffer={offer} onClose={() => setBargainingAt(undefined)} />
      )}
      {unread && (
        <ResultSheet
          key={unread.deal}
          result={unread}
          docked={isDocked}
          standings={standings}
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
  const { sprites, stock } = familyOf(view).centre(view, stage, table, choices.chosen);
  const centre = showsHands(table) ? [] : sprites;
  const own = ownCards(table, stage, stock, choices);
  return { centre, own, all: [...centre, ...fans(table, stage, stock), ...own] };
}
