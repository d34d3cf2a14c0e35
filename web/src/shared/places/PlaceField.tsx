import { reachable } from "../../platform/client/http";
import { hasDevice, hasServer, type Place } from "../../platform/client/places";
import { useKept } from "../../platform/storage/useKept";
import { t } from "../../platform/words";
import { Segmented } from "../../ui";

const PLACES = ["device", "server"] as const;

/** Where a new table or slate is to be kept. Until the player chooses, it is `usual` if that can be reached. */
export function usePlace(usual: Place): [Place, (place: Place) => void] {
  const [chosen, choose] = useKept<Place | null>("place", null);
  if (!hasServer || !hasDevice.value) return [hasServer ? "server" : "device", choose];
  return [chosen ?? (reachable.value && navigator.onLine ? usual : "device"), choose];
}

/** Shows itself only where there is a choice. */
export function PlaceField({ value, onChange }: { value: Place; onChange: (place: Place) => void }) {
  if (!hasServer || !hasDevice.value) return null;
  return (
    <div class="field">
      <Segmented
        label={t("shell-where")}
        options={PLACES.map((place) => ({ value: place, label: t(`shell-where.${place}`) }))}
        value={value}
        onChange={onChange}
      />
      <small>{t(`shell-where.${value}-hint`)}</small>
    </div>
  );
}
