/** The two ways to a new table. */

import { mostSeats, useGame } from "../../platform/client/gameList";
import { hasServer } from "../../platform/client/places";
import type { Game } from "../../platform/games";
import { playerName } from "../../platform/settings";
import { stored } from "../../platform/storage/stored";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { RuleDifferences } from "../../shared/house-rules/RuleDifferences";
import { NeedsServer } from "../../shared/places/NeedsServer";
import { PlaceField, usePlace } from "../../shared/places/PlaceField";
import { openTable } from "../../shared/tables/joining";
import { type Level, LevelField } from "../../shared/tables/LevelField";
import { NameForm } from "../../shared/tables/NameForm";
import { GUEST } from "../../shared/tables/names";
import { agreedLength } from "../../shared/tables/PlayFields";
import { RulesForm, type TableRules } from "../../shared/tables/RulesForm";
import { attempt, Button, Notice, Sheet, Stepper, TextField, Waiting } from "../../ui";

interface PracticeSetup {
  seats: number;
  level: Level;
  rules: TableRules;
}

interface Props {
  game: Game;
  onClose: () => void;
}

const USUAL_SEATS: Record<Game, number> = { schwimmen: 4, pulko: 4, "31er-jass": 3, zuger: 3, "zuger-fabrik": 3 };
const lastPractice = stored<Partial<Record<Game, PracticeSetup>>>("practice", {});

function firstPractice(game: Game): PracticeSetup {
  const rules = {
    game,
    options: {},
    minutes: null,
    deals: null,
    turn_seconds: null,
    pace: 1,
    hints: false,
    practice: true,
  };
  return { seats: USUAL_SEATS[game], level: "beginner", rules };
}

/** Sets the level that "Play now" offers next. */
export function chooseLevel(game: Game, level: Level): void {
  lastPractice.value = {
    ...lastPractice.value,
    [game]: { ...(lastPractice.value[game] ?? firstPractice(game)), level },
  };
}

export function PlayNow({ game, onClose }: Props) {
  const { value: info, error, retry } = useGame(game);
  const [editingRules, setEditingRules] = useKept("editing-rules", false);
  const practice = lastPractice.value[game] ?? firstPractice(game);
  const { seats, level, rules } = practice;
  const [place, setPlace] = usePlace(level === "master" ? "server" : "device");
  const lacksServer = level === "master" && place === "device";

  function change(to: Partial<PracticeSetup>) {
    lastPractice.value = { ...lastPractice.value, [game]: { ...practice, ...to } };
  }

  function saveRules(changed: Partial<TableRules>, most: number) {
    change({ rules: { ...rules, ...changed }, seats: Math.min(seats, most) });
    setEditingRules(false);
  }

  function rename(name: string) {
    playerName.value = name;
  }

  function deal() {
    const bots = Array.from({ length: seats - 1 }, () => level);
    const name = playerName.value.trim() || GUEST;
    return attempt(() => openTable({ ...rules, seats: ["human", ...bots] }, name, { start: true, place }));
  }

  const footer = (
    <Button variant="primary" icon="play" disabled={lacksServer} onClick={deal}>
      {t("shell-start")}
    </Button>
  );
  return (
    <>
      <Sheet title={t("shell-against-bots", { game: t(`game-name-${game}`) })} onClose={onClose} footer={footer}>
        {info ? (
          <Stepper
            label={t("shell-players")}
            hint={t("shell-players.hint", { bots: seats - 1 })}
            min={info.least_seats}
            max={mostSeats(info, rules.options)}
            value={seats}
            onChange={(to) => change({ seats: to })}
          />
        ) : (
          <Waiting error={error} retry={retry} />
        )}
        <LevelField label={t("shell-level")} value={level} onChange={(to) => change({ level: to })} />
        {lacksServer && hasServer && <Notice>{t("error-server-only-master")}</Notice>}
        {lacksServer && !hasServer && <NeedsServer>{t("error-server-only-master")}</NeedsServer>}
        <PlaceField value={place} onChange={setPlace} />
        <TextField label={t("shell-name")} placeholder={t("shell-guest")} value={playerName.value} onChange={rename} />
        <div class="field">
          <RuleDifferences game={game} options={rules.options} extra={agreedLength(rules)} />
          <Button icon="edit" onClick={() => setEditingRules(true)}>
            {t("shell-rules-change")}
          </Button>
        </div>
      </Sheet>
      {editingRules && <RulesForm rules={rules} seats={0} onSave={saveRules} onClose={() => setEditingRules(false)} />}
    </>
  );
}

export function WithFriends({ game, onClose }: Props) {
  const seats = Array.from({ length: USUAL_SEATS[game] }, () => "human" as const);
  const [place, setPlace] = usePlace("server");
  const open = (name: string) => openTable({ game, seats, grow: true }, name, { place });
  return (
    <Sheet title={t("shell-game-with-friends", { game: t(`game-name-${game}`) })} onClose={onClose}>
      <p>{t(place === "device" ? "shell-with-friends.here" : "shell-with-friends.about")}</p>
      <NameForm action={t("shell-open-table")} onSubmit={open}>
        <PlaceField value={place} onChange={setPlace} />
      </NameForm>
      {!hasServer && <NeedsServer>{t("shell-server-friends")}</NeedsServer>}
    </Sheet>
  );
}
