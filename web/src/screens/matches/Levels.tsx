import type { KeptMatch } from "../../platform/client/wire";
import { href } from "../../platform/router";
import { t } from "../../platform/words";
import { Button } from "../../ui";
import { nextLevel, type Tally, tallies } from "./statistics";

const percent = (share: number) => Math.round(100 * share);

/** One game's wins against each level, and the next level to beat. */
export function Levels({ game, matches }: { game: string; matches: KeptMatch[] }) {
  const all = tallies(matches);
  const next = nextLevel(all);
  return (
    <section class="panel stack" aria-labelledby="matches-levels">
      <h3 id="matches-levels">{t("progress-wins")}</h3>
      {all.length > 0 ? (
        <>
          <ul class="stack matches-tallies">
            {all.map((tally) => (
              <TallyRow key={tally.company} tally={tally} />
            ))}
          </ul>
          <p class="muted">{t("progress-wins.key")}</p>
        </>
      ) : (
        <p class="muted">{t("progress-wins.none")}</p>
      )}
      <p>
        <strong>{next ? t("progress-next", { level: t(`level-${next}`) }) : t("progress-next.none")}</strong>{" "}
        {next && <span class="muted">{t("progress-next.how")}</span>}
      </p>
      {next && (
        <Button variant="primary" icon="play" href={href(`?play=${game}&level=${next}`)}>
          {t("progress-next.play", { level: t(`level-${next}`) })}
        </Button>
      )}
    </section>
  );
}

function TallyRow({ tally: { company, played, won, least, most, even, beaten } }: { tally: Tally }) {
  const isLevel = company !== "mixed" && company !== "people";
  const at = (share: number) => `${100 * share}%`;
  return (
    <li>
      <p class="matches-tally-head">
        <strong>{t(isLevel ? `level-${company}` : `progress-wins.${company}`)}</strong>
        {isLevel && beaten && <span class="badge">{t("progress-wins.beaten")}</span>}
        <span>{t("progress-wins.count", { won: Math.round(10 * won) / 10, played })}</span>
      </p>
      <div class="matches-bar" aria-hidden="true">
        <i class="matches-range" style={{ left: at(least), width: at(most - least) }} />
        <i class="matches-even" style={{ left: at(even) }} />
        <i class="matches-share" style={{ left: at(won / played) }} />
      </div>
      <small>{t("progress-wins.range", { least: percent(least), most: percent(most), even: percent(even) })}</small>
    </li>
  );
}
