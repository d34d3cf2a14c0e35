import { useEffect } from "preact/hooks";
import { loadGame, mostSeats } from "../../../platform/client/gameList";
import { api } from "../../../platform/client/http";
import { repeatable } from "../../../platform/client/repeatable";
import type { ImportedSheet, SlateAccess, SlateHeading } from "../../../platform/client/wire";
import { isGame } from "../../../platform/games";
import { navigate, type ScreenProps } from "../../../platform/router";
import { useKept } from "../../../platform/storage/useKept";
import { listOf, t } from "../../../platform/words";
import { GamePicker } from "../../../shared/house-rules/GamePicker";
import { PlaceField, usePlace } from "../../../shared/places/PlaceField";
import { attempt, Button, Page, toast } from "../../../ui";
import { Chip } from "../entering/Chip";
import { groups, rememberGroup, sameGroup } from "../keeping/groups";
import { keepToken } from "../keeping/mySlates";
import { sendAll } from "../keeping/outbox";
import { HeadingFields, reseated } from "./HeadingFields";
import { MySlates } from "./MySlates";
import { SheetImport } from "./SheetImport";

const BLANK: SlateHeading = {
  game: "zuger",
  names: ["", "", "", ""],
  options: {},
  scores: null,
  dealer: 0,
  minutes: null,
  deals: null,
  lineups: [],
};

function forGame(heading: SlateHeading, game: string): SlateHeading {
  return game === heading.game ? heading : { ...heading, game, options: {}, scores: null };
}

export function NewSlate({ params }: ScreenProps) {
  const [heading, setHeading] = useKept("heading", () => {
    const last = groups.value[0] ?? BLANK;
    return isGame(params.game) ? forGame(last, params.game) : last;
  });
  const [sheet, setSheet] = useKept<ImportedSheet | undefined>("sheet", undefined);
  const [place, setPlace] = usePlace("server");
  useEffect(sendAll, []);

  function takeSheet(read: ImportedSheet | undefined) {
    // The sheet is read again under new house rules, and then what the scribe has corrected since must stay.
    const same = read && sheet && String([read.names, read.scores]) === String([sheet.names, sheet.scores]);
    const plain = { ...heading, scores: null, dealer: 0, lineups: [] };
    if (read && !same) setHeading(read.heading ?? { ...plain, names: read.names, scores: read.scores });
    else if (!read && sheet) setHeading(plain);
    setSheet(read);
  }

  async function start() {
    const named = heading.names.flatMap((name, seat) => (sheet || name.trim() ? seat : []));
    const playing = heading.lineups?.[0]?.seats.length ?? named.length;
    const info = await loadGame(heading.game);
    const [least, most] = [info.least_seats, mostSeats(info, heading.options ?? {})];
    if (playing < least || playing > most) return toast(() => t("slate-how-many", { least, most }), "error");
    const group = reseated(heading, named);
    const slate = { heading: group, deals: sheet?.deals, corrections: sheet?.corrections, begun_at: sheet?.begun_at };
    const create = (secret: string) => api<SlateAccess>("POST", "slates", { body: { ...slate, token: secret }, place });
    const { id, token } = await repeatable(slate, create);
    rememberGroup(group);
    keepToken(id, token);
    navigate(`slate/${id}`);
  }

  const footer = (
    <Button variant="primary" icon="slate" onClick={() => attempt(start)}>
      {t("slate-start-writing")}
    </Button>
  );
  return (
    <Page title={t("slate-title")} back="" footer={footer}>
      <MySlates />
      <h2>{t("slate-new")}</h2>
      {groups.value.length > 1 && !sheet && (
        <div class="slate-chips">
          {groups.value.map((group) => (
            <Chip key={String(group.names)} pressed={sameGroup(group, heading)} onPress={() => setHeading(group)}>
              {listOf(group.names)}
            </Chip>
          ))}
        </div>
      )}
      {sheet?.begun_at ? (
        <h3>{t(`game-name-${heading.game}`)}</h3>
      ) : (
        <GamePicker value={heading.game} onChange={(game) => setHeading(forGame(heading, game))} />
      )}
      <HeadingFields heading={heading} onChange={setHeading} fixedSeats={sheet !== undefined} />
      <PlaceField value={place} onChange={setPlace} />
      <SheetImport game={heading.game} options={heading.options} sheet={sheet} onChange={takeSheet} />
    </Page>
  );
}
