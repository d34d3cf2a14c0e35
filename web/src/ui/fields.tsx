import "./fields.css";
import type { InputHTMLAttributes } from "preact";
import { useId } from "preact/hooks";
import { t } from "../platform/words";
import { IconButton } from "./Button";

interface FieldProps<Value> {
  label: string;
  hint?: string;
  value: Value;
  onChange: (value: Value) => void;
  disabled?: boolean;
  /** Leaves the label to screen readers. */
  hideLabel?: boolean;
}

interface ChoiceProps<Value> extends FieldProps<Value> {
  options: readonly { value: Value; label: string }[];
}

function Caption({ id, label, hint, hideLabel }: { id: string; label: string; hint?: string; hideLabel?: boolean }) {
  return (
    <div class={hideLabel ? "sr-only" : "field-caption"}>
      <label for={id}>{label}</label>
      {hint && <small id={`${id}-hint`}>{hint}</small>}
    </div>
  );
}

/** One of a few values, all on show. Long labels are stacked. */
export function Segmented<Value>({ label, hint, value, onChange, disabled, hideLabel, options }: ChoiceProps<Value>) {
  const name = useId();
  const lengths = options.map((option) => option.label.length);
  const stacked = Math.max(...lengths) > (options.length > 2 ? 14 : 18);
  return (
    <fieldset class="field" disabled={disabled}>
      <legend class={hideLabel ? "sr-only" : "field-caption"}>
        {label}
        {hint && <small>{hint}</small>}
      </legend>
      <div class={stacked ? "segmented segmented-stacked" : "segmented"}>
        {options.map((option) => (
          <label key={String(option.value)}>
            <input type="radio" name={name} checked={option.value === value} onChange={() => onChange(option.value)} />
            <span>{option.label}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<Value>(props: ChoiceProps<Value>) {
  const { value, onChange, disabled, options } = props;
  const id = useId();
  return (
    <div class="field">
      <Caption id={id} {...props} />
      <select
        id={id}
        class="input"
        disabled={disabled}
        value={String(value)}
        onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]?.value as Value)}
      >
        {options.map((option) => (
          <option key={String(option.value)} value={String(option.value)}>
            {option.label}
          </option>
        ))}
      </select>
    </div>
  );
}

export function Switch(props: FieldProps<boolean>) {
  const { hint, value, onChange, disabled } = props;
  const id = useId();
  return (
    <div class="field field-inline">
      <Caption id={id} {...props} />
      <input
        id={id}
        class="switch"
        type="checkbox"
        checked={value}
        disabled={disabled}
        aria-describedby={hint && `${id}-hint`}
        onChange={({ currentTarget }) => onChange(currentTarget.checked)}
      />
    </div>
  );
}

/** A whole number, tapped up and down or typed. What is typed counts at once, without the keyboard's Done. */
export function Stepper(props: FieldProps<number> & { min: number; max: number; step?: number }) {
  const { label, value, onChange, disabled, min, max, step = 1 } = props;
  const id = useId();
  const clamp = (number: number) => Math.min(max, Math.max(min, number));

  function typed(input: HTMLInputElement, finished: boolean) {
    const number = Number.parseInt(input.value, 10);
    const allowed = Number.isNaN(number) ? value : clamp(number);
    if (finished) input.value = String(allowed);
    if (allowed !== value && (finished || allowed === number)) onChange(allowed);
  }

  return (
    <div class="field field-inline">
      <Caption id={id} {...props} />
      <div class="stepper">
        <IconButton
          icon="minus"
          data-repeats
          variant="secondary"
          label={t("shell-less", { label })}
          disabled={disabled || value <= min}
          onClick={() => onChange(clamp(value - step))}
        />
        <input
          id={id}
          class="input"
          inputMode="numeric"
          autocomplete="off"
          value={value}
          disabled={disabled}
          onFocus={({ currentTarget }) => currentTarget.select()}
          onInput={({ currentTarget }) => typed(currentTarget, false)}
          onBlur={({ currentTarget }) => typed(currentTarget, true)}
        />
        <IconButton
          icon="plus"
          data-repeats
          variant="secondary"
          label={t("shell-more", { label })}
          disabled={disabled || value >= max}
          onClick={() => onChange(clamp(value + step))}
        />
      </div>
    </div>
  );
}

type InputExtras = Pick<
  InputHTMLAttributes<HTMLInputElement>,
  | "autocapitalize"
  | "autocomplete"
  | "autofocus"
  | "enterkeyhint"
  | "inputMode"
  | "maxLength"
  | "placeholder"
  | "required"
>;

export function TextField(props: FieldProps<string> & InputExtras & { error?: string }) {
  const { label, hint, hideLabel, error, onChange, ...rest } = props;
  const id = useId();
  return (
    <div class="field">
      <Caption id={id} label={label} hint={hint} hideLabel={hideLabel} />
      <input
        id={id}
        class="input"
        autocomplete="off"
        spellcheck={false}
        {...rest}
        aria-invalid={error ? true : undefined}
        aria-describedby={error ? `${id}-error` : hint && `${id}-hint`}
        onInput={({ currentTarget }) => onChange(currentTarget.value)}
      />
      {error && (
        <p id={`${id}-error`} class="field-error" role="alert">
          {error}
        </p>
      )}
    </div>
  );
}
