import "./settings.css";
import { PORTRAITS, type PortraitName } from "../../platform/settings";
import { t } from "../../platform/words";
import { Portrait } from "../../ui/Portrait";

interface Props {
  value: PortraitName | null;
  onChange: (value: PortraitName | null) => unknown;
}

export function PortraitField({ value, onChange }: Props) {
  return (
    <fieldset class="field">
      <legend class="field-caption">{t("shell-portrait")}</legend>
      <div class="segmented settings-portraits">
        {[null, ...PORTRAITS].map((name) => (
          <label key={name}>
            <input
              type="radio"
              name="portrait"
              aria-label={t(`shell-portrait.${name ?? "none"}`)}
              checked={name === value}
              onChange={() => onChange(name)}
            />
            <span>
              {name && <Portrait name={name} />}
              {!name && t("shell-portrait.none")}
            </span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}
