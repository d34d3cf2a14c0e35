import type { ComponentChildren } from "preact";
import type { Place } from "../../../platform/client/places";
import type { EventHeading } from "../../../platform/client/wire";
import { t } from "../../../platform/words";
import { HouseRules } from "../../../shared/house-rules/HouseRules";
import { RuleDifferences } from "../../../shared/house-rules/RuleDifferences";
import { DealsField, MinutesField } from "../../../shared/tables/PlayFields";
import { Select, Switch, TextField } from "../../../ui";
import { titleOf } from "../words";

export const MOST_ROUNDS = 60;
const LONGEST_TITLE = 80;

interface Props {
  heading: EventHeading;
  onChange: (to: Partial<EventHeading>) => void;
}

export function TitleField({ heading, onChange }: Props) {
  return (
    <TextField
      label={t("events-title")}
      placeholder={titleOf({ ...heading, title: "" })}
      maxLength={LONGEST_TITLE}
      value={heading.title}
      onChange={(title) => onChange({ title })}
    />
  );
}

interface RulesProps extends Props {
  /** How many there are, in a tournament. */
  rounds: number;
  place: Place;
  /** Further rare settings. */
  children?: ComponentChildren;
}

/** What counts, and how each match is played. */
export function RuleFields({ heading, onChange, rounds, place, children }: RulesProps) {
  const { game, best, deals, minutes, online } = heading;
  const options = heading.options ?? {};
  const most = Math.max(best ?? 0, heading.season ? MOST_ROUNDS : rounds - 1);
  const counts = Array.from({ length: most }, (_, fewer) => most - fewer);
  const choices = (heading.season ? counts.reverse() : counts).map((count) => ({
    value: count,
    label: count === 1 ? t("events-best.one") : t("events-best.some", { best: count }),
  }));
  return (
    <>
      <Select
        label={t("events-best")}
        hint={heading.season ? t("events-best.season") : undefined}
        options={[{ value: null, label: t("events-best.all") }, ...choices]}
        value={best}
        onChange={(to) => onChange({ best: to })}
      />
      <DealsField value={deals} onChange={(to) => onChange({ deals: to })} />
      <div>
        <RuleDifferences game={game} options={options} />
        <details>
          <summary>{t("events-more")}</summary>
          <div class="stack">
            {children}
            {place === "server" && (
              <Switch
                label={t("events-online")}
                hint={t("events-online.hint")}
                value={online}
                onChange={(to) => onChange({ online: to })}
              />
            )}
            <HouseRules
              game={game}
              options={options}
              settings={{ minutes, deals }}
              onChange={(to, settings) => onChange({ options: to, ...settings })}
            >
              <MinutesField value={minutes} onChange={(to) => onChange({ minutes: to })} />
            </HouseRules>
          </div>
        </details>
      </div>
    </>
  );
}
