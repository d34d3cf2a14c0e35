import "./event.css";
import "./projector.css";
import { useEffect, useState } from "preact/hooks";
import { useWakeLock } from "../../platform/browser";
import { isOnDevice } from "../../platform/client/places";
import type { EventState } from "../../platform/client/wire";
import { href, type ScreenProps } from "../../platform/router";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { resultText } from "../../shared/events/words";
import { useInvitation } from "../../shared/invitation/useInvitation";
import { Button, IconButton, useTitle } from "../../ui";
import { Missing } from "./Missing";
import { Short } from "./Ranking";
import { RoundPicker } from "./RoundPicker";
import { TableCard } from "./TableCard";
import { useEvent } from "./useEvent";
import { namesAt, rankingTitle, roundTitle, titleOf } from "./words";

const PAGE_MS = 12_000;
const RANKS_ON_A_PAGE = 24;
/** Of the tables' half of the screen: how many lines of names and headings can be read from the back of a hall. */
const LINES = 24;
const MOST_COLUMNS = 4;
/** A table is made wide enough for its heading, and for names up to this length. */
const LETTERS = { least: 15, most: 20 };

/** Who sits where, which tables still play, and the ranking. What does not fit comes in turn. */
export function Projector({ params: { id = "" } }: ScreenProps) {
  const [round, setRound] = useKept<number | undefined>("round", undefined);
  const { state, error } = useEvent(id, round);
  const [turn, setTurn] = useState(0);
  useWakeLock();
  useTitle(t("events-projector"));
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), PAGE_MS);
    return () => clearInterval(timer);
  }, []);
  if (!state) return <Missing error={error} />;
  const progress = state.rounds[state.round];
  return (
    <div class="projector felt">
      <header>
        <IconButton icon="back" label={t("shell-back")} href={href(`event/${id}`)} />
        <h1>{titleOf(state.heading)}</h1>
        {error !== undefined && <p role="alert">{t("events-offline")}</p>}
        {progress && <RoundPicker state={state} onPick={setRound} />}
        {document.fullscreenEnabled && (
          <Button variant="felt" onClick={toggleFullScreen}>
            {t("events-projector.full")}
          </Button>
        )}
      </header>
      <main>
        <Tables state={state} turn={turn} />
        <Ranks state={state} turn={turn} />
      </main>
    </div>
  );
}

function toggleFullScreen(): Promise<void> {
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
}

interface Props {
  state: EventState;
  turn: number;
}

function pageOf<T>(items: T[], size: number, turn: number) {
  const pages = Math.max(1, Math.ceil(items.length / size));
  const first = (turn % pages) * size;
  const note = pages > 1 && t("events-projector.page", { number: (turn % pages) + 1, pages });
  return { first, shown: items.slice(first, first + size), note };
}

function Tables({ state, turn }: Props) {
  const { tables } = state;
  const progress = state.rounds[state.round];
  if (!progress) return <p>{t("events-no-evening")}</p>;
  const lines = (tables[0]?.seats.length ?? 0) + 2;
  const mostRows = Math.max(1, Math.floor(LINES / lines));
  const columns = Math.min(MOST_COLUMNS, Math.max(2, Math.ceil(tables.length / Math.max(1, mostRows - 1))));
  const lengths = tables.flatMap(({ seats }) => namesAt(state, seats)).map((name) => name.length);
  const letters = Math.min(LETTERS.most, Math.max(LETTERS.least, ...lengths));
  const rows = Math.min(mostRows, Math.ceil(tables.length / columns));
  const { first, shown, note } = pageOf(tables, columns * rows, turn);
  return (
    <section>
      <div class="event-heading">
        <h2>{roundTitle(state, state.round)}</h2>
        <p>{[t("events-progress", { ...progress }), note].filter(Boolean).join(" · ")}</p>
      </div>
      <ul class="event-tables" style={{ "--columns": columns, "--lines": rows * lines, "--letters": letters }}>
        {shown.map((table, at) => (
          <TableCard key={first + at} state={state} table={table} number={first + at} />
        ))}
      </ul>
    </section>
  );
}

function Ranks({ state, turn }: Props) {
  const { shown, note } = pageOf(state.ranking, RANKS_ON_A_PAGE, turn);
  return (
    <section>
      <div class="event-heading">
        <h2>{rankingTitle(state)}</h2>
        {note && <p>{note}</p>}
      </div>
      {shown.length === 0 && <p>{t("events-ranking.none")}</p>}
      {shown.length === 0 && !isOnDevice(state.id) && <PublicCode id={state.id} />}
      <ol class="projector-ranks" style={{ "--lines": Math.min(RANKS_ON_A_PAGE, state.ranking.length) }}>
        {shown.map((line) => (
          <li key={line.player} data-place={line.place}>
            <span>{line.place}</span>
            <bdi>{state.players[line.player]?.name}</bdi>
            <Short state={state} line={line} />
            <b>{resultText(line.total)}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}

function PublicCode({ id }: { id: string }) {
  const qr = useInvitation(`events/${id}`).value?.qr;
  return qr ? (
    <figure>
      <img src={qr} alt={t("shell-invite-qr")} />
      <figcaption>{t("events-projector.scan")}</figcaption>
    </figure>
  ) : null;
}
