import { useEffect, useState } from "preact/hooks";
import { hasServer, isOnDevice } from "../../../platform/client/places";
import { href } from "../../../platform/router";
import { dayText, listOf, t } from "../../../platform/words";
import { Button, IconButton, Row, Rows } from "../../../ui";
import { describeSlates, forgetSlate, mySlates } from "../keeping/mySlates";
import { outbox } from "../keeping/outbox";

const SHOWN_AT_FIRST = 2;

export function MySlates() {
  const [showsAll, setShowsAll] = useState(false);
  useEffect(() => void describeSlates(), [Object.keys(mySlates.value).length]);
  const slates = Object.entries(mySlates.value).sort(([, one], [, other]) => other.visited - one.visited);
  if (slates.length === 0) return null;
  return (
    <section class="field" aria-labelledby="my-slates">
      <h2 id="my-slates">{t("slate-mine")}</h2>
      <Rows>
        {slates.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map(([id, { game, names, visited }]) => {
          const label = names ? `${t(`game-name-${game}`)}: ${listOf(names)}` : t("slate-title");
          const count = outbox(id).length;
          const hint = count > 0 ? t("slate-mine.waiting", { count }) : dayText(visited);
          return (
            <Row
              key={id}
              icon={hasServer && isOnDevice(id) ? "phone" : "slate"}
              label={label}
              hint={hint}
              href={href(`slate/${id}`)}
            >
              {/* This list is the only way to a slate on the device, which its menu deletes. */}
              {count === 0 && !isOnDevice(id) && (
                <IconButton icon="close" label={t("slate-remove", { name: label })} onClick={() => forgetSlate(id)} />
              )}
            </Row>
          );
        })}
      </Rows>
      {!showsAll && slates.length > SHOWN_AT_FIRST && (
        <Button variant="quiet" icon="down" onClick={() => setShowsAll(true)}>
          {t("slate-mine.all", { count: slates.length })}
        </Button>
      )}
    </section>
  );
}
