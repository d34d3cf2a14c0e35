import "./puzzles.css";
import { GameFan } from "../../cards/Fan";
import { errorText } from "../../platform/client/http";
import { useLoaded } from "../../platform/client/useLoaded";
import type { KeptPuzzle } from "../../platform/client/wire";
import { href } from "../../platform/router";
import { dayText, t } from "../../platform/words";
import { changes } from "../../shared/progress/database";
import { useWeighing } from "../../shared/progress/hooks";
import { MistakesRow } from "../../shared/progress/MistakesRow";
import { Button, Icon, Notice, Page } from "../../ui";
import { answeredPuzzles, dayBefore, openDay } from "./days";

/** Each with the game whose emblem stands for it. */
const KINDS = [
  ["thirtyone", "schwimmen"],
  ["zuger", "zuger"],
] as const;

export function Puzzles() {
  const { value: answered = [], error } = useLoaded(answeredPuzzles, [changes.value]);
  useWeighing(true);
  return (
    <Page title={t("home-puzzles")} back="">
      <div>
        <h2>{dayText(Date.now())}</h2>
        <p class="muted">{t("puzzles-about")}</p>
      </div>
      {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
      {KINDS.map(([kind, emblem]) => (
        <Tile key={kind} kind={kind} emblem={emblem} answered={answered} />
      ))}
      <MistakesRow />
    </Page>
  );
}

function Tile({ kind, emblem, answered }: { kind: string; emblem: string; answered: KeptPuzzle[] }) {
  const own = answered.filter(({ id }) => id.startsWith(`${kind}/`));
  const today = own.find(({ id }) => id === `${kind}/${dayBefore(0)}`);
  const solved = own.filter((each) => each.solved).length;
  const heading = `puzzles-${kind}`;
  return (
    <section class="panel puzzles-tile" aria-labelledby={heading}>
      <div class="puzzles-cloth felt">
        <GameFan game={emblem} />
      </div>
      <div>
        <h3 id={heading}>{t(`puzzles-kind.${kind}`)}</h3>
        {today && (
          <p class="puzzles-done">
            {today.solved && <Icon name="check" />}
            {t(today.solved ? "puzzles-today.solved" : "puzzles-today.tried")}
          </p>
        )}
        {own.length > 0 && <p class="muted">{t("puzzles-tally", { solved, count: own.length })}</p>}
      </div>
      <div class="buttons">
        <Button variant={today ? "secondary" : "primary"} href={href(`puzzles/${kind}/${dayBefore(0)}`)}>
          {t("puzzles-today")}
        </Button>
        <Button variant={today ? "primary" : "secondary"} href={href(`puzzles/${kind}/${openDay(answered, kind, 1)}`)}>
          {t("puzzles-another")}
        </Button>
      </div>
    </section>
  );
}
