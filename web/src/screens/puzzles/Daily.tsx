import { useLoaded } from "../../platform/client/useLoaded";
import { href, type ScreenProps } from "../../platform/router";
import { shortDayText, t } from "../../platform/words";
import { Button } from "../../ui";
import { answeredPuzzles, dayBefore, noteFirstAnswer, openDay } from "./days";
import { Solving } from "./Solving";

export function Daily({ params: { kind = "", day = "" } }: ScreenProps) {
  const { value: answered = [] } = useLoaded(answeredPuzzles, []);
  const noon = new Date(`${day}T12:00`).getTime();
  const isDated = day !== dayBefore(0) && !Number.isNaN(noon);
  return (
    <Solving
      source={{ path: `puzzles/${kind}/${day}` }}
      title={isDated ? t("puzzles-of-day", { day: shortDayText(noon) }) : t("puzzles-today")}
      task="daily"
      onFirstAnswer={(isRight) => noteFirstAnswer(kind, day, isRight)}
      onward={
        <Button variant="primary" href={href(`puzzles/${kind}/${openDay(answered, kind, 0, day)}`)}>
          {t("puzzles-another")}
        </Button>
      }
    />
  );
}
