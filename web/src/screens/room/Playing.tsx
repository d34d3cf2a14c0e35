import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Preview } from "../../platform/client/wire";
import { slateBeside } from "../../platform/settings";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { actionsOf, HintPanel, useHints } from "../../shared/hints/Hints";
import { noteHelp } from "../../shared/progress/sittings";
import { characterOf } from "../../shared/tables/characters";
import { humanSeats, seatBadge, seatName } from "../../shared/tables/names";
import { CardTable, hasRoomAside, PictureSheet, Standings } from "../../table";
import { attempt, Button, IconButton, useTitle, Waiting } from "../../ui";
import { Cover, useCover } from "./Cover";
import type { RoomProps } from "./connection";
import { Ending, Tally } from "./Ending";
import { Menu, type Panel } from "./Menu";
import { Notices } from "./Notices";
import { OutButtons, OutSheet, useOutEarly } from "./OutEarly";
import { Scores } from "./Scores";
import { leaderText, TableSeries, useTableSeries } from "./series";
import { Title } from "./Title";
import { useSummary } from "./useSummary";

/** Feeds the card table, and surrounds it with all that is not cards. */
export function Playing({ room, state, onJoin }: RoomProps & { onJoin?: () => void }) {
  const { table, you, turn } = state;
  const [panel, setPanel] = useKept<Panel | null>("panel", null);
  const { awaited, uncover } = useCover({ room, state });
  const match = useRef(table.match);
  useEffect(() => {
    // What was open belonged to the match before.
    if (match.current !== table.match) setPanel(null);
    match.current = table.match;
  }, [table.match]);
  const isToMove = turn !== null && you.seats.includes(turn);
  const canSeeTurn = awaited === null && room.feed.idle.value;
  const holdsClock = table.turn_seconds !== null && isToMove && !canSeeTurn;
  useEffect(() => room.setReading(holdsClock), [holdsClock]);
  const seated = you.seats.length > 0;
  const game = t(`game-name-${table.game}`);
  useTitle(isToMove ? `${t("shell-your-turn")} · ${game}` : game);

  const players = table.seats.map((seat, number) => {
    const said = room.phrases.value.find((phrase) => phrase.seat === number);
    return {
      ...characterOf(seat),
      name: seatName(table, number),
      bot: Boolean(seat.bot ?? seat.stand_in),
      badge: seatBadge(seat),
      says: said && t(`shell-phrase.${said.phrase}`),
    };
  });

  const names = players.map(({ name }) => name);
  const hints = useHints({ table: table.id, token: room.token.value, game: table.game, names, step: state.step });
  const advice = awaited === null ? hints.advice : null;
  const hasHint = Boolean(hints.advice?.hints.length);
  useLayoutEffect(() => void (hasHint && noteHelp(state)), [hasHint]);
  const mayAsk = state.legal.length > 0 && canSeeTurn;

  const ways = useOutEarly({ room, state });
  const { summary, error, retry } = useSummary({ room, state }, ways !== undefined);
  const isOver = Boolean(room.feed.view.value?.winners.length);
  const series = useTableSeries({ room, state });
  const standings = summary ? (
    <Standings summary={summary} seats={you.seats}>
      <TableSeries table={table} series={series} />
      {table.phase === "over" && !table.event && <Tally table={table} />}
      <Button icon="share" onClick={() => setPanel("picture")}>
        {t("ending-picture")}
      </Button>
    </Standings>
  ) : (
    <Waiting error={error} retry={retry} />
  );

  function showSlate() {
    if (hasRoomAside.value) slateBeside.value = !slateBeside.value;
    else setPanel("slate");
  }

  const undo = () => attempt(() => room.command("POST", "/undo", { step: state.step }).then(() => noteHelp(state)));
  const bar = (
    <div class="room-bar">
      <IconButton icon="menu" label={t("shell-menu")} onClick={() => setPanel("menu")} />
      <Title
        room={room}
        state={state}
        leads={series ? leaderText(table, series) : undefined}
        onHouseRules={() => setPanel("house-rules")}
      />
      {seated && (table.hints || table.practice) && (
        <IconButton icon="hint" label={t("coach-hint")} disabled={!mayAsk} onClick={hints.ask} />
      )}
      {seated && table.practice && <IconButton icon="undo" label={t("shell-undo")} onClick={undo} />}
      {seated && humanSeats(table).length > you.seats.length && (
        <IconButton icon="speech" label={t("shell-phrases")} onClick={() => setPanel("phrases")} />
      )}
      <IconButton
        icon="slate"
        label={t("shell-slate")}
        aria-pressed={hasRoomAside.value ? slateBeside.value : undefined}
        onClick={showSlate}
      />
    </div>
  );

  const cover = awaited !== null && room.feed.idle.value && (
    <Cover key={awaited} name={seatName(table, awaited)} onUncover={uncover} />
  );
  return (
    <CardTable
      feed={room.feed}
      players={players}
      mostDeals={table.deals}
      onAction={seated ? (action) => room.move(action) : undefined}
      loadOffers={() => room.call<Preview[]>("GET", "/offers")}
      covered={awaited !== null}
      shared={you.seats.length > 1}
      controls={ways ? <OutButtons room={room} state={state} ways={ways} /> : cover || undefined}
      bar={bar}
      marked={advice?.hints.slice(0, 1).flatMap(actionsOf)}
      notice={
        <>
          <Notices room={room} state={state} onJoin={onJoin} />
          {advice && <HintPanel advice={advice} onClose={hints.close} />}
        </>
      }
      aside={slateBeside.value && <Scores room={room} state={state} />}
      standings={standings}
      ending={seated ? <Ending room={room} state={state} onMore={() => setPanel("afterwards")} /> : undefined}
    >
      <Menu room={room} state={state} panel={panel} onPanel={setPanel} />
      {ways && <OutSheet room={room} state={state} ways={ways} summary={summary} />}
      {panel === "picture" && isOver && summary && (
        <PictureSheet summary={summary} time={(table.started_at ?? state.now) * 1000} onClose={() => setPanel(null)} />
      )}
    </CardTable>
  );
}
