import { useEffect, useRef, useState } from "preact/hooks";
import { useTable } from "../context";
import { headline, verdictOf } from "../dock/Dock";
import { play } from "./sounds";

const KEPT_LINES = 8;

/** Announces each move once to a screen reader, and plays the sound for the reader's turn. */
export function Announcer({ prompt }: { prompt?: string }) {
  const table = useTable();
  const { view, events, words, covered } = table;
  const [lines, setLines] = useState<{ id: number; text: string; secret: boolean }[]>([]);
  const lastId = useRef(0);
  const isAsked = prompt !== undefined;

  // On a shared device, the next player must not be able to read back what the last one drew.
  useEffect(() => setLines((earlier) => earlier.filter(({ secret }) => !secret)), [view.seat]);

  useEffect(() => {
    const told = events.filter(({ secret }) => !(covered && secret)).map((event) => words.event(event));
    if (table.passing) told.push(verdictOf(table));
    if (isAsked) told.push(`${headline(table)}. ${prompt}`);
    if (told.length === 0) return;
    const text = told.join(" ");
    const line = { id: ++lastId.current, text, secret: events.some(({ secret }) => secret) };
    setLines((earlier) => [...earlier.slice(-KEPT_LINES), line]);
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
