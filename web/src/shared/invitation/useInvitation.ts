import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { api } from "../../platform/client/http";
import { useLoaded } from "../../platform/client/useLoaded";
import type { Invitation } from "../../platform/client/wire";

const LOOK_AGAIN_MS = 5_000;

const round = signal(0);

/** Loads every invitation on the page again. */
export function reloadInvitations(): void {
  round.value++;
}

/** The invitation to what lives at `api/<path>`. A laptop's address can change, and so can a tunnel's. */
export function useInvitation(path: string) {
  const loaded = useLoaded(() => api<Invitation>("GET", `${path}/invitation`), [path, round.value]);
  const { value } = loaded;
  useEffect(() => {
    if (!value?.network_switch && !value?.tunnel) return;
    const timer = setTimeout(reloadInvitations, LOOK_AGAIN_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return loaded;
}
