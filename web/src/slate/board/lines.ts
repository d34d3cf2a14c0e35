/** What the slate draws, whether it comes from a real table or from a played match. */

/** A figure for each seat; `null` for one that took no part. */
type Figures = readonly (number | null)[];

/** One deal. */
export interface Line {
  key: string;
  /** Without it, the line holds the totals that the slate started from. */
  number?: number;
  /** A note between two deals, such as an arrival. */
  between?: boolean;
  /** Those at the table, if that may not be everybody. */
  seats?: readonly number[];
  trump?: string | null;
  factor?: number;
  /** A string is typed input that the server has not scored yet. Null if struck out, and empty after a misdeal. */
  figures: readonly (number | string | null)[] | null;
  /** What stood here before each correction, the oldest first. */
  struck?: readonly Figures[];
  note?: string;
  waiting?: boolean;
  /** The match had ended before this line. */
  uncounted?: boolean;
  odd?: boolean;
  open?: () => void;
}

export interface BoardProps {
  game: string;
  names: readonly string[];
  scores: readonly number[];
  /** By seat, a word on anybody who is not at the table. */
  absent?: readonly (string | undefined)[];
  dealer: number | null;
  winners: readonly number[];
  lines: readonly Line[];
}

/** The figures that corrections replaced in one seat's column. */
export function struckIn({ struck = [], figures }: Line, seat: number): (number | null)[] {
  const written = [...struck.map((earlier) => earlier[seat] ?? null), figures?.[seat] ?? null];
  return struck.map((earlier) => earlier[seat] ?? null).filter((figure, index) => figure !== written[index + 1]);
}
