import type { Entry } from "../../platform/client/wire";
import { t } from "../../platform/words";
import { figureText } from "../../platform/words/figures";

interface Written {
  entries: Entry[];
  factor: number;
  /** Missing from a slate that an earlier release kept in this browser. */
  workings?: string[][];
}

/** How one seat's entry at Zuger came about, in words. The server has chosen the steps. */
export function working({ entries, factor, workings }: Written, seat: number): string | undefined {
  const figures = Object.entries({ ...entries[seat], factor }).map(([name, value]) => [
    name,
    figureText(Number(value)),
  ]);
  return workings?.[seat]?.map((step) => t(`working-${step}`, Object.fromEntries(figures))).join("");
}
