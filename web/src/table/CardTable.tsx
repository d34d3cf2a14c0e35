// Later style sheets override earlier ones, so their order is fixed here.
import "./table.css";
import "./dock/dock.css";
import "./screens.css";
import "./felt/chips.css";
import "./felt/cards.css";
import "./felt/seats.css";
import "./sheets/sheets.css";
import "./moments/moments.css";
import "./ending/ending.css";
import type { View } from "../platform/client/types";
import { media, packFor } from "../platform/settings";
import { Spinner } from "../ui";
import { Board, listsHands } from "./Board";
import { type Table, TableContext } from "./context";
import { familyOf } from "./families";
import type { Frame } from "./feed/frame";
import { Narrator } from "./narration/narrator";
import type { CardTableProps } from "./props";

export const hasRoomAside = media("(min-width: 1000px) and (min-height: 541px)");

/** A whole screen: the felt with its seats and cards, the reader's hand, and the results. */
export function CardTable(props: CardTableProps) {
  const { feed, bar, aside, children } = props;
  const frame = feed.frame.value;
  const table = frame && tableOf(frame, props);
  return (
    <div class="table-screen" data-lists-hands={(table && listsHands(table)) || undefined}>
      <header class="table-bar">{bar}</header>
      <main class="table-main">
        <TableContext.Provider value={table}>
          {frame ? <Board {...props} /> : <Spinner />}
          {aside && hasRoomAside.value && <div class="table-aside">{aside}</div>}
          {children}
        </TableContext.Provider>
      </main>
    </div>
  );
}

function tableOf(frame: Frame, { players, marked = [], openHands, shared, covered, mostDeals }: CardTableProps): Table {
  const view = covered ? withoutSecrets(frame.view) : frame.view;
  const pack = packFor(view.game);
  return {
    ...frame,
    view,
    covered,
    players,
    mostDeals,
    pack,
    words: new Narrator(
      view.game,
      pack,
      players,
      covered || (shared && (frame.result || view.turn === null)) ? null : view.seat,
    ),
    marked: new Set(marked.flatMap((action) => [action, ...action.split(" ")])),
    openHands: familyOf(view).shownHands?.(view) ?? openHands ?? [],
  };
}

function withoutSecrets(view: View): View {
  const history = view.history.filter((event) => !event.secret);
  return familyOf(view).withoutSecrets({ ...view, hand: [], legal: [], history });
}
