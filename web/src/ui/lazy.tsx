import { signal } from "@preact/signals";
import type { ComponentType, FunctionComponent } from "preact";
import { loadTexts, t } from "../platform/words";
import { Button, Notice, Spinner } from ".";

/** A component whose code, and the catalogues named in `texts`, are fetched when it is first shown. */
export function lazy<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  texts: string[] = [],
): FunctionComponent<Props> & { preload: () => void } {
  const loaded = signal<ComponentType<Props> | "failed" | null>(null);
  let started = false;

  async function preload() {
    if (started) return;
    started = true;
    try {
      [loaded.value] = await Promise.all([load(), loadTexts(...texts)]);
    } catch {
      loaded.value = "failed";
    }
  }

  function Lazy(props: Props) {
    void preload();
    const Loaded = loaded.value;
    if (Loaded === null) return <Spinner />;
    if (Loaded !== "failed") return <Loaded {...props} />;
    // A browser remembers a failed import, and a new release renames the files: only a reload mends both.
    return (
      <Notice tone="error">
        <p>{t("shell-load-failed")}</p>
        <Button onClick={() => location.reload()}>{t("shell-retry")}</Button>
      </Notice>
    );
  }
  return Object.assign(Lazy, { preload });
}
