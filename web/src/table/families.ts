import type { Result, View } from "../platform/client/types";
import type { Family } from "./family";
import { thirtyOne } from "./thirtyone";
import { zuger } from "./zuger";

const FAMILIES: Record<View["family"], Family> = { thirtyone: thirtyOne, zuger };

export function familyOf({ family }: Pick<View, "family">): Family {
  return FAMILIES[family];
}

export function isOut(standing: View | Result, seat: number): boolean {
  return familyOf(standing).isOut(standing.scores[seat] ?? 0);
}
