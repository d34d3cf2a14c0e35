export type { Result, TableEvent, View } from "../platform/client/types";
export { CardTable } from "./CardTable";
export { archiveOf } from "./feed/archive";
export { Feed } from "./feed/feed";
export { Chips } from "./felt/Chips";
export type { CardTableProps, Player } from "./props";
export { ResultSheet } from "./sheets/ResultSheet";
