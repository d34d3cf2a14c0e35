import { useLoaded } from "../../platform/client/useLoaded";
import { href } from "../../platform/router";
import { t } from "../../platform/words";
import { Row, Rows } from "../../ui";
import { changes } from "./database";
import { openExercises } from "./exercises";

/** The way to the next exercise. It needs the texts of `progress`. */
export function MistakesRow() {
  const { value: open } = useLoaded(openExercises, [changes.value]);
  if (!open) return null;
  if (!open[0]) return <p class="muted">{t("progress-mistakes.none")}</p>;
  return (
    <Rows>
      <Row
        icon="again"
        label={t("progress-mistakes")}
        hint={t("progress-mistakes.open", { count: open.length })}
        href={href(`mistakes/${open[0].id}`)}
      />
    </Rows>
  );
}
