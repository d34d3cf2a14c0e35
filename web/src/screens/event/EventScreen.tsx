import "./event.css";
import { isOnDevice } from "../../platform/client/places";
import type { EventState, TableLine } from "../../platform/client/wire";
import { href, type ScreenProps } from "../../platform/router";
import { useKept } from "../../platform/storage/useKept";
import { dayText, t } from "../../platform/words";
import { Invitation } from "../../shared/invitation/Invitation";
import { NeedsServer } from "../../shared/places/NeedsServer";
import { attempt, Button, IconButton, Notice, Page, Row, Rows, Sheet } from "../../ui";
import { EventMenu } from "./EventMenu";
import { Missing } from "./Missing";
import { keepScore, roomPage } from "./opening";
import { Attendance } from "./organising/Attendance";
import { CodeSheet } from "./organising/CodeSheet";
import { PrivateLink } from "./organising/PrivateLink";
import { type SeenTable, TotalsSheet } from "./organising/TotalsSheet";
import { PlayerSheet } from "./PlayerSheet";
import { Ranking } from "./Ranking";
import { RoundPicker } from "./RoundPicker";
import { TableCard } from "./TableCard";
import { useEvent } from "./useEvent";
import { isFinished, rankingTitle, titleOf } from "./words";

type Opened =
  | { sheet: "menu" | "invite" | "link" | "attendance" | "evening" }
  | { sheet: "player"; player: number }
  | ({ sheet: "code" | "totals" } & SeenTable);

interface Props {
  state: EventState;
  onOpen: (sheet: Opened) => void;
}

export function EventScreen({ params: { id = "" } }: ScreenProps) {
  const [round, setRound] = useKept<number | undefined>("round", undefined);
  const [opened, setOpened] = useKept<Opened | null>("sheet", null);
  const { state, error } = useEvent(id, round);
  if (!state) return <Missing error={error} />;
  const close = () => setOpened(null);
  const actions = (
    <>
      <IconButton icon="share" label={t("events-invite")} onClick={() => setOpened({ sheet: "invite" })} />
      <IconButton icon="menu" label={t("events-menu")} onClick={() => setOpened({ sheet: "menu" })} />
    </>
  );
  const shownRound = state.rounds[state.round];
  return (
    <div class="event-screen">
      <Page title={titleOf(state.heading)} back="events" wide actions={actions}>
        {error !== undefined && <Notice tone="error">{t("events-offline")}</Notice>}
        {state.organiser && <Organising state={state} onOpen={setOpened} />}
        <div class="event-halves" data-ranking-first={isFinished(state) || isBetweenEvenings(state) || undefined}>
          <section class="stack" aria-labelledby="event-tables">
            <div class="event-heading">
              <h2 id="event-tables">{t("events-tables")}</h2>
              {shownRound && <p role="status">{t("events-progress", { ...shownRound })}</p>}
            </div>
            {shownRound ? (
              <>
                <RoundPicker state={state} onPick={setRound} />
                <ul class="event-tables">
                  {state.tables.map((table, number) => (
                    <TableCard key={`${state.round} ${number}`} state={state} table={table} number={number}>
                      {(state.organiser || table.room) && (
                        <TableButtons state={state} table={table} number={number} onOpen={setOpened} />
                      )}
                    </TableCard>
                  ))}
                </ul>
                <small>{t("events-seat-order")}</small>
              </>
            ) : (
              <p>{t("events-no-evening")}</p>
            )}
          </section>
          <section class="stack" aria-labelledby="event-ranking">
            <h2 id="event-ranking">{rankingTitle(state)}</h2>
            <Ranking state={state} onPlayer={(player) => setOpened({ sheet: "player", player })} />
            {(state.previous || state.next) && (
              <Rows>
                {state.next && <Row icon="chart" label={t("events-season.next")} href={href(`event/${state.next}`)} />}
                {state.previous && (
                  <Row icon="clock" label={t("events-season.previous")} href={href(`event/${state.previous}`)} />
                )}
              </Rows>
            )}
          </section>
        </div>
        {state.kept_until !== null && <small>{t("shell-kept-until", { day: dayText(state.kept_until * 1000) })}</small>}
      </Page>
      {opened?.sheet === "menu" && <EventMenu state={state} onClose={close} />}
      {opened?.sheet === "link" && <PrivateLink id={id} onClose={close} />}
      {opened?.sheet === "player" && <PlayerSheet state={state} player={opened.player} onClose={close} />}
      {opened?.sheet === "code" && <CodeSheet state={state} seen={opened} onClose={close} />}
      {opened?.sheet === "totals" && <TotalsSheet state={state} seen={opened} onClose={close} />}
      {(opened?.sheet === "attendance" || opened?.sheet === "evening") && (
        <Attendance
          state={state}
          addsOne={opened.sheet === "evening"}
          onDrawn={() => setRound(undefined)}
          onClose={close}
        />
      )}
      {opened?.sheet === "invite" && (
        <Sheet title={t("events-invite")} onClose={close}>
          {isOnDevice(id) ? (
            <NeedsServer path="events">{t("events-invite.device")}</NeedsServer>
          ) : (
            <>
              <p>{t("events-invite.about")}</p>
              <Invitation path={`events/${id}`} />
            </>
          )}
        </Sheet>
      )}
    </div>
  );
}

