import { useLoaded } from "../api/hooks";
import type { Deals } from "../api/wire";
import { lazy } from "../app/lazy";
import { Waiting } from "../ui";
import type { RoomProps } from "./connection";
import { seatName } from "./names";

const MatchSlate = lazy(async () => (await import("../slate/MatchSlate")).MatchSlate, ["slate"]);

/** The match on the slate, as far as the table has shown it. */
export function Scores({ room, state: { table } }: RoomProps) {
  const view = room.feed.view.value;
  const over = Boolean(view?.winners.length);
  const { value, error, retry } = useLoaded(() => room.call<Deals>("GET", "/deals"), [table.match, view?.deal, over]);
  if (!view || !value) return <Waiting error={error} retry={retry} />;
  return (
    <MatchSlate
      game={table.game}
      options={view.options}
      names={view.scores.map((_, seat) => seatName(table, seat))}
      scores={view.scores}
      dealer={view.dealer}
      winners={view.winners}
      deals={over ? value.results : value.results.slice(0, view.deal - 1)}
      leftToMake={view.family === "zuger" ? view.left_to_make : undefined}
    />
  );
}
