import { useEffect, useMemo } from "preact/hooks";
import { useTable } from "../context";
import { play, type Sound } from "../narration/sounds";
import type { Cue } from "./cues";
import { useBriefly } from "./useBriefly";
import { useCues } from "./useCues";

const MOMENT_MS = 1500;
const MOST_AT_ONCE = 2;
const SOUND_OF: Partial<Record<Cue["kind"], Sound>> = {
  knock: "knock",
  "thirty-one": "chime",
  fire: "fanfare",
  out: "sinking",
  weis: "chime",
  stoeck: "bell",
  falls: "sinking",
};

/** A ribbon for what a table would look up at. It takes no tap, and a screen reader has been told already. */
export function Moments() {
  const { words, result } = useTable();
  const cues = useCues();
  const news = useMemo(() => {
    const great = cues.filter(({ kind }) => SOUND_OF[kind]);
    return great.length > 0 ? { cues: great, endsDeal: Boolean(result) } : undefined;
  }, [cues]);
  useEffect(() => {
    const sound = news?.cues[0] && SOUND_OF[news.cues[0].kind];
    if (sound) play(sound);
  }, [news]);
  const shown = useBriefly(news, MOMENT_MS);
  // The next deal's cards may be there before its time is up.
  if (!shown || (shown.endsDeal && !result)) return null;
  const kinds = [...new Set(shown.cues.map(({ kind }) => kind))].slice(0, shown.endsDeal ? MOST_AT_ONCE : 1);
  return (
    <div class="table-moments" data-ends-deal={shown.endsDeal || undefined} aria-hidden="true">
      {kinds.map((kind) => {
        const alike = shown.cues.filter((cue) => cue.kind === kind);
        const seats = alike.map(({ seat }) => seat);
        return (
          <p key={kind} class="table-moment" data-kind={kind}>
            {words.about(`moment-${kind}`, seats, { number: alike[0]?.number ?? 0 })}
          </p>
        );
      })}
    </div>
  );
}
