import { useEffect, useState } from "preact/hooks";
import { useTable } from "./context";
import { headline } from "./Dock";
import { play } from "./sounds";

const KEPT_LINES = 8;

/** Tells each move once to a screen reader, and a knock and the reader's turn to the ear. */
export function Announcer({ prompt }: { prompt?: string }) {
  const table = useTable();
  const { view, events, words } = table;
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);
  const isAsked = prompt !== undefined;

  useEffect(() => {
    const told = events.map((event) => words.event(event));
    if (isAsked) told.push(`${headline(table)}. ${prompt}`);
    if (told.length === 0) return;
    const text = told.join(" ");
    setLines((earlier) => [...earlier.slice(-KEPT_LINES), { id: (earlier.at(-1)?.id ?? 0) + 1, text }]);
    if (events.some((event) => event.kind === "knocked")) play("knock");
    const goesOn = events.length > 0 && events.every((event) => event.seat === view.seat);
    if (isAsked && !goesOn) play("turn");
  }, [events]);

  return (
    <div class="sr-only" role="log" aria-live="polite">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
