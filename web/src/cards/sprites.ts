import common from "../../../src/kartentisch/text/packs/common.svg?url";
import french from "../../../src/kartentisch/text/packs/french.svg?url";
import german from "../../../src/kartentisch/text/packs/german.svg?url";
import swiss from "../../../src/kartentisch/text/packs/swiss.svg?url";

export type Pack = "swiss" | "german" | "french";

const PACK_URLS: Record<Pack, string> = { swiss, german, french };
const RETRY_MS = 2000;
const requested = new Set<string>();

/** Puts a pack's drawings into the page, once. A `<use>` that waits for one of them then draws itself. */
export function loadPack(pack: Pack): void {
  for (const url of [common, PACK_URLS[pack]]) {
    if (!requested.has(url)) {
      requested.add(url);
      void insertSprite(url);
    }
  }
}

// A `<use>` could point at the file itself, but not from one file into another, and it would never retry.
async function insertSprite(url: string): Promise<void> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    const sprite = new DOMParser().parseFromString(await response.text(), "image/svg+xml").documentElement;
    sprite.setAttribute("aria-hidden", "true");
    sprite.style.display = "none";
    document.body.append(sprite);
  } catch {
    setTimeout(() => insertSprite(url), RETRY_MS);
  }
}
