import { errorText } from "../../../platform/client/http";
import type { EventState } from "../../../platform/client/wire";
import { useKept } from "../../../platform/storage/useKept";
import { t, useText } from "../../../platform/words";
import { roundName } from "../../../shared/events/words";
import { Button, Notice, Select, Sheet, Stepper, TextField, toast } from "../../../ui";
import { MOST_ROUNDS } from "../setup/EventFields";
import { SizeField } from "../setup/SizeField";
import { changeEvent } from "../useEvent";

interface Props {
  state: EventState;
  /** Draws one more round, and leaves the others as they are. */
  addsOne: boolean;
  onDrawn: () => void;
  onClose: () => void;
}

function formFor({ heading, players, rounds, first_open, size }: EventState, addsOne: boolean) {
  const present = players.map((player) => player.present);
  // An earlier evening may have been played on paper, and still wait for its totals.
  const first = addsOne ? rounds.length : heading.season ? rounds.length - 1 : first_open;
  return { present, newcomers: [] as string[], typed: "", first, rounds: rounds.length + Number(addsOne), size };
}

/** Who is here, and the draw that follows from it. */
export function Attendance({ state, addsOne, onDrawn, onClose }: Props) {
  const { id, heading, players, current, first_open } = state;
  const [opened] = useKept("attendance-opened", () => formFor(state, addsOne));
  const [form, setForm] = useKept("attendance", opened);
  const [problem, setProblem] = useText();
  const { present, typed, first, rounds, size } = form;
  // A name that was typed and not added yet is meant too.
  const newcomers = typed.trim() ? [...form.newcomers, typed.trim()] : form.newcomers;
  const isDrawing = first < rounds;

  function set(to: Partial<typeof form>) {
    setForm((before) => ({ ...before, ...to }));
    setProblem(undefined);
  }

  async function save(total = rounds) {
    const changedTo = (here: boolean) =>
      present.flatMap((is, player) => (is === here && opened.present[player] !== here ? player : []));
    const change = { first, rounds: total, come: changedTo(true), leave: changedTo(false), newcomers };
    try {
      await changeEvent(id, { kind: "draw", ...change, size: size === opened.size ? null : size });
    } catch (error) {
      return setProblem(() => errorText(error));
    }
    if (!addsOne && first < Math.min(total, opened.rounds)) toast(() => t("events-attendance.redrawn"));
    onDrawn();
    onClose();
  }

  function add(event: Event) {
    event.preventDefault();
    set({ newcomers, typed: "" });
  }

  const tick = (name: string, isHere: boolean, onChange: () => void) => (
    <label key={name}>
      <input type="checkbox" checked={isHere} onChange={onChange} />
      <bdi>{name}</bdi>
    </label>
  );
  const inOrder = present
    .map((_, player) => ({ player, name: players[player]?.name ?? "" }))
    .sort((one, other) => one.name.localeCompare(other.name));
  const starts = Array.from(
    { length: Math.min(rounds, opened.rounds) - opened.first + 1 },
    (_, later) => opened.first + later,
  );
  const footer = (
    <>
      {problem && <Notice tone="error">{problem}</Notice>}
      <Button variant="primary" onClick={() => save()}>
        {t(!isDrawing ? "shell-save" : heading.season ? "events-attendance.draw" : "events-attendance.redraw", {
          number: first + 1,
        })}
      </Button>
    </>
  );
  return (
    <Sheet title={t("events-attendance")} wide onClose={onClose} footer={footer}>
      {!heading.season && first_open > current + 1 && (
        <Notice>{t("events-attendance.stray", { number: first_open })}</Notice>
      )}
      {!heading.season && (
        <Select
          label={t("events-attendance.from")}
          hint={isDrawing ? t("events-attendance.paper") : undefined}
          options={starts.map((round) => ({
            value: round,
            label: round < rounds ? roundName(heading, round) : t("events-attendance.none"),
          }))}
          value={first}
          onChange={(to) => set({ first: to })}
        />
      )}
      <div class="event-heading">
        <b role="status">
          {t("events-attendance.count", { count: present.filter(Boolean).length + newcomers.length })}
        </b>
        <div class="buttons">
          <Button onClick={() => set({ present: present.map(() => true) })}>{t("events-attendance.everybody")}</Button>
          <Button onClick={() => set({ present: present.map(() => false) })}>{t("events-attendance.nobody")}</Button>
        </div>
      </div>
      <div class="event-ticks">
        {inOrder.map(({ player, name }) =>
          tick(name, Boolean(present[player]), () =>
            set({ present: present.map((is, each) => is !== (each === player)) }),
          ),
        )}
        {form.newcomers.map((name) =>
          tick(name, true, () => set({ newcomers: form.newcomers.filter((other) => other !== name) })),
        )}
      </div>
      <form class="event-inline" onSubmit={add}>
        <TextField
          label={t("events-attendance.newcomer")}
          hint={heading.season ? undefined : t("events-attendance.substitute")}
          autocapitalize="words"
          value={typed}
          onChange={(to) => set({ typed: to })}
        />
        <Button type="submit">{t("events-attendance.add")}</Button>
      </form>
      {!heading.season && (
        <Stepper
          label={t("events-rounds")}
          min={Math.max(1, first)}
          max={MOST_ROUNDS}
          value={rounds}
          onChange={(to) => set({ rounds: to })}
        />
      )}
      <SizeField heading={heading} value={size} onChange={(to) => set({ size: to })} />
      {heading.season && !addsOne && (
        <Button icon="trash" onClick={() => save(first)}>
          {t("events-attendance.remove")}
        </Button>
      )}
    </Sheet>
  );
}
