import "./sheet-import.css";
import { useEffect, useRef, useState } from "preact/hooks";
import { ApiError, api, errorText } from "../../../platform/client/http";
import type { ImportedSheet, OtherReading, SlateHeading } from "../../../platform/client/wire";
import { useKept } from "../../../platform/storage/useKept";
import { isolated, t } from "../../../platform/words";
import { figureText } from "../../../platform/words/figures";
import { Button, FileButton, Notice } from "../../../ui";
import { remarkText } from "../deals";

const MOST_MEGABYTES = 1;
const PAUSE_MS = 300;
const TOO_LARGE = new ApiError(413, { code: "slate-sheet-too-large", args: { megabytes: MOST_MEGABYTES } });

interface Props {
  game: string;
  options: SlateHeading["options"];
  sheet: ImportedSheet | undefined;
  onChange: (sheet: ImportedSheet | undefined) => void;
}

/** `data` is the file in Base64, so that a reload keeps it, or null if it is too large. `readAs` holds for one game. */
interface Source {
  name: string;
  data: string | null;
  game?: string;
  readAs?: string[];
}

/** Reads a file, and shows what was made of it before a slate is started from it. */
export function SheetImport({ game, options, sheet, onChange }: Props) {
  const result = useRef<HTMLDivElement>(null);
  const [source, setSource] = useKept<Source | undefined>("file", undefined);
  // The error itself is kept, so that its words follow a change of language.
  const [problem, setProblem] = useState<unknown>();
  const [answered, setAnswered] = useState<Source>();
  const latest = useRef(onChange);
  latest.current = onChange;
  const rules = JSON.stringify(options ?? {});

  // What a figure means depends on the game and its rules, so the file is read again when they change.
  useEffect(() => {
    let wanted = true;
    let timer: number | undefined;
    function show(read: ImportedSheet | undefined, error?: unknown) {
      if (!wanted) return;
      latest.current(read);
      setProblem(error);
      setAnswered(source);
    }
    if (!source) show(undefined);
    else if (source.data === null) show(undefined, TOO_LARGE);
    else {
      const query = new URLSearchParams({ game, options: rules });
      for (const choice of (source.game === game && source.readAs) || []) query.append("read_as", choice);
      const body = new Blob([Uint8Array.from(atob(source.data), (letter) => letter.charCodeAt(0))]);
      const read = () => api<ImportedSheet>("POST", `sheets?${query}`, { body });
      // A stepper among the house rules changes them many times in a row.
      const pause = source === answered ? PAUSE_MS : 0;
      timer = window.setTimeout(() => read().then(show, (error) => show(undefined, error)), pause);
    }
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [source, game, rules]);

  // The answer appears at the foot of a long form, under the bar that stays there.
  useEffect(() => {
    if (!answered) return;
    result.current?.focus({ preventScroll: true });
    result.current?.scrollIntoView({ block: "start" });
  }, [answered, problem === undefined]);

  async function pick(file: File) {
    setSource({ name: file.name, data: file.size > MOST_MEGABYTES * 2 ** 20 ? null : await inBase64(file) });
  }

  return (
    <div ref={result} class="stack slate-import" tabIndex={-1}>
      {problem !== undefined && (
        <Notice tone="error">
          <p>{errorText(problem)}</p>
        </Notice>
      )}
      {!sheet && <FileButton onFile={pick}>{t("slate-import")}</FileButton>}
      {sheet && source && (
        <section class="panel stack" aria-label={t("slate-import")}>
          <p role="status">{t("slate-imported", { file: source.name, count: sheet.deals.length })}</p>
          <dl class="slate-sums">
            {sheet.names.map((name, seat) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{figureText(sheet.totals[seat] ?? 0)}</dd>
              </div>
            ))}
          </dl>
          {sheet.notes.length > 0 && (
            <ul class="slate-notes">
              {sheet.notes.map((note, index) => (
                <li key={index}>{remarkText(note)}</li>
              ))}
            </ul>
          )}
          {sheet.others.map((other) => (
            <Offer
              key={other.choice}
              other={other}
              onTake={() => setSource({ ...source, game, readAs: other.read_as })}
            />
          ))}
          <Button icon="close" onClick={() => setSource(undefined)}>
            {t("slate-import.drop")}
          </Button>
        </section>
      )}
    </div>
  );
}

async function inBase64(file: File): Promise<string> {
  return btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));
}

function Offer({ other, onTake }: { other: OtherReading; onTake: () => void }) {
  const totals = other.names.map((name, seat) => `${isolated(name)}\u00a0${figureText(other.totals[seat] ?? 0)}`);
  return (
    <Button onClick={onTake}>
      <span class="slate-offer">
        {t("slate-sheet-offer", { choice: other.choice })} <small>{totals.join(", ")}</small>
      </span>
    </Button>
  );
}
