export { CardTable } from "./CardTable";
export { archiveOf, markRead } from "./feed/archive";
export { Feed } from "./feed/feed";
export { ResultSheet } from "./sheets/ResultSheet";
