import "./matches.css";
import { useEffect, useState } from "preact/hooks";
import { useLoaded } from "../../platform/client/useLoaded";
import type { KeptMatch } from "../../platform/client/wire";
import { GAMES } from "../../platform/games";
import { href, navigate, type ScreenProps } from "../../platform/router";
import { t } from "../../platform/words";
import { changes } from "../../shared/progress/database";
import { useWeighing } from "../../shared/progress/hooks";
import { MistakesRow } from "../../shared/progress/MistakesRow";
import { keepThoseLeft, keptMatches } from "../../shared/progress/matches";
import { eraseProgress } from "../../shared/progress/whole";
import { attempt, Button, Confirm, Page, Select, toast, Waiting } from "../../ui";
import { CostChart } from "./CostChart";
import { Levels } from "./Levels";
import { MatchList } from "./MatchList";

export function MyMatches({ params }: ScreenProps) {
  const loading = useLoaded(keptMatches, [changes.value]);
  const matches = loading.value;
  useEffect(() => void keepThoseLeft(), []);
  useWeighing(true);
  return (
    <Page title={t("home-matches")} back="">
      {!matches && <Waiting {...loading} />}
      {matches?.length === 0 && (
        <>
          <p>{t("progress-empty")}</p>
          <Button variant="primary" icon="cards" href={href("")}>
            {t("progress-empty.play")}
          </Button>
        </>
      )}
      {matches?.[0] && (
        <>
          <p class="muted">{t("progress-about")}</p>
          <MatchList matches={matches} />
          <MistakesRow />
          <ByGame matches={matches} wanted={params.game} />
        </>
      )}
      {matches && <Erase />}
    </Page>
  );
}

function ByGame({ matches, wanted }: { matches: KeptMatch[]; wanted?: string }) {
  const played = GAMES.filter((game) => matches.some((match) => match.game === game));
  const game = played.find((each) => each === wanted) ?? matches[0]?.game ?? "";
  const own = matches.filter((match) => match.game === game);
  return (
    <>
      <h2>{t("progress-of", { game: t(`game-name-${game}`) })}</h2>
      {played.length > 1 && (
        <Select<string>
          label={t("progress-game")}
          hideLabel
          value={game}
          options={played.map((value) => ({ value, label: t(`game-name-${value}`) }))}
          onChange={(other) => navigate(`matches?game=${other}`, { replace: true })}
        />
      )}
      <Levels game={game} matches={own} />
      <CostChart game={game} matches={own} />
      {own.some(({ apart }) => apart) && <p class="muted">{t("progress-apart")}</p>}
    </>
  );
}

function Erase() {
  const [asking, setAsking] = useState(false);
  async function erase() {
    if (await attempt(eraseProgress)) toast(() => t("progress-erase.done"));
    setAsking(false);
  }
  return (
    <>
      <p class="muted">{t("progress-private")}</p>
      <Button icon="trash" onClick={() => setAsking(true)}>
        {t("progress-erase")}
      </Button>
      {asking && (
        <Confirm
          title={t("progress-erase")}
          action={t("progress-erase.now")}
          onConfirm={erase}
          onClose={() => setAsking(false)}
        >
          {t("progress-erase.warning")}
        </Confirm>
      )}
    </>
  );
}
