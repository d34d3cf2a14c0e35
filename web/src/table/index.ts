export { CardTable, hasRoomAside } from "./CardTable";
export { PictureSheet } from "./ending/PictureSheet";
export { OwnPlaces, Standings } from "./ending/Standings";
export { isOut } from "./families";
export { archiveOf, markRead } from "./feed/archive";
export { Feed } from "./feed/feed";
export { ResultSheet } from "./sheets/ResultSheet";
