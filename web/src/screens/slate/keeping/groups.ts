import type { SlateHeading } from "../../../platform/client/wire";
import { stored } from "../../../platform/storage/stored";

const REMEMBERED_GROUPS = 4;

/** The groups that this device has kept score for, each with its game and house rules, the latest first. */
export const groups = stored<SlateHeading[]>("slate-groups", []);

export function sameGroup(one: SlateHeading, other: SlateHeading): boolean {
  return JSON.stringify([...one.names].sort()) === JSON.stringify([...other.names].sort());
}

export function rememberGroup(group: SlateHeading): void {
  const others = groups.value.filter((other) => !sameGroup(other, group));
  groups.value = [{ ...group, scores: null, dealer: 0, lineups: [] }, ...others].slice(0, REMEMBERED_GROUPS);
}
