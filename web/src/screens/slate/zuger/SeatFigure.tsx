import { useId } from "preact/hooks";
import type { Entry } from "../../../platform/client/wire";
import { t } from "../../../platform/words";
import { figureText } from "../../../platform/words/figures";
import { Chip } from "../entering/Chip";
import { type Draft, isNumber, type SeatDraft } from "./draft";

interface Props {
  name: string;
  outcome: Draft["outcome"];
  value: SeatDraft;
  onChange: (value: SeatDraft) => void;
  /** From the preview. */
  entry?: Entry;
  written?: number | null;
  working?: string;
}

/** One player's figure. What is typed counts at once, without the keyboard's Done. */
export function SeatFigure({ name, outcome, value, onChange, entry, written, working }: Props) {
  const id = useId();
  const { typed, home, falls } = value;
  const mayFall = outcome === "split" || outcome === "written";
  const filledIn = entry && !entry.fell && entry.kind === "share" ? entry.share : undefined;
  const placeholder = home ? "–" : String((entry?.kind === "played" ? entry.cards : filledIn) ?? "");
  return (
    <div class="slate-seat">
      <label for={id}>
        <bdi>{name}</bdi>
      </label>
      <output class="slate-written" aria-live="off" aria-label={t("slate-writes", { name })}>
        {typeof written === "number" ? figureText(written) : written === null && "–"}
      </output>
      <div class="slate-chips">
        <input
          id={id}
          class="input slate-figure"
          inputMode="numeric"
          enterkeyhint="next"
          autocomplete="off"
          maxLength={5}
          value={typed}
          placeholder={placeholder}
          aria-invalid={!isNumber(typed) || undefined}
          aria-describedby={`${id}-working`}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onKeyDown={(event) => event.key === "Enter" && focusNextFigure(event.currentTarget)}
          onInput={({ currentTarget }) =>
            onChange({ typed: currentTarget.value, home: false, falls: falls && outcome === "written" })
          }
        />
        {outcome !== "alone" && (
          <Chip
            pressed={home}
            label={`${t("slate-home")}: ${name}`}
            onPress={() => onChange({ typed: "", home: !home, falls: false })}
          >
            {t("slate-home")}
          </Chip>
        )}
        {mayFall && (
          <Chip
            pressed={falls}
            label={`${t("slate-falls")}: ${name}`}
            onPress={() => onChange({ typed: outcome === "written" ? typed : "", home: false, falls: !falls })}
          >
            {t("slate-falls")}
          </Chip>
        )}
      </div>
      <small id={`${id}-working`} class="slate-working">
        {working}
      </small>
    </div>
  );
}

function focusNextFigure(input: HTMLInputElement): void {
  const stops = [...(input.closest("dialog")?.querySelectorAll<HTMLElement>(".slate-figure, .button-primary") ?? [])];
  // After the key is released, or Enter would press the button that it has just reached.
  input.addEventListener("keyup", () => stops[stops.indexOf(input) + 1]?.focus(), { once: true });
}
