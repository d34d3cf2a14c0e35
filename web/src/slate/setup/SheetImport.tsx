import { useEffect, useRef, useState } from "preact/hooks";
import { api, errorText } from "../../api/http";
import type { ImportedSheet } from "../../api/wire";
import { t } from "../../i18n";
import { Button, Notice } from "../../ui";
import { figureText } from "../board/lines";
import { remarkText } from "../slateLines";

const MOST_MEGABYTES = 1;

interface Props {
  game: string;
  scoring: unknown;
  sheet: ImportedSheet | undefined;
  onChange: (sheet: ImportedSheet | undefined) => void;
}

/** Reads a file, and shows what was made of it before a slate is started from it. */
export function SheetImport({ game, scoring, sheet, onChange }: Props) {
  const picker = useRef<HTMLInputElement>(null);
  const [file, setFile] = useState<File>();
  const [problem, setProblem] = useState("");
  const latest = useRef(onChange);
  latest.current = onChange;

  // What a figure means depends on the game, so the file is read again when that changes.
  useEffect(() => {
    const tooLarge = file !== undefined && file.size > MOST_MEGABYTES * 2 ** 20;
    setProblem(tooLarge ? t("slate-sheet-too-large", { megabytes: MOST_MEGABYTES }) : "");
    latest.current(undefined);
    if (!file || tooLarge) return;
    let wanted = true;
    const query = new URLSearchParams(typeof scoring === "string" ? { game, scoring } : { game });
    api<ImportedSheet>("POST", `sheets?${query}`, { body: file }).then(
      (read) => wanted && latest.current(read),
      (error) => wanted && setProblem(errorText(error)),
    );
    return () => {
      wanted = false;
    };
  }, [file, game, scoring]);

  function pick(input: HTMLInputElement) {
    setFile(input.files?.[0]);
    // So that the same file can be picked again once it is mended.
    input.value = "";
  }

  return (
    <>
      <input ref={picker} type="file" hidden onChange={({ currentTarget }) => pick(currentTarget)} />
      {!sheet && (
        <Button icon="upload" onClick={() => picker.current?.click()}>
          {t("slate-import")}
        </Button>
      )}
      {problem && (
        <Notice tone="error">
          <p>{problem}</p>
        </Notice>
      )}
      {sheet && (
        <section class="panel stack" aria-label={t("slate-import")}>
          <p role="status">{t("slate-imported", { file: file?.name ?? "", count: sheet.deals.length })}</p>
          <dl class="slate-sums">
            {sheet.names.map((name, seat) => (
              <div key={name}>
                <dt>{name}</dt>
                <dd>{figureText(sheet.totals[seat] ?? 0)}</dd>
              </div>
            ))}
          </dl>
          {sheet.notes.length > 0 && (
            <ul class="muted slate-notes">
              {sheet.notes.map((note, index) => (
                <li key={index}>{remarkText(note)}</li>
              ))}
            </ul>
          )}
          <Button icon="close" onClick={() => setFile(undefined)}>
            {t("slate-import.drop")}
          </Button>
        </section>
      )}
    </>
  );
}
