import { useLoaded } from "../../platform/client/useLoaded";
import type { Summary } from "../../platform/client/wire";
import type { RoomProps } from "./connection";

/** Of the match that the table shows, once that is over or `wanted`. */
export function useSummary({ room, state: { table } }: RoomProps, wanted: boolean) {
  const { view, match = table.match } = room.feed.frame.value ?? {};
  const isOver = Boolean(view?.winners.length);
  // An undo can lead to another end of the same match.
  const subject = isOver ? [match, view?.deal, view?.scores].join() : wanted ? `${match}` : null;
  const load = async () => ({
    subject,
    summary: subject === null ? undefined : await room.call<Summary>("GET", `/summary?match=${match}`),
  });
  const { value, error, retry } = useLoaded(load, [subject]);
  return { summary: value?.subject === subject ? value.summary : undefined, error, retry };
}
