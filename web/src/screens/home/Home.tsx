import "./home.css";
import { useEffect } from "preact/hooks";
import { GameFan } from "../../cards/Fan";
import { loadGameList } from "../../platform/client/gameList";
import { hasServer, serverPage } from "../../platform/client/places";
import type { GameList } from "../../platform/client/wire";
import { isInstalled } from "../../platform/device/offline";
import { GAMES, type Game, isGame } from "../../platform/games";
import { href, navigate, type ScreenProps } from "../../platform/router";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { NeedsServer } from "../../shared/places/NeedsServer";
import { Help } from "../../shared/settings/Help";
import { Settings } from "../../shared/settings/Settings";
import { Button, IconButton, Row, Rows, useTitle } from "../../ui";
import { JoinByCode } from "./JoinByCode";
import { MyTables } from "./MyTables";
import { chooseLevel, PlayNow, WithFriends } from "./NewTable";
import { DeviceNotices, OnDevice, OnDeviceRow } from "./OnDevice";

type Opened = { sheet: "settings" | "help" | "device" } | { sheet: "bots" | "friends"; game: Game };

export function Home({ params: { play, level } }: ScreenProps) {
  const [opened, setOpened] = useKept<Opened | null>("sheet", null);
  const close = () => setOpened(null);
  useTitle("");
  // Fetched now, so that the sheets open at their full size; they report a failure themselves.
  useEffect(() => void loadGameList().catch(() => {}), []);
  // "My matches" leads here with the next level to beat.
  useEffect(() => {
    if (!isGame(play)) return;
    navigate("", { replace: true });
    const choose = ({ levels }: GameList) => chooseLevel(play, levels.find((each) => each === level) ?? "beginner");
    const open = () => setOpened({ sheet: "bots", game: play });
    void loadGameList().then(choose).then(open, open);
  }, [play]);
  const deviceRow = <OnDeviceRow onClick={() => setOpened({ sheet: "device" })} />;
  // Whoever opens a static site has come to get the app.
  const leadsWithDevice = !hasServer && !isInstalled();

  return (
    <div class="page page-wide">
      <header class="page-head felt home-head">
        <div class="page-column">
          <div class="home-title">
            <h1>Kartentisch</h1>
            <p>{t("shell-tagline")}</p>
          </div>
          <IconButton icon="settings" label={t("shell-settings")} onClick={() => setOpened({ sheet: "settings" })} />
        </div>
        <nav class="page-column home-ways" aria-label={t("shell-ways")}>
          <Button variant="felt" icon="slate" href={href("slate")}>
            {t("shell-slate")}
          </Button>
          <Button variant="felt" icon="learn" href={href("learn")}>
            {t("shell-learn")}
          </Button>
          <Button variant="felt" icon="scales" href={href("referee")}>
            {t("shell-referee")}
          </Button>
        </nav>
      </header>
      <main class="page-column stack">
        <DeviceNotices />
        {leadsWithDevice && <Rows>{deviceRow}</Rows>}
        <MyTables />
        <nav class="home-progress" aria-label={t("home-progress")}>
          <Button icon="hint" href={href("puzzles")}>
            {t("home-puzzles")}
          </Button>
          <Button icon="chart" href={href("matches")}>
            {t("home-matches")}
          </Button>
          <Button icon="people" href={href("events")}>
            {t("series-events")}
          </Button>
        </nav>
        <div class="home-games">
          {GAMES.map((game) => (
            <GameTile key={game} game={game} onOpen={(sheet) => setOpened({ sheet, game })} />
          ))}
          <section class="panel stack home-join">
            <div>
              <h2>{t("shell-invited")}</h2>
              {hasServer && <p class="muted">{t("shell-invited.about")}</p>}
            </div>
            {hasServer ? <JoinByCode /> : <Invited />}
          </section>
        </div>
        <Rows>
          {!leadsWithDevice && deviceRow}
          <Row icon="chart" label={t("shell-review")} hint={t("shell-review.hint")} href={href("review")} />
          <Row
            icon="help"
            label={t("shell-help")}
            hint={t("shell-help.hint")}
            onClick={() => setOpened({ sheet: "help" })}
          />
        </Rows>
      </main>
      {opened?.sheet === "settings" && <Settings onClose={close} />}
      {opened?.sheet === "help" && <Help onClose={close} />}
      {opened?.sheet === "device" && <OnDevice onClose={close} />}
      {opened?.sheet === "bots" && <PlayNow game={opened.game} onClose={close} />}
      {opened?.sheet === "friends" && <WithFriends game={opened.game} onClose={close} />}
    </div>
  );
}

function Invited() {
  if (serverPage) return <NeedsServer>{t("shell-invited.elsewhere")}</NeedsServer>;
  return <p class="muted">{t("shell-invited.by-link")}</p>;
}

function GameTile({ game, onOpen }: { game: Game; onOpen: (sheet: "bots" | "friends") => void }) {
  const name = t(`game-name-${game}`);
  const heading = `home-${game}`;
  return (
    <section class="panel home-game" aria-labelledby={heading}>
      <div class="home-game-cloth felt">
        <GameFan game={game} />
      </div>
      <div class="home-game-words">
        <h2 id={heading}>{name}</h2>
        <p class="muted">{t(`game-about-${game}`)}</p>
      </div>
      <div class="home-game-buttons">
        <Button variant="primary" aria-describedby={heading} onClick={() => onOpen("bots")}>
          {t("shell-play-now")}
        </Button>
        <Button aria-describedby={heading} onClick={() => onOpen("friends")}>
          {t("shell-with-friends")}
        </Button>
        <IconButton icon="book" label={t("shell-rules-of", { game: name })} href={href(`rules/${game}`)} />
      </div>
    </section>
  );
}
