import { signal } from "@preact/signals";

const SHOWN_MS = 4_000;
const MS_PER_LETTER = 40;

interface Toast {
  text: string;
  tone: "info" | "error";
}

const toasts = signal<Toast[]>([]);
/** The open sheets, topmost last. A modal dialog covers and silences everything outside it. */
export const openSheets = signal<string[]>([]);

/** Shows a sentence for long enough to read it, and has a screen reader say it. */
export function toast(text: string, tone: Toast["tone"] = "info"): void {
  const added = { text, tone };
  toasts.value = [
    ...toasts
      .peek()
      .filter((shown) => shown.text !== text)
      .slice(-2),
    added,
  ];
  setTimeout(
    () => {
      toasts.value = toasts.value.filter((shown) => shown !== added);
    },
    SHOWN_MS + MS_PER_LETTER * text.length,
  );
}

export function Toasts({ sheet }: { sheet?: string }) {
  const onTop = openSheets.value.at(-1) === sheet;
  return (
    <div class="toasts" aria-live="polite">
      {onTop &&
        toasts.value.map(({ text, tone }) => (
          <p key={text} class={`toast toast-${tone}`}>
            {text}
          </p>
        ))}
    </div>
  );
}
