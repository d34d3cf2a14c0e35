/** Addresses live in the hash, so they work under any path prefix and never reach a server's log. */
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";

export interface ScreenProps {
  /** The `:named` parts of the route's path, and whatever follows `?`. */
  params: Record<string, string>;
}

/** Each folder of `screens/` has a `routes.ts` that exports `routes: Route[]`. */
export interface Route {
  /** Such as `rules/:game`; the first screen is the empty string. */
  path: string;
  screen: ComponentType<ScreenProps> & { preload?: () => void };
}

const readAddress = () => location.hash.replace(/^#\/?/, "");
export const address = signal(readAddress());
let stepsTaken = 0;

addEventListener("hashchange", () => {
  stepsTaken += 1;
  address.value = readAddress();
});

export function href(path: string): string {
  return `#/${path}`;
}

export function navigate(path: string, { replace = false } = {}): void {
  if (replace) {
    history.replaceState(null, "", href(path));
    address.value = path;
  } else {
    location.hash = href(path);
  }
}

/** Goes to the screen before, or to the first screen for somebody who came by a link. */
export function goBack(): void {
  if (stepsTaken > 0 && history.length > 1) history.back();
  else navigate("", { replace: true });
}

/** The parameters of `current` if it fits `pattern`. */
export function matchPath(pattern: string, current: string): Record<string, string> | null {
  const [path = "", query] = current.split("?");
  const given = path.replace(/\/$/, "").split("/");
  const wanted = pattern.split("/");
  if (given.length !== wanted.length) return null;
  const params = Object.fromEntries(new URLSearchParams(query));
  for (const [index, part] of wanted.entries()) {
    const value = given[index] ?? "";
    // Parameters go into the paths of requests, so they hold nothing but a plain name.
    if (part.startsWith(":") && /^[\w-]+$/.test(value)) params[part.slice(1)] = value;
    else if (part !== value) return null;
  }
  return params;
}
