import { useState } from "preact/hooks";
import type { KeptMatch } from "../../platform/client/wire";
import { href } from "../../platform/router";
import { useKept } from "../../platform/storage/useKept";
import { listOf, shortDayText, t } from "../../platform/words";
import { eraseMatch } from "../../shared/progress/matches";
import { outcomeText } from "../../shared/progress/outcome";
import { seatName } from "../../shared/tables/names";
import { attempt, Button, Confirm, IconButton, Row, Rows } from "../../ui";

const SHOWN_AT_FIRST = 4;
const MORE = 20;

export function MatchList({ matches }: { matches: KeptMatch[] }) {
  const [shown, setShown] = useKept("shown", SHOWN_AT_FIRST);
  return (
    <div class="field">
      <Rows>
        {matches.slice(0, shown).map((match) => (
          <MatchRow key={match.id} match={match} />
        ))}
      </Rows>
      {shown < matches.length && (
        <Button variant="quiet" icon="down" onClick={() => setShown(shown + MORE)}>
          {t("progress-more", { count: matches.length - shown })}
        </Button>
      )}
    </div>
  );
}

/** People by name and bots by level. Of a shared device, everybody. */
function company({ players, seats }: KeptMatch): string {
  const others = players.map((_, seat) => seat).filter((seat) => seats.length > 1 || !seats.includes(seat));
  const people = others.filter((seat) => !players[seat]?.bot).map((seat) => seatName({ seats: players }, seat));
  const levels = others.flatMap((seat) => players[seat]?.bot ?? []);
  const bots = [...new Set(levels)].map((level) =>
    t("progress-bots", { level: t(`level-${level}`), count: levels.filter((each) => each === level).length }),
  );
  return t(seats.length > 1 ? "progress-company.shared" : "progress-company", { names: listOf([...people, ...bots]) });
}

function MatchRow({ match }: { match: KeptMatch }) {
  const [erasing, setErasing] = useState(false);
  const { id, game, at, players, seats, winners, apart } = match;
  const label = `${t(`game-name-${game}`)}: ${outcomeText(players, seats, winners)}`;
  const day = shortDayText(at);
  return (
    <Row
      icon={seats.length === 1 && winners.includes(seats[0]) ? "check" : "cards"}
      label={label}
      hint={[company(match), day, apart && t(`progress-apart.${apart}`)].filter(Boolean).join(" · ")}
      href={href(`matches/${id}?seat=${seats[0]}`)}
    >
      <IconButton icon="trash" label={t("progress-erase-one.of", { label, day })} onClick={() => setErasing(true)} />
      {erasing && (
        <Confirm
          title={t("progress-erase-one")}
          action={t("progress-erase-one")}
          onConfirm={() => attempt(() => eraseMatch(id))}
          onClose={() => setErasing(false)}
        >
          <b>
            {label}, {day}.
          </b>{" "}
          {t("progress-erase-one.warning")}
        </Confirm>
      )}
    </Row>
  );
}
