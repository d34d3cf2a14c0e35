import type { ZugerOptions } from "../../../platform/client/wire";
import { t } from "../../../platform/words";
import { Switch } from "../../../ui";
import { Chip, OneOf } from "../entering/Chip";
import { type Draft, isNumber } from "./draft";

const USUAL_WEIS = ["20", "40", "50", "100"];

interface Props {
  names: readonly string[];
  playing: readonly number[];
  options: ZugerOptions;
  draft: Draft;
  change: (to: Partial<Draft>) => void;
}

/** Weis, Stöck and, where two halve the rest, the Puur. */
export function Holdings({ names, playing, options, draft, change }: Props) {
  const among = { names, seats: playing };
  const split = draft.outcome === "split";
  const sharers = playing.filter((seat) => draft.seats[seat]?.typed === "" && !draft.seats[seat]?.falls);
  const nobody = draft.puur_holder === "nobody";
  return (
    <>
      {split && playing.length > 2 && sharers.length === 2 && (
        <OneOf
          label={t("slate-puur")}
          names={names}
          seats={sharers}
          value={draft.puur_holder === "nobody" ? null : draft.puur_holder}
          onChange={(puur_holder) => change({ puur_holder })}
        >
          <Chip pressed={nobody} onPress={() => change({ puur_holder: nobody ? null : "nobody" })}>
            {t("slate-neither")}
          </Chip>
        </OneOf>
      )}
      {options.stoeck && (
        <OneOf
          {...among}
          label={t("slate-stoeck")}
          value={draft.stoeck_holder}
          onChange={(stoeck_holder) => change({ stoeck_holder })}
        />
      )}
      <OneOf
        {...among}
        label={t("slate-weis")}
        value={draft.weis_holder}
        onChange={(weis_holder) => change({ weis_holder, weis: weis_holder === null ? "" : draft.weis })}
      />
      {draft.weis_holder !== null && playing.includes(draft.weis_holder) && (
        <>
          <div class="slate-chips" ref={showOnce}>
            {USUAL_WEIS.map((weis) => (
              <Chip key={weis} pressed={draft.weis === weis} onPress={() => change({ weis })}>
                {weis}
              </Chip>
            ))}
            <input
              class="input slate-figure"
              inputMode="numeric"
              autocomplete="off"
              maxLength={3}
              placeholder="…"
              aria-label={t("slate-weis-total")}
              aria-invalid={!isNumber(draft.weis) || undefined}
              value={draft.weis}
              onInput={({ currentTarget }) => change({ weis: currentTarget.value })}
            />
          </div>
          {split && <Switch label={t("slate-halve")} value={draft.halve} onChange={(halve) => change({ halve })} />}
        </>
      )}
    </>
  );
}

function showOnce(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: "nearest" });
}
