import { useEffect } from "preact/hooks";
import { hasServer, isOnDevice } from "../../../platform/client/places";
import { useLoaded } from "../../../platform/client/useLoaded";
import { href } from "../../../platform/router";
import { dayText, t } from "../../../platform/words";
import { forgetEvent, myEvents } from "../../../shared/events/myEvents";
import { IconButton, Row, Rows } from "../../../ui";
import { isGone, loadEvent } from "../useEvent";
import { titleOf } from "../words";

export function MyEvents() {
  const events = Object.entries(myEvents.value).sort(([, one], [, other]) => other.visited - one.visited);
  if (events.length === 0) return null;
  return (
    <section class="field" aria-labelledby="my-events">
      <h2 id="my-events">{t("events-mine")}</h2>
      <Rows>
        {events.map(([id, { visited }]) => (
          <MyEvent key={id} id={id} visited={visited} />
        ))}
      </Rows>
    </section>
  );
}

function MyEvent({ id, visited }: { id: string; visited: number }) {
  const { value: state, error } = useLoaded(() => loadEvent(id), [id]);
  useEffect(() => void (isGone(error) && forgetEvent(id)), [error, id]);
  const title = state ? titleOf(state.heading) : t("events-page");
  const hint = [dayText(visited), state?.organiser && t("events-mine.organiser")].filter(Boolean).join(" · ");
  return (
    <Row icon={hasServer && isOnDevice(id) ? "phone" : "chart"} label={title} hint={hint} href={href(`event/${id}`)}>
      {/* This list may be an organiser's only way back. The event's menu deletes it. */}
      {state && !state.organiser && (
        <IconButton icon="close" label={t("events-mine.remove", { title })} onClick={() => forgetEvent(id)} />
      )}
    </Row>
  );
}
