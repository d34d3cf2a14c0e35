import { useState } from "preact/hooks";
import { useLoaded } from "../../platform/client/useLoaded";
import { href, navigate, type ScreenProps } from "../../platform/router";
import { t } from "../../platform/words";
import { keptExercise, noteAnswer, openExercises } from "../../shared/progress/exercises";
import { attempt, Button, Confirm, IconButton, Notice, Page, Waiting } from "../../ui";
import { Solving } from "./Solving";

/** One of the player's own mistakes, as a puzzle. */
export function Mistake({ params: { exercise: id = "" } }: ScreenProps) {
  const loading = useLoaded(() => Promise.all([keptExercise(id), openExercises()]), []);
  const [dropping, setDropping] = useState(false);
  const [exercise, open] = loading.value ?? [];
  if (!exercise) {
    return (
      <Page title={t("puzzles-mistake")} back="puzzles">
        {open ? <Notice>{t("puzzles-mistake.gone")}</Notice> : <Waiting {...loading} />}
      </Page>
    );
  }

  const next = open?.find((each) => each.id !== id);
  const onward = next ? `mistakes/${next.id}` : "puzzles";
  const drop = async () => (await attempt(() => noteAnswer(id, true))) && navigate(onward);
  return (
    <>
      <Solving
        source={{ path: "puzzles", puzzle: exercise.puzzle }}
        title={t("puzzles-mistake")}
        task="mistake"
        onFirstAnswer={(isRight) => noteAnswer(id, isRight)}
        actions={<IconButton icon="trash" label={t("puzzles-drop")} onClick={() => setDropping(true)} />}
        onward={
          <Button variant="primary" href={href(onward)}>
            {t(next ? "puzzles-mistake.next" : "puzzles-mistake.last")}
          </Button>
        }
      />
      {dropping && (
        <Confirm
          title={t("puzzles-drop")}
          action={t("puzzles-drop")}
          onConfirm={drop}
          onClose={() => setDropping(false)}
        >
          {t("puzzles-drop.warning")}
        </Confirm>
      )}
    </>
  );
}
