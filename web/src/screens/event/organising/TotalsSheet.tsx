import { useId, useState } from "preact/hooks";
import { errorText } from "../../../platform/client/http";
import type { EventChange, EventState, FinalScore, TableLine } from "../../../platform/client/wire";
import { href } from "../../../platform/router";
import { useKept } from "../../../platform/storage/useKept";
import { t, useText } from "../../../platform/words";
import { figureText } from "../../../platform/words/figures";
import { organiserToken } from "../../../shared/events/myEvents";
import { tableName } from "../../../shared/events/words";
import { attempt, Button, Confirm, Notice, Select, Sheet, TextField } from "../../../ui";
import { keepScore, roomPage } from "../opening";
import { changeEvent } from "../useEvent";
import { namesAt } from "../words";

/** A table as it was when its sheet was opened. */
export interface SeenTable {
  round: number;
  number: number;
  table: TableLine;
}

const WHOLE_NUMBER = /^[-+]?\d{1,9}$/;
const OUT = -1;

/** A field holds a total, or for somebody who is out, `out` and when. */
function fieldsOf(score: FinalScore | null, seats: number[]): string[] {
  if (!score) return seats.map(() => "");
  return score.totals.map((total, seat) => (score.out[seat] ? `out ${score.out[seat]}` : figureText(total)));
}

function parsed(field: string): { total: number; out: number } | null {
  const [, order] = field.split("out ");
  const figure = field.trim().replace(/^[−–]/, "-");
  return order
    ? { total: OUT, out: Number(order) }
    : WHOLE_NUMBER.test(figure)
      ? { total: Number(figure), out: 0 }
      : null;
}

/** The organiser types a paper sheet's totals, or corrects a table's. */
export function TotalsSheet({ state, seen, onClose }: { state: EventState; seen: SeenTable; onClose: () => void }) {
  const [{ id, heading }, { round, number, table }] = [state, seen];
  const form = useId();
  const [opened] = useState(() => fieldsOf(table.score, table.seats));
  const [fields, setFields] = useKept("totals", opened);
  const [isClearing, setClearing] = useKept("clearing", false);
  const [problem, setProblem] = useText();
  const names = namesAt(state, table.seats);
  const hasLives = state.scoring === "lives";
  const target = { round, table: number };

  async function send(change: EventChange["change"]) {
    await changeEvent(id, change).then(onClose, (error) => setProblem(() => errorText(error)));
    setClearing(false);
  }

  async function save(event: Event) {
    event.preventDefault();
    const figures = fields.flatMap((field) => parsed(field) ?? []);
    const missing = names.find((_, seat) => !parsed(fields[seat] ?? ""));
    if (missing)
      return setProblem(() => t(hasLives ? "events-totals.unchosen" : "events-totals.missing", { name: missing }));
    // Saved unchanged, the slate's totals would stop following its corrections.
    if (String(fields) === String(opened)) return onClose();
    const [totals, out] = [figures.map(({ total }) => total), figures.map((each) => each.out)];
    await send({ kind: "totals", ...target, seats: table.seats, totals, out });
  }

  const footer = (
    <>
      {problem && <Notice tone="error">{problem}</Notice>}
      <Button variant="primary" icon="check" type="submit" form={form}>
        {t("shell-save")}
      </Button>
    </>
  );
  const Field = hasLives ? LivesField : TotalField;
  return (
    <Sheet title={tableName({ ...heading, ...target })} onClose={onClose} footer={footer}>
      <p>
        {t(hasLives ? "events-totals.lives" : "events-totals.about")} {table.room && t("events-totals.override")}
      </p>
      <form id={form} class="stack" onSubmit={save}>
        {names.map((name, seat) => (
          <Field
            key={name}
            state={state}
            seats={names.length}
            label={name}
            value={fields[seat] ?? ""}
            onChange={(to) => {
              setFields((before) => before.map((field, each) => (each === seat ? to : field)));
              setProblem(undefined);
            }}
          />
        ))}
      </form>
      <div class="buttons">
        {table.room?.kind === "slate" && (
          <Button
            icon="slate"
            onClick={() => attempt(() => keepScore({ id, round, number, code: organiserToken(id) }))}
          >
            {t("events-slate")}
          </Button>
        )}
        {table.room?.kind === "table" && (
          <Button icon="eye" href={href(roomPage(table.room))}>
            {t("events-door.go")}
          </Button>
        )}
        {table.typed && (
          <Button icon="undo" onClick={() => send({ kind: "totals", ...target, seats: table.seats, totals: null })}>
            {t("events-totals.take-back")}
          </Button>
        )}
        {table.room && (
          <Button icon="trash" onClick={() => setClearing(true)}>
            {t("events-clear")}
          </Button>
        )}
      </div>
      {isClearing && (
        <Confirm
          title={t("events-clear")}
          action={t("events-clear")}
          onConfirm={() => send({ kind: "clear", ...target })}
          onClose={() => setClearing(false)}
        >
          {t("events-clear.warning")}
        </Confirm>
      )}
    </Sheet>
  );
}

interface FieldProps {
  state: EventState;
  seats: number;
  label: string;
  value: string;
  onChange: (value: string) => void;
}

function TotalField({ state, label, value, onChange }: FieldProps) {
  // A phone's number pad has no minus key.
  const turnSign = () => onChange(/^[-−–]/.test(value) ? value.slice(1) : `−${value.replace("+", "")}`);
  return (
    <div class="event-total">
      <TextField label={label} inputMode="numeric" maxLength={8} value={value} onChange={onChange} />
      {state.scoring === "points" && (
        <Button tabIndex={-1} aria-label={t("events-totals.minus", { name: label })} onClick={turnSign}>
          ±
        </Button>
      )}
    </div>
  );
}

function LivesField({ state, seats, ...field }: FieldProps) {
  const rules: Record<string, unknown> = { ...state.options };
  const [game, lives] = [state.heading.game, Number(rules.lives)];
  const options = [
    { value: "", label: t("events-totals.choose") },
    ...Array.from({ length: lives }, (_, lost) => ({
      value: `${lives - lost}`,
      label: t("word-lives", { game, count: lives - lost }),
    })),
    ...(rules.swimming ? [{ value: "0", label: t("word-swims") }] : []),
    ...Array.from({ length: seats - 1 }, (_, earlier) => ({
      value: `out ${earlier + 1}`,
      label: t("events-out", { number: earlier + 1 }),
    })),
  ];
  return (
    <div class="event-total">
      <Select {...field} options={options} />
    </div>
  );
}
