export { archiveOf } from "./archive";
export { CardTable } from "./CardTable";
export { Chips } from "./Chip";
export { Feed } from "./feed";
export type { CardTableProps, Player } from "./props";
export { ResultSheet } from "./sheets";
export type { Result, TableEvent, View } from "./types";
