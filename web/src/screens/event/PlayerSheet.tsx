import { api } from "../../platform/client/http";
import { useLoaded } from "../../platform/client/useLoaded";
import type { EventState, PlayerRound } from "../../platform/client/wire";
import { useKept } from "../../platform/storage/useKept";
import { listOf, t } from "../../platform/words";
import { resultText } from "../../shared/events/words";
import { attempt, Button, Sheet, TextField, Waiting } from "../../ui";
import { Result } from "./Ranking";
import { changeEvent } from "./useEvent";
import { namesAt, roundTitle } from "./words";

interface Props {
  state: EventState;
  player: number;
  onClose: () => void;
}

/** One player's rounds or evenings. */
export function PlayerSheet({ state, player, onClose }: Props) {
  const load = () => api<PlayerRound[]>("GET", `events/${state.id}/players/${player}`);
  const { value: rounds, error, retry } = useLoaded(load, [player, state.version]);
  const line = state.ranking.find((each) => each.player === player);
  const mates = (seats: number[]) => listOf(namesAt(state, seats).filter((_, seat) => seats[seat] !== player));
  return (
    <Sheet title={state.players[player]?.name ?? ""} onClose={onClose}>
      {line && <h3>{t("events-player.standing", { place: line.place, total: resultText(line.total) })}</h3>}
      {!rounds && <Waiting error={error} retry={retry} />}
      {rounds?.length === 0 && <p>{t("events-player.nothing")}</p>}
      {rounds && rounds.length > 0 && (
        <ul class="rows event-rounds">
          {rounds.map((each) => (
            <li key={each.round}>
              <span class="rows-text">
                {roundTitle(state, each.round)}
                <small>
                  {t("series-table", { number: each.table + 1 })},{" "}
                  {t("events-player.with", { names: mates(each.seats) })}
                </small>
              </span>
              <b>
                <Result {...each} />
              </b>
            </li>
          ))}
        </ul>
      )}
      {state.organiser && <Rename state={state} player={player} onClose={onClose} />}
    </Sheet>
  );
}

function Rename({ state, player, onClose }: Props) {
  const [name, setName] = useKept("name", state.players[player]?.name ?? "");

  async function save(event: Event) {
    event.preventDefault();
    if (await attempt(() => changeEvent(state.id, { kind: "rename", player, name }))) onClose();
  }

  return (
    <form class="event-inline" onSubmit={save}>
      <TextField
        label={t("events-player.rename")}
        hint={t("events-player.substitute")}
        value={name}
        onChange={setName}
      />
      <Button type="submit">{t("shell-save")}</Button>
    </form>
  );
}