function isBetweenEvenings({ heading, rounds }: EventState): boolean {
  const last = rounds.at(-1);
  return heading.season && last !== undefined && last.finished === last.tables;
}

function Organising({ state, onOpen }: Props) {
  const { id, heading, rounds, first_open } = state;
  const mayRedraw = !heading.season || first_open < rounds.length;
  const isHere = isOnDevice(id);
  return (
    <>
      <div class="buttons event-tools">
        {mayRedraw && (
          <Button icon="people" onClick={() => onOpen({ sheet: "attendance" })}>
            {t("events-who")}
          </Button>
        )}
        {heading.season && (
          <Button
            variant={mayRedraw ? "secondary" : "primary"}
            icon="plus"
            onClick={() => onOpen({ sheet: "evening" })}
          >
            {t("events-new-evening")}
          </Button>
        )}
        <Button icon="print" href={href(`event/${id}/print?round=${state.round}`)}>
          {t("events-print")}
        </Button>
        {/* The organiser goes on in this window. A device has only one that can open its rooms. */}
        <a class="button button-secondary" href={href(`event/${id}/projector`)} target={isHere ? undefined : "_blank"}>
          {t("events-projector")}
        </a>
      </div>
      {first_open === 0 && rounds.length > 0 && (
        <Notice>
          <p>
            {t(
              isHere
                ? "events-first-steps.device"
                : heading.online
                  ? "events-first-steps.online"
                  : "events-first-steps",
            )}
          </p>
          {!isHere && (
            <p>
              {t("events-keep-link")}{" "}
              <button type="button" class="event-name event-link" onClick={() => onOpen({ sheet: "link" })}>
                {t("events-link")}
              </button>
            </p>
          )}
        </Notice>
      )}
    </>
  );
}

function TableButtons({ state, table, number, onOpen }: Props & { table: TableLine; number: number }) {
  const { id, round } = state;
  const [seen, named] = [{ round, number, table }, { number: number + 1 }];
  if (!state.organiser) return table.room && <Button href={href(roomPage(table.room))}>{t("events-follow")}</Button>;
  return (
    <>
      {isOnDevice(id) ? (
        <Button
          aria-label={t("events-slate.of", named)}
          onClick={() => attempt(() => keepScore({ id, round, number, code: undefined }))}
        >
          {t("shell-slate")}
        </Button>
      ) : (
        <Button aria-label={t("events-code.of", named)} onClick={() => onOpen({ sheet: "code", ...seen })}>
          {t("events-code")}
        </Button>
      )}
      <Button aria-label={t("events-totals.of", named)} onClick={() => onOpen({ sheet: "totals", ...seen })}>
        {t("events-totals")}
      </Button>
    </>
  );
}
