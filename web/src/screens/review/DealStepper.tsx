import { useEffect, useMemo } from "preact/hooks";
import { api } from "../../platform/client/http";
import { repeatable } from "../../platform/client/repeatable";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Judgement, Moment, Practice } from "../../platform/client/wire";
import { href, navigate } from "../../platform/router";
import { playerName } from "../../platform/settings";
import { stored } from "../../platform/storage/stored";
import { t } from "../../platform/words";
import { actionsOf, HintLine } from "../../shared/hints/Hints";
import { amendTicket } from "../../shared/tables/myTables";
import { GUEST } from "../../shared/tables/names";
import { CardTable, Feed, markRead } from "../../table";
import { attempt, Button, IconButton, Page, useTitle, Waiting } from "../../ui";
import { useShown } from "../../ui/shown";
import { loadMoments, namesOf, type OpenedMatch, type Place, wordingKey } from "./match";

const allOpen = stored("review-all-open", false);

interface StepperProps {
  match: OpenedMatch;
  seat: number;
  place: Place;
  judgements: Judgement[];
  isJudging: boolean;
  pathTo: (place: Partial<Place>) => string;
}

export function DealStepper(props: StepperProps) {
  const { match, seat, place } = props;
  const loading = useLoaded(() => loadMoments(match, place.deal, seat), [match, place.deal, seat, wordingKey(match)]);
  if (loading.value) return <Steps {...props} moments={loading.value} />;
  return (
    <Page title={t("coach-deal", { number: place.deal })} back={props.pathTo({})}>
      <Waiting {...loading} />
    </Page>
  );
}

const stepOf = ({ step }: Moment) => String(step ?? "end");

function Steps({ match, seat, place, judgements, isJudging, pathTo, moments }: StepperProps & { moments: Moment[] }) {
  const at = Math.max(
    moments.findIndex((each) => stepOf(each) === place.step),
    0,
  );
  const feed = useMemo(() => new Feed(), []);
  const moment = moments[at] as Moment;
  const names = namesOf(match);
  const judgement = judgements.find(({ step }) => step === moment.step);
  const nextDeal = match.outline.deals.find((deal) => deal > place.deal);
  const title = t("coach-deal", { number: place.deal });
  useTitle(title);

  function move(by: -1 | 1) {
    const wanted = moments[at + by];
    if (!wanted) return;
    navigate(pathTo({ deal: place.deal, step: stepOf(wanted) }), { replace: true });
    feed.reset(by > 0 ? moment.view : wanted.view);
    if (by > 0) feed.push(wanted.view, wanted.events);
  }

  useEffect(() => feed.reset(moment.view), []);
  useEffect(() => {
    function onKey({ key }: KeyboardEvent) {
      if (!document.querySelector("dialog[open]") && key.match(/^Arrow(Left|Right)$/))
        move(key === "ArrowLeft" ? -1 : 1);
    }
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  async function retry() {
    const name = playerName.value.trim() || GUEST;
    const body = { record: match.record, step: moment.step, seat, name };
    const open = (key: string, token: string) =>
      api<Practice>("POST", "review/retry", { body: { ...body, key, token } });
    const { id, seated } = await repeatable(body, open);
    amendTicket(id, () => ({ token: seated.token, keys: [{ key: seated.key }], retried: true }));
    markRead(id, { match: 1, deal: place.deal - 1 });
    navigate(`t/${id}`);
  }

  const bar = (
    <div class="coach-bar">
      <IconButton icon="back" label={t("coach-overview")} href={href(pathTo({}))} />
      <h1>{title}</h1>
      <IconButton
        icon="eye"
        label={t("coach-all-open")}
        aria-pressed={allOpen.value}
        onClick={() => {
          allOpen.value = !allOpen.value;
        }}
      />
    </div>
  );
  const controls = (
    <div class="coach-controls">
      <IconButton
        icon="back"
        variant="felt"
        label={t("coach-earlier")}
        data-repeats
        disabled={at === 0}
        onClick={() => move(-1)}
      />
      {moment.step === null ? (
        <Button variant="felt" href={href(pathTo(nextDeal ? { deal: nextDeal } : {}))}>
          {t(nextDeal ? "coach-next-deal" : "coach-overview")}
        </Button>
      ) : (
        <Button variant="felt" onClick={() => attempt(retry)}>
          {t("coach-retry")}
        </Button>
      )}
      <IconButton
        icon="next"
        variant="primary"
        label={t("coach-later")}
        data-repeats
        disabled={!moments[at + 1]}
        onClick={() => move(1)}
      />
    </div>
  );
  return (
    <CardTable
      feed={feed}
      players={names.map((name) => ({ name }))}
      openHands={allOpen.value ? moment.hands : undefined}
      marked={judgement && actionsOf(judgement.kind === "mistake" ? judgement.other : judgement.played)}
      bar={bar}
      notice={
        <Commentary
          caption={isJudging ? `${t("coach-reviewing")} … ${moment.caption}` : moment.caption}
          judgement={judgement}
        />
      }
      controls={controls}
    />
  );
}

function Commentary({ caption, judgement }: { caption: string; judgement?: Judgement }) {
  const isMistake = judgement?.kind === "mistake";
  useShown("commentary");
  return (
    <div class="coach-panel coach-commentary" data-kind={judgement?.kind}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll, so the keyboard has to reach it */}
      <div class="coach-text" tabIndex={0} aria-live={judgement ? "polite" : "off"}>
        {judgement ? (
          <>
            <HintLine label={t("coach-played")} hint={judgement.played} reason={!isMistake} first />
            {isMistake && <HintLine label={t("coach-better")} hint={judgement.other} reason />}
            {!isMistake && <p class="coach-line">{judgement.summary}.</p>}
          </>
        ) : (
          <p>{caption}</p>
        )}
      </div>
    </div>
  );
}
