import type { Signal } from "@preact/signals";
import { Fan } from "../../cards/Fan";
import {
  botsTalk,
  chooseWeis,
  LANGUAGES,
  language,
  PACK_CHOICES,
  packChoice,
  playOnlyCard,
  portrait,
  sound,
  THEMES,
  tapTwice,
  theme,
} from "../../platform/settings";
import { t } from "../../platform/words";
import { Segmented, Sheet, Switch } from "../../ui";
import { PortraitField } from "./PortraitField";
import "./settings.css";

/** Each in its own language, so that somebody who cannot read the page finds theirs. */
const LANGUAGE_NAMES = { de: "Deutsch", "de-CH": "Deutsch (Schweiz)", en: "English" };

function bind<T>(setting: Signal<T>) {
  return {
    value: setting.value,
    onChange(value: T) {
      setting.value = value;
    },
  };
}

export function Settings({ onClose }: { onClose: () => void }) {
  return (
    <Sheet title={t("shell-settings")} onClose={onClose}>
      <Segmented
        label={t("shell-language")}
        options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }))}
        {...bind(language)}
      />
      <fieldset class="field">
        <legend class="field-caption">{t("shell-pack")}</legend>
        <div class="segmented settings-packs">
          {PACK_CHOICES.map((pack) => (
            <label key={pack}>
              <input
                type="radio"
                name="pack"
                checked={pack === packChoice.value}
                onChange={() => bind(packChoice).onChange(pack)}
              />
              <span>
                {pack !== "auto" && <Fan cards={["CA", "DK", "HQ"]} pack={pack} />}
                {t(`shell-pack.${pack}`)}
              </span>
            </label>
          ))}
        </div>
      </fieldset>
      <Segmented
        label={t("shell-theme")}
        options={THEMES.map((value) => ({ value, label: t(`shell-theme.${value}`) }))}
        {...bind(theme)}
      />
      <Switch label={t("shell-sound")} hint={t("shell-sound.hint")} {...bind(sound)} />
      <Switch label={t("shell-bots-talk")} hint={t("shell-bots-talk.hint")} {...bind(botsTalk)} />
      <Switch label={t("shell-only-card")} hint={t("shell-only-card.hint")} {...bind(playOnlyCard)} />
      <Switch label={t("shell-choose-weis")} hint={t("shell-choose-weis.hint")} {...bind(chooseWeis)} />
      <Switch label={t("shell-tap-twice")} hint={t("shell-tap-twice.hint")} {...bind(tapTwice)} />
      <PortraitField {...bind(portrait)} />
    </Sheet>
  );
}
