// What `index.js` fetches with the page's second part.

export { boards } from "./device/boards/index.js";
export * as deals from "./device/deals.js";
export * as past from "./device/history.js";
export * as filing from "./device/history-file.js";
export { checkedRecord } from "./device/reading.js";
export { school } from "./device/school/index.js";
export { upgrade } from "./device/upgrade.js";
export { completeLists } from "./device/upgrade-lists.js";
export { clubs } from "./server/clubs.js";
export { devices } from "./server/devices.js";
export { games } from "./server/games.js";
export { matches } from "./server/matches.js";
export { services } from "./server/services.js";
export { look, sync } from "./server/sync.js";
export { progress } from "./server/sync-state.js";
