import type { View } from "../platform/client/types";
import type { Family } from "./family";
import { thirtyOne } from "./thirtyone";
import { zuger } from "./zuger";

const FAMILIES: Record<View["family"], Family> = { thirtyone: thirtyOne, zuger };

export function familyOf({ family }: Pick<View, "family">): Family {
  return FAMILIES[family];
}
