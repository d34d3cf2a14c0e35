import { computed, signal } from "@preact/signals";
import type { SeatInfo } from "./client/wire";
import { type Game, PACKS, type Pack } from "./games";
import { stored } from "./storage/stored";

export const LANGUAGES = ["de", "de-CH", "en"] as const;
export type Language = (typeof LANGUAGES)[number];
export const THEMES = ["auto", "light", "dark"] as const;
export const PACK_CHOICES = ["auto", ...PACKS] as const;
export type PortraitName = NonNullable<SeatInfo["portrait"]>;
export const PORTRAITS: PortraitName[] = ["girl", "boy", "woman", "man", "landlady", "herdsman", "grandma", "grandpa"];

const USUAL_PACKS: Record<Game, Pack> = {
  schwimmen: "french",
  pulko: "french",
  "31er-jass": "swiss",
  zuger: "swiss",
  "zuger-fabrik": "swiss",
};

function browserLanguage(): Language {
  for (const tag of navigator.languages) {
    if (/^(de-(ch|li)|gsw)/i.test(tag)) return "de-CH";
    if (/^de\b/i.test(tag)) return "de";
    if (/^en\b/i.test(tag)) return "en";
  }
  return "en";
}

function choice<T extends string>(key: string, values: readonly T[], initial: T) {
  return stored(key, initial, (value) => values.includes(value as T));
}

export const language = choice("language", LANGUAGES, browserLanguage());
export const theme = choice("theme", THEMES, "auto");
export const packChoice = choice("pack", PACK_CHOICES, "auto");
/** A sound and a buzz when it is this player's turn, and at the great moments. */
export const sound = stored("sound", true);
/** Whether the player announces Weis by hand. */
export const chooseWeis = stored("choose-weis", false);
/** Whether a first tap only lifts a card at Zuger. */
export const tapTwice = stored("tap-twice", false);
/** Whether the only card that may be played at Zuger is played without asking. */
export const playOnlyCard = stored("play-only-card", false);
export const botsTalk = stored("bots-talk", true);
/** Whether a wide screen shows the slate beside the table. */
export const slateBeside = stored("slate-beside", false);
export const playerName = stored("name", "");
export const portrait = stored<PortraitName | null>("portrait", null, (name) =>
  PORTRAITS.includes(name as PortraitName),
);

/** The faces to draw: the player's own choice, or else the pack that the game is played with. */
export function packFor(game: string): Pack {
  return packChoice.value === "auto" ? (USUAL_PACKS[game as Game] ?? "french") : packChoice.value;
}

/** A signal that follows a CSS media query. */
export function media(query: string) {
  const list = matchMedia(query);
  const matches = signal(list.matches);
  list.addEventListener("change", () => {
    matches.value = list.matches;
  });
  return computed(() => matches.value);
}

const systemIsDark = media("(prefers-color-scheme: dark)");
export const isDark = computed(() => (theme.value === "auto" ? systemIsDark.value : theme.value === "dark"));
