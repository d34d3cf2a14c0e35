import { useId, useRef, useState } from "preact/hooks";
import { api, errorText } from "../../../platform/client/http";
import { useLoaded } from "../../../platform/client/useLoaded";
import type { NameList, Remark } from "../../../platform/client/wire";
import { useLasted } from "../../../platform/timing";
import { t } from "../../../platform/words";
import { FileButton, Notice } from "../../../ui";

const PAUSE_MS = 300;

export function readNames(list: string | File): Promise<NameList> {
  return api("POST", "names", { body: new Blob([list]) });
}

/** A list to type or paste, and under it what the reader makes of it. */
export function NamesField({ value, onChange }: { value: string; onChange: (text: string) => void }) {
  const id = useId();
  const [fileNotes, setFileNotes] = useState<Remark[]>([]);
  const rested = useRef(value);
  if (useLasted(value, PAUSE_MS)) rested.current = value;
  const text = rested.current;
  const { value: read, error } = useLoaded(async () => (text.trim() ? readNames(text) : null), [text]);

  async function open(file: File) {
    const { names, notes } = await readNames(file);
    onChange([value.trim(), ...names.map(asLine)].filter(Boolean).join("\n"));
    setFileNotes(notes);
  }

  const notes = [...fileNotes, ...(read?.notes ?? [])];
  return (
    <div class="field">
      <div class="field-caption">
        <label for={id}>{t("events-names")}</label>
        <small id={`${id}-hint`}>{t("events-names.hint")}</small>
      </div>
      <textarea
        id={id}
        class="input"
        rows={8}
        spellcheck={false}
        autocapitalize="words"
        aria-describedby={`${id}-hint`}
        value={value}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <div class="event-heading">
        <b role="status">{read && t("events-name-count", { count: read.names.length })}</b>
        <FileButton onFile={open}>{t("events-names.file")}</FileButton>
      </div>
      {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
      {read && notes.length > 0 && (
        <Notice>
          {notes.map(({ code, args }) => (
            <p key={code + JSON.stringify(args)}>{t(code, args)}</p>
          ))}
        </Notice>
      )}
      {read && read.names.length > 0 && (
        <details>
          <summary>{t("events-names.show")}</summary>
          <ol class="event-read-names">
            {read.names.map((name) => (
              <li key={name}>{name}</li>
            ))}
          </ol>
        </details>
      )}
    </div>
  );
}

/** Quoted as in CSV, where it would otherwise be read as several cells. */
function asLine(name: string): string {
  return /[",;|]/.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
}
