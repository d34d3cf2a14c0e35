import { saveFile } from "../../platform/browser";
import { ApiError, errorText } from "../../platform/client/http";
import type { Judgement } from "../../platform/client/wire";
import { href, navigate } from "../../platform/router";
import { t } from "../../platform/words";
import { signed } from "../../platform/words/figures";
import { practise } from "../../shared/progress/exercises";
import { attempt, Button, IconButton, Notice, Page, Row, Rows, Select, Waiting } from "../../ui";
import { isOut, namesOf, type OpenedMatch, type Place, type useJudgements } from "./match";
import { ScoreChart } from "./ScoreChart";
import { exercisesOf } from "./useExercises";

const FIRST_SHOWN = 5;

interface OverviewProps {
  match: OpenedMatch;
  seat: number;
  judging: ReturnType<typeof useJudgements>;
  back: string;
  /** Which part of a table's match this is, and how many can be chosen here. */
  part: number;
  parts: number;
  onPart: (part: number) => void;
  pathTo: (place: Place) => string;
  onSeat: (seat: number) => void;
  /** Absent once all mistakes are shown. */
  onShowAll?: () => void;
}

export function Overview(props: OverviewProps) {
  const { match, seat, judging, back, part, parts, onPart, pathTo, onSeat, onShowAll } = props;
  const { game, deals, results, cut_off } = match.outline;
  const names = namesOf(match);
  const mistakes = judging.judgements.filter(({ kind }) => kind === "mistake").sort((a, b) => b.cost - a.cost);
  const unlucky = judging.judgements.filter(({ kind }) => kind === "unlucky");
  const download = () => saveFile(`${game}.jsonl`, new Blob([match.record], { type: "application/jsonl" }));

  const exercises = judging.dealsDone === deals.length ? exercisesOf(judging) : [];
  const beginPractice = async () =>
    (await attempt(() => practise(exercises))) && navigate(`mistakes/${exercises[0]?.id}`);

  const judgementRow = ({ kind, deal, step, played, other, summary }: Judgement) => (
    <Row
      key={step}
      icon={kind === "mistake" ? "warning" : "check"}
      label={`${t("coach-deal", { number: deal })}: ${played.move}`}
      hint={kind === "mistake" ? `${summary}. ${t("coach-better")}: ${other.move}` : summary}
      href={href(pathTo({ deal, step: String(step) }))}
    />
  );

  function changeIn(deal: number): string {
    const result = results.find((each) => each.deal === deal);
    const change = result?.changes[seat];
    if (!change) return "·";
    return isOut(match.outline, result.scores[seat] ?? 0) ? t("table-note-out") : signed(change);
  }

  return (
    <Page
      title={`${t("coach-review")}: ${t(`game-name-${game}`)}`}
      back={back}
      actions={<IconButton icon="download" label={t("coach-download")} onClick={download} />}
    >
      {parts > 1 ? (
        <Select
          label={t("progress-part")}
          hint={t("progress-part.hint")}
          value={part}
          onChange={onPart}
          options={Array.from({ length: parts }, (_, at) => ({
            value: at + 1,
            label: t("progress-part.of", { number: at + 1, parts }),
          }))}
        />
      ) : (
        part > 1 && <Notice>{t("coach-later-part", { number: part })}</Notice>
      )}
      {cut_off && <Notice>{t("coach-cut-off")}</Notice>}
      <Select
        label={t("coach-whose")}
        value={seat}
        onChange={onSeat}
        options={names.map((label, value) => ({ value, label }))}
      />
      <ScoreChart outline={match.outline} names={names} seat={seat} marked={mistakes.map(({ deal }) => deal)} />
      {judging.dealsDone < deals.length ? (
        <Progress judging={judging} deals={deals.length} />
      ) : (
        deals.length > 0 && <h2>{t("coach-mistakes", { count: mistakes.length })}</h2>
      )}
      {mistakes.length > 0 && <Rows>{mistakes.slice(0, onShowAll ? FIRST_SHOWN : undefined).map(judgementRow)}</Rows>}
      {onShowAll && mistakes.length > FIRST_SHOWN && (
        <Button onClick={onShowAll}>{t("coach-show-all", { count: mistakes.length })}</Button>
      )}
      {exercises.length > 0 && (
        <Button variant="primary" icon="again" onClick={beginPractice}>
          {t("progress-mistakes.these", { count: exercises.length })}
        </Button>
      )}
      {(!judging.error || judging.dealsDone > 0) && <p class="muted">{t("coach-fair")}</p>}
      {judging.light && <p class="muted">{t("coach-light.hint")}</p>}
      {unlucky.length > 0 && (
        <>
          <h2>{t("coach-good-moves")}</h2>
          <Rows>{unlucky.map(judgementRow)}</Rows>
        </>
      )}
      <h2>{t("coach-deals")}</h2>
      <div class="coach-deals">
        {deals.map((deal) => (
          <Button key={deal} href={href(pathTo({ deal }))}>
            <small>{t("coach-deal", { number: deal })}</small> {changeIn(deal)}
          </Button>
        ))}
      </div>
    </Page>
  );
}

function Progress({ judging, deals }: { judging: OverviewProps["judging"]; deals: number }) {
  // Trying again would not help.
  if (judging.error instanceof ApiError && judging.error.body.code === "coach-unavailable") {
    return <Notice>{errorText(judging.error)}</Notice>;
  }
  if (judging.error) return <Waiting {...judging} />;
  return (
    <label class="coach-progress">
      {t(judging.waking ? "error-coach-waking" : "coach-reviewing")}
      <progress value={judging.dealsDone} max={deals} />
    </label>
  );
}
