import "../slate.css";
import { mostSeats, spelledOut, useGame } from "../../../platform/client/gameList";
import type { SlateHeading } from "../../../platform/client/wire";
import { t } from "../../../platform/words";
import { HouseRules } from "../../../shared/house-rules/HouseRules";
import { RuleDifferences } from "../../../shared/house-rules/RuleDifferences";
import { DealsField, MinutesField } from "../../../shared/tables/PlayFields";
import { Button, IconButton, Select, Stepper, Switch, TextField } from "../../../ui";
import { LARGEST_TOTAL } from "../deals";

const LONGEST_NAME = 32;

interface Props {
  /** Names that are left empty are no players. */
  heading: SlateHeading;
  onChange: (heading: SlateHeading) => void;
  /** The columns have figures in them, so players can only be renamed. */
  fixedSeats?: boolean;
}

function seatName({ names }: SlateHeading, seat: number): string {
  return names[seat]?.trim() || t("slate-player", { number: seat + 1 });
}

/** Those who play the first deal. Format 1 of the browser's storage has headings without line-ups. */
function firstSeats({ names, lineups }: SlateHeading): number[] {
  return lineups?.[0]?.seats ?? names.map((_, seat) => seat);
}

/** The heading with only these seats, in this order. */
export function reseated(heading: SlateHeading, seats: number[]): SlateHeading {
  const { names, scores, dealer } = heading;
  return {
    ...heading,
    names: seats.map((seat) => names[seat] ?? ""),
    scores: scores && seats.map((seat) => scores[seat] ?? scores[0] ?? 0),
    dealer: Math.max(0, seats.indexOf(dealer)),
  };
}

export function HeadingFields({ heading, onChange, fixedSeats }: Props) {
  const { game, names, dealer, minutes, deals = null } = heading;
  const options = heading.options ?? {};
  const info = useGame(game).value;
  const change = (to: Partial<SlateHeading>) => onChange({ ...heading, ...to });
  const seats = names.map((_, seat) => seat);
  const movedUp = (seat: number) => seats.map((each) => (each === seat ? seat - 1 : each === seat - 1 ? seat : each));
  const without = (seat: number) => seats.filter((each) => each !== seat);
  return (
    <>
      <fieldset class="field">
        <legend class="field-caption">{t("slate-names")}</legend>
        {names.map((name, seat) => (
          <div key={seat} class="slate-name">
            <TextField
              label={t("slate-player", { number: seat + 1 })}
              placeholder={t("slate-player", { number: seat + 1 })}
              hideLabel
              autocapitalize="words"
              maxLength={LONGEST_NAME}
              value={name}
              onChange={(typed) => change({ names: names.map((other, each) => (each === seat ? typed : other)) })}
            />
            {!fixedSeats && (
              <>
                <IconButton
                  icon="up"
                  label={t("slate-move-up", { name: seatName(heading, seat) })}
                  disabled={seat === 0}
                  onClick={() => onChange({ ...reseated(heading, movedUp(seat)), dealer })}
                />
                <IconButton
                  icon="close"
                  label={t("slate-remove", { name: seatName(heading, seat) })}
                  disabled={names.length <= (info?.least_seats ?? names.length)}
                  onClick={() => onChange(reseated(heading, without(seat)))}
                />
              </>
            )}
          </div>
        ))}
        {!fixedSeats && info && names.length < mostSeats(info, options) && (
          <Button icon="plus" onClick={() => onChange(reseated(heading, [...seats, names.length]))}>
            {t("slate-add-player")}
          </Button>
        )}
      </fieldset>
      <Select
        label={t("slate-first-dealer")}
        options={firstSeats(heading).map((seat) => ({ value: seat, label: seatName(heading, seat) }))}
        value={dealer}
        onChange={(seat) => change({ dealer: seat })}
      />
      {info && <StartingTotals heading={heading} rules={spelledOut(info, options)} change={change} />}
      <div>
        <RuleDifferences game={game} options={options} />
        <details>
          <summary>{t("slate-rules-and-time")}</summary>
          <HouseRules
            game={game}
            options={options}
            settings={{ minutes, deals }}
            onChange={(to, settings) => change({ options: to, ...settings })}
          >
            <MinutesField value={minutes} onChange={(to) => change({ minutes: to })} />
            <DealsField value={deals} onChange={(to) => change({ deals: to })} />
          </HouseRules>
        </details>
      </div>
    </>
  );
}

interface TotalsProps {
  heading: SlateHeading;
  rules: Record<string, unknown>;
  change: (to: Partial<SlateHeading>) => void;
}

function StartingTotals({ heading, rules, change }: TotalsProps) {
  const { game, names, scores } = heading;
  const lives = rules.scoring === "lives" ? Number(rules.lives) : undefined;
  const livesLeft = [
    ...Array.from({ length: lives ?? 0 }, (_, lost) => {
      const count = (lives ?? 0) - lost;
      return { value: count, label: t("word-lives", { game, count }) };
    }),
    ...(rules.swimming ? [{ value: 0, label: t("word-swims") }] : []),
    { value: -1, label: t("slate-out") },
  ];
  return (
    <>
      <Switch
        label={t("slate-from-totals")}
        hint={t("slate-from-totals.hint")}
        value={scores !== null}
        onChange={(on) => change({ scores: on ? names.map(() => lives ?? 0) : null })}
      />
      {scores &&
        firstSeats(heading).map((seat) => {
          const field = {
            label: seatName(heading, seat),
            value: scores[seat] ?? 0,
            onChange: (to: number) => change({ scores: scores.map((other, each) => (each === seat ? to : other)) }),
          };
          return lives === undefined ? (
            <Stepper key={seat} {...field} min={rules.scoring ? 0 : -LARGEST_TOTAL} max={LARGEST_TOTAL} />
          ) : (
            <Select key={seat} {...field} options={livesLeft} />
          );
        })}
    </>
  );
}
