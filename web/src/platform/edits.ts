/** A form saves only what its user changed, so that it does not undo what somebody else saved meanwhile. */

export function isSame(one: unknown, other: unknown): boolean {
  if (!isNested(one) || !isNested(other)) return one === other;
  return Object.keys({ ...one, ...other }).every((key) => isSame(one[key], other[key]));
}

/** `current`, with whatever differs between the form as it was `opened` and as it was `edited`. */
export function withEdits<T>(current: T, opened: T, edited: T): T {
  if (isSame(opened, edited)) return current;
  if (!isNested(current) || !isNested(opened) || !isNested(edited) || Array.isArray(edited)) return edited;
  const keys = Object.keys({ ...current, ...edited });
  const merged = keys.map((key) => [key, withEdits(current[key], opened[key], edited[key])] as const);
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined)) as T;
}

function isNested(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null;
}
