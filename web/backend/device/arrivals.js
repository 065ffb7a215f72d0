// Games that come from a file or a server. Different moves are different games.

import { find, save, versionsOf } from "./games.js";
import { keyOf, originOf, roundLines } from "./items.js";
import { isFinished } from "./view.js";

/** Whether `later` holds all that was played in `earlier`. @type {(later: DeviceGame, earlier: DeviceGame) => boolean} */
function continues(later, earlier) {
  const [own, other] = [later, earlier].map((game) => game.correction?.id ?? 0);
  if (other > own && !isFinished(later)) return false;
  // A corrected roll takes back the round that it belongs to.
  const corrected = own > other && !isFinished(earlier) && later.correction?.round;
  const undone = corrected === earlier.rounds.length ? 1 : 0;
  const [all, some] = [later, earlier].map(roundLines);
  return some.slice(0, some.length - undone).every((line, at) => line === all[at]);
}

/**
 * It takes the place of its own beginning, and of nothing else.
 * @type {(store: Store, game: DeviceGame) => Promise<{ kept: DeviceGame, added: boolean }>}
 */
export async function addGame(store, game) {
  const versions = await versionsOf(store, game);
  const known = versions.find((own) => continues(own, game));
  if (known) return { kept: known, added: false };
  const behind = versions.find((own) => continues(game, own));
  const id = behind?.id ?? ((await find(store, game.id)) ? keyOf(game).slice(-32) : game.id);
  const origin = id === originOf(game) ? undefined : originOf(game);
  const kept = await save(store, { ...game, id, origin, version: behind?.version ?? 0 });
  return { kept, added: true };
}

/** What may be newer in a server's copy: a withdrawn name, or a wrong clock put right. @type {(store: Store, own: DeviceGame, copy: DeviceGame) => Promise<unknown>} */
export function updateFinished(store, own, copy) {
  const players = own.players.map((one, at) => ({
    ...one,
    name: copy.players[at].name && one.name,
  }));
  const mended = own.replay && !copy.replay && { replay: false, finished_at: copy.finished_at };
  return save(store, { ...own, players, ...mended });
}
