import common from "../../../src/kartentisch/text/packs/common.svg?url";
import french from "../../../src/kartentisch/text/packs/french.svg?url";
import german from "../../../src/kartentisch/text/packs/german.svg?url";
import swiss from "../../../src/kartentisch/text/packs/swiss.svg?url";
import type { Pack } from "../platform/games";

const PACK_URLS: Record<Pack, string> = { swiss, german, french };
const RETRY_MS = 1000;
const requested = new Set<Pack>();
let commonSprite: Promise<Element> | undefined;

/**
 * Inlines a pack's SVG sprite sheet into the page, once. Any `<use>` that refers to it then renders.
 * Pointing `<use>` at the file would be shorter, but a failed download would never be retried.
 */
export function loadPack(pack: Pack): void {
  if (requested.has(pack)) return;
  requested.add(pack);
  commonSprite ??= fetchSprite(common);
  // Inserted together, so that no card is ever drawn with parts missing.
  void Promise.all([commonSprite, fetchSprite(PACK_URLS[pack])]).then((sprites) => {
    document.body.append(...sprites.filter((sprite) => !sprite.isConnected));
  });
}

async function fetchSprite(url: string): Promise<Element> {
  for (;;) {
    const text = await fetch(url)
      .then((response) => (response.ok ? response.text() : ""))
      .catch(() => "");
    const sprite = text ? new DOMParser().parseFromString(text, "image/svg+xml").documentElement : null;
    if (sprite instanceof SVGSVGElement) {
      sprite.classList.add("card-sprite");
      return document.adoptNode(sprite);
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
}
