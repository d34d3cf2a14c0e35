import "../event.css";
import { api } from "../../../platform/client/http";
import { repeatable } from "../../../platform/client/repeatable";
import type { EventAccess, EventHeading } from "../../../platform/client/wire";
import { navigate } from "../../../platform/router";
import { useKept } from "../../../platform/storage/useKept";
import { t } from "../../../platform/words";
import { keepOrganiserToken, noteVisit } from "../../../shared/events/myEvents";
import { kindOf } from "../../../shared/events/words";
import { GamePicker } from "../../../shared/house-rules/GamePicker";
import { PlaceField, usePlace } from "../../../shared/places/PlaceField";
import { attempt, Button, Page, Segmented, Stepper } from "../../../ui";
import { MOST_ROUNDS, RuleFields, TitleField } from "./EventFields";
import { MyEvents } from "./MyEvents";
import { NamesField, readNames } from "./NamesField";
import { SizeField } from "./SizeField";

const USUAL_SIZE = 4;
const BLANK: EventHeading = {
  game: "schwimmen",
  title: "",
  options: {},
  season: false,
  best: null,
  deals: null,
  minutes: null,
  online: false,
};

export function NewEvent() {
  const [form, setForm] = useKept("form", { heading: BLANK, list: "", rounds: 4, size: USUAL_SIZE });
  const [place, setPlace] = usePlace("server");
  const { heading, list, rounds, size } = form;
  const set = (to: Partial<typeof form>) => setForm((before) => ({ ...before, ...to }));
  const change = (to: Partial<EventHeading>) => set({ heading: { ...heading, ...to } });

  async function start() {
    const { names } = await readNames(list);
    const online = heading.online && place === "server";
    const event = { heading: { ...heading, online }, names, rounds: heading.season ? 0 : rounds, size };
    const create = (secret: string) => api<EventAccess>("POST", "events", { body: { ...event, token: secret }, place });
    const { id, token } = await repeatable(event, create);
    keepOrganiserToken(id, token);
    noteVisit(id);
    navigate(`event/${id}`);
  }

  const footer = (
    <Button variant="primary" icon="people" onClick={() => attempt(start)}>
      {t("events-start", { kind: kindOf(heading) })}
    </Button>
  );
  return (
    <Page title={t("series-events")} back="" wide footer={footer}>
      <MyEvents />
      <h2>{t("events-new")}</h2>
      <div class="event-form">
        <div class="stack">
          <div class="field">
            <Segmented
              label={t("events-kind")}
              hideLabel
              options={[
                { value: false, label: t("events-kind.tournament") },
                { value: true, label: t("events-kind.season") },
              ]}
              value={heading.season}
              onChange={(season) => change({ season, best: null })}
            />
            <small>{t(`events-kind.${kindOf(heading)}-hint`)}</small>
          </div>
          <GamePicker
            value={heading.game}
            onChange={(game) => set({ heading: { ...heading, game, options: {} }, size: Math.min(size, USUAL_SIZE) })}
          />
          {!heading.season && (
            <Stepper
              label={t("events-rounds")}
              hint={t("events-rounds.hint")}
              min={1}
              max={MOST_ROUNDS}
              value={rounds}
              onChange={(to) =>
                set({ rounds: to, heading: { ...heading, best: (heading.best ?? 0) < to ? heading.best : null } })
              }
            />
          )}
          <RuleFields heading={heading} onChange={change} rounds={rounds} place={place}>
            <SizeField heading={heading} value={size} onChange={(to) => set({ size: to })} />
          </RuleFields>
        </div>
        <div class="stack">
          <NamesField value={list} onChange={(to) => set({ list: to })} />
          <TitleField heading={heading} onChange={change} />
          <PlaceField value={place} onChange={setPlace} />
        </div>
      </div>
    </Page>
  );
}
