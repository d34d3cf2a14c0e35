import "../event.css";
import "./printing.css";
import type { ComponentChildren } from "preact";
import { isOnDevice } from "../../../platform/client/places";
import { useLoaded } from "../../../platform/client/useLoaded";
import type { EventState } from "../../../platform/client/wire";
import type { ScreenProps } from "../../../platform/router";
import { useKept } from "../../../platform/storage/useKept";
import { dayText, t } from "../../../platform/words";
import { HomeNetwork } from "../../../shared/invitation/HomeNetwork";
import { useInvitation } from "../../../shared/invitation/useInvitation";
import { Button, Notice, Page, Segmented, Switch, Waiting } from "../../../ui";
import { Missing } from "../Missing";
import { loadCode } from "../organising/CodeSheet";
import { Ranking } from "../Ranking";
import { RoundPicker } from "../RoundPicker";
import { TableCard } from "../TableCard";
import { loadEvent, useEvent } from "../useEvent";
import { rankingTitle, roundTitle, titleOf } from "../words";
import { ScoreSheet } from "./ScoreSheet";

const PAPERS = ["plan", "sheets", "ranking"] as const;
type Paper = (typeof PAPERS)[number];

/** Shows the pages as they will be printed. */
export function Printing({ params }: ScreenProps) {
  const [round, setRound] = useKept("round", params.round ? Number(params.round) : undefined);
  const { state, error } = useEvent(params.id ?? "", round);
  if (!state) return <Missing error={error} />;
  const mayHaveCodes = state.organiser && !isOnDevice(state.id);
  const Shown = mayHaveCodes ? PapersWithCodes : Papers;
  return <Shown state={state} onRound={setRound} />;
}

interface Props {
  state: EventState;
  onRound: (round: number | undefined) => void;
}

function PapersWithCodes(props: Props) {
  const invitation = useInvitation(`events/${props.state.id}`).value;
  const notice = invitation && !invitation.url && (
    <>
      <Notice>{t("events-print.no-codes")}</Notice>
      <HomeNetwork invitation={invitation} />
    </>
  );
  return <Papers {...props} address={invitation?.url} notice={notice} />;
}

/** A round's state, and each of its tables' QR code. */
async function loadRound(id: string, round: number, withCodes: boolean) {
  const state = await loadEvent(id, round);
  const codes = [];
  for (const number of withCodes ? state.tables.keys() : []) codes.push((await loadCode(id, round, number)).qr);
  return { state, codes };
}

function Papers({ state, onRound, address, notice }: Props & { address?: string | null; notice?: ComponentChildren }) {
  const { id, heading, round, rounds } = state;
  const shownRound = rounds[round];
  const isPlayed = !shownRound || shownRound.finished === shownRound.tables;
  const [paper, setPaper] = useKept<Paper>("paper", isPlayed ? "ranking" : "sheets");
  const [withLater, setWithLater] = useKept("with-later", false);
  const wanted = paper === "ranking" ? [] : [...rounds.keys()].slice(round, withLater ? undefined : round + 1);
  const withCodes = paper === "sheets" && Boolean(address);
  // Making a code is news of the event too, so only what shows on these pages loads them again.
  const subject = JSON.stringify([
    wanted,
    withCodes && address,
    rounds.map(({ drawn_at }) => drawn_at),
    state.players,
    heading,
  ]);

  async function load() {
    const pages = [];
    for (const number of wanted) pages.push(await loadRound(id, number, withCodes));
    return { subject, pages };
  }

  const { value, error, retry } = useLoaded(load, [subject]);
  const pages = value?.subject === subject ? value.pages : undefined;
  const footer = (
    <Button variant="primary" icon="print" disabled={!pages} onClick={() => print()}>
      {t("events-print")}
    </Button>
  );
  return (
    <div class="event-printing">
      <Page title={t("events-print")} back={`event/${id}`} footer={footer}>
        <div class="stack no-print">
          <Segmented
            label={t("events-print.what")}
            hideLabel
            options={PAPERS.map((each) => ({ value: each, label: t(`events-print.${each}`) }))}
            value={paper}
            onChange={setPaper}
          />
          {paper !== "ranking" &&
            (shownRound ? <RoundPicker state={state} onPick={onRound} /> : t("events-no-evening"))}
          {paper !== "ranking" && !heading.season && round < rounds.length - 1 && (
            <Switch label={t("events-print.coming")} value={withLater} onChange={setWithLater} />
          )}
          {paper === "sheets" && notice}
          {!pages && <Waiting error={error} retry={retry} />}
        </div>
        {paper === "ranking" && (
          <article class="event-paper stack">
            <h2>{titleOf(heading)}</h2>
            <p>
              <b>{rankingTitle(state)}</b> · {dayText(Date.now())}
            </p>
            <Ranking state={state} />
          </article>
        )}
        {paper === "plan" && pages?.map((page) => <Plan key={page.state.round} state={page.state} />)}
        {paper === "sheets" &&
          pages?.flatMap((page) =>
            page.state.tables.map((_, number) => (
              <ScoreSheet
                key={`${page.state.round} ${number}`}
                state={page.state}
                number={number}
                qr={page.codes[number]}
              />
            )),
          )}
      </Page>
    </div>
  );
}

function Plan({ state }: { state: EventState }) {
  return (
    <article class="event-paper stack">
      <h2>
        {roundTitle(state, state.round)} · {titleOf(state.heading)}
      </h2>
      <ul class="event-tables">
        {state.tables.map((table, number) => (
          <TableCard key={number} state={state} table={table} number={number} plain />
        ))}
      </ul>
      <small>{t("events-seat-order")}</small>
    </article>
  );
}
