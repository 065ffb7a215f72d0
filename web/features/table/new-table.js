import { backend } from "../../backend/index.js";
import { planFor } from "../../player/seating.js";

/** Opens a table, and goes there. @param {import("../../player/seating.js").Wish} wish */
export async function newTable(wish) {
  const code = await backend.newTable(planFor(wish));
  location.hash = `#/t/${code}${wish.lobby ? `/${wish.lobby}` : ""}`;
}
