import "./entering.css";
import type { ComponentChildren } from "preact";

interface ChipProps {
  pressed: boolean;
  onPress: () => void;
  /** For a screen reader, where the words on the chip are not enough. */
  label?: string;
  children: ComponentChildren;
}

/** A button that stays down. */
export function Chip({ pressed, onPress, label, children }: ChipProps) {
  return (
    <button type="button" class="slate-chip" aria-pressed={pressed} aria-label={label} onClick={onPress}>
      {children}
    </button>
  );
}

interface OneOfProps {
  label: string;
  names: readonly string[];
  seats: readonly number[];
  value: number | null;
  onChange: (seat: number | null) => void;
  children?: ComponentChildren;
}

/** One of the players, or none: a second tap lets go. */
export function OneOf({ label, names, seats, value, onChange, children }: OneOfProps) {
  return (
    // biome-ignore lint/a11y/useSemanticElements: a legend cannot stand beside its controls.
    <div class="slate-one-of" role="group" aria-label={label}>
      <span class="field-caption">{label}</span>
      <div class="slate-chips">
        {seats.map((seat) => (
          <Chip key={seat} pressed={seat === value} onPress={() => onChange(seat === value ? null : seat)}>
            <bdi>{names[seat]}</bdi>
          </Chip>
        ))}
        {children}
      </div>
    </div>
  );
}
