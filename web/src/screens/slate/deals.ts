import type { Remark, SlateRow, SlateState } from "../../platform/client/wire";
import { t } from "../../platform/words";

export type Deal = SlateRow["deal"];

export function remarkText({ code, args }: Remark): string {
  return t(code, args);
}

/** The seats at the table for this row, or for one that is yet to be written. */
export function seatsIn({ rows, at_table }: SlateState, row: number): number[] {
  return rows[row]?.seats ?? at_table;
}

export const LARGEST_TOTAL = 9999;
