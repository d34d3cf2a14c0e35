import { signal } from "@preact/signals";
import type { Text } from "../platform/words";
import { openSheets } from "./sheetStack";

const SHOWN_MS = 4_000;
const MS_PER_LETTER = 40;

interface Toast {
  text: Text;
  tone: "info" | "error";
}

const toasts = signal<Toast[]>([]);

/** Shows a sentence for long enough to read it, and has a screen reader say it. */
export function toast(text: Text, tone: Toast["tone"] = "info"): void {
  const added = { text, tone };
  const others = toasts.peek().filter((shown) => shown.text() !== text());
  toasts.value = [...others.slice(-2), added];
  setTimeout(
    () => {
      toasts.value = toasts.value.filter((shown) => shown !== added);
    },
    SHOWN_MS + MS_PER_LETTER * text().length,
  );
}

export function Toasts({ sheet }: { sheet?: string }) {
  const onTop = openSheets.value.at(-1)?.id === sheet;
  return (
    <div class="toasts" aria-live="polite">
      {onTop &&
        toasts.value.map(({ text, tone }) => (
          <p key={text()} class={`toast toast-${tone}`}>
            {text()}
          </p>
        ))}
    </div>
  );
}
