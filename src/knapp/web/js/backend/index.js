import { games } from "./server/games.js";
import { services } from "./server/services.js";

/** @type {Backend} */
export const backend = { ...games, server: services };
