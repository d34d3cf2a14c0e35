import { differences, useGame } from "../../platform/client/gameList";
import { t } from "../../platform/words";
import { Clocks } from "./Clocks";
import type { RoomProps } from "./connection";

/** The game's name. Under it, everybody sees the clocks and whether this table has rules of its own. */
export function Title({ room, state, leads, onHouseRules }: RoomProps & { leads?: string; onHouseRules: () => void }) {
  const { game, options, phase } = state.table;
  const info = useGame(game).value;
  const count = info ? Object.keys(differences(info, options)).length : 0;
  return (
    <div class="room-title" data-house-rules={count > 0 || undefined}>
      <h1>{t(`game-name-${game}`)}</h1>
      <div class="room-subtitle">
        {phase === "playing" && <Clocks room={room} state={state} leads={leads} />}
        {count > 0 && (
          <button type="button" onClick={onHouseRules}>
            {t("shell-house-rules-count", { count })}
          </button>
        )}
      </div>
    </div>
  );
}
