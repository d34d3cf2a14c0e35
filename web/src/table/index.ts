export { CardTable } from "./CardTable";
export { archiveOf } from "./feed/archive";
export { Feed } from "./feed/feed";
export { ResultSheet } from "./sheets/ResultSheet";
