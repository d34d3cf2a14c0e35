import { mostSeats, useGame } from "../../../platform/client/gameList";
import { api } from "../../../platform/client/http";
import { repeatable } from "../../../platform/client/repeatable";
import type { SlateState } from "../../../platform/client/wire";
import { useKept } from "../../../platform/storage/useKept";
import { t } from "../../../platform/words";
import { NameForm } from "../../../shared/tables/NameForm";
import { attempt, Button, Notice, Select, Sheet, toast } from "../../../ui";
import { familyOf } from "../families";
import { keepState, tokenFor } from "../keeping/mySlates";
import { outbox } from "../keeping/outbox";

/** Players come and go between two deals. That needs the server, since only it knows whose deal it then is. */
export function LineupSheet({ state, onClose }: { state: SlateState; onClose: () => void }) {
  const { id, heading, at_table, rows } = state;
  const { NewcomerStart } = familyOf(state);
  const { names } = heading;
  const info = useGame(heading.game).value;
  const [after, setAfter] = useKept<number | undefined>("sits-after", undefined);
  const [start, setStart] = useKept("starts-from", 0);
  const hasRoom = !info || at_table.length < mostSeats(info, state.options);
  const mayLeave = at_table.length > (info?.least_seats ?? 2);
  const neighbour = after !== undefined && at_table.includes(after) ? after : (at_table.at(-1) ?? 0);

  async function reseat(seats: number[], newcomer?: string) {
    const earlier = heading.lineups.length > 0 ? heading.lineups : [{ row: 0, seats: at_table, start: 0 }];
    const lineups = [...earlier, { row: rows.length, seats, start: newcomer ? start : 0 }];
    const joined = newcomer && { names: [...names, newcomer], scores: heading.scores && [...heading.scores, 0] };
    const amended = { ...heading, ...joined, lineups };
    const amend = (secret: string) => {
      const body = { mark: { kind: "amend", id: secret, heading: amended, seen: heading } };
      return api<SlateState>("POST", `slates/${id}/marks`, { body, token: tokenFor(id) });
    };
    const now = await repeatable([id, amended], amend);
    keepState(now);
    if (now.winners.length > 0) toast(() => t("slate-left-and-over"));
    onClose();
  }

  const besideNeighbour = (seat: number) => at_table.flatMap((each) => (each === neighbour ? [each, seat] : each));
  const row = (name: string, seat: number) => {
    const leaves = at_table.includes(seat);
    const seats = leaves ? at_table.filter((other) => other !== seat) : besideNeighbour(seat);
    const action = leaves ? "leaves" : "returns";
    return (
      <li key={seat}>
        <bdi class="rows-text">{name}</bdi>
        <Button
          disabled={!(leaves ? mayLeave : hasRoom)}
          aria-label={t(`slate-lineup.${action}-name`, { name })}
          onClick={() => attempt(() => reseat(seats))}
        >
          {t(`slate-lineup.${action}`)}
        </Button>
      </li>
    );
  };

  return (
    <Sheet title={t("slate-lineup")} onClose={onClose}>
      {outbox(id).length > 0 ? (
        <Notice>{t("slate-lineup.waiting")}</Notice>
      ) : (
        <>
          <p class="muted">{t("slate-lineup.about")}</p>
          <ul class="rows slate-lineup">{names.map(row)}</ul>
          {state.event ? <p>{t("error-event-table")}</p> : !hasRoom && <p>{t("slate-lineup.full")}</p>}
          {hasRoom && !state.event && (
            <section class="stack">
              <h3>{t("slate-lineup.newcomer")}</h3>
              <NameForm
                forOther
                action={t("slate-lineup.add", { number: rows.length + 1 })}
                onSubmit={(name) => reseat(besideNeighbour(names.length), name)}
              >
                <Select
                  label={t("slate-lineup.after")}
                  options={at_table.map((seat) => ({ value: seat, label: names[seat] ?? "" }))}
                  value={neighbour}
                  onChange={setAfter}
                />
                <NewcomerStart state={state} value={start} onChange={setStart} />
              </NameForm>
            </section>
          )}
        </>
      )}
    </Sheet>
  );
}
