// A history goes to the server in parts that it accepts, oldest first.

import { Refusal } from "../../ui/notices.js";
import { blameTheFile, insist, PATIENT } from "./http.js";

const MOST_GAMES = 100;
/** The server takes 1 MiB, which leaves room for what surrounds the games. */
const MOST_BYTES = 1_000_000;

/** @type {PastGames["importHistory"]} */
export async function importInParts({ format, version, games }) {
  const sizes = games.map((game) => new TextEncoder().encode(`${JSON.stringify(game)},`).length);
  /** @type {ImportOutcome} */
  const outcome = { added: 0, damaged: [] };
  try {
    for (let end = games.length; end > 0; ) {
      const start = startOfPart(sizes, end);
      if (start === end) {
        outcome.damaged.unshift({ game: end--, message: "too large to be a game" });
        continue;
      }
      const body = { format, version, games: games.slice(start, end) };
      const { added, damaged = [] } = await insist(
        "POST /api/me/history/import",
        { query: { skip_damaged: true }, body },
        PATIENT,
      ).catch(blameTheFile);
      outcome.added += added;
      outcome.damaged.unshift(...damaged.map((one) => ({ ...one, game: start + one.game })));
      end = start;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    outcome.stopped = error;
  }
  return outcome;
}

/** @type {(sizes: number[], end: number) => number} */
function startOfPart(sizes, end) {
  let [start, room] = [end, MOST_BYTES];
  while (start > 0 && end - start < MOST_GAMES && sizes[start - 1] <= room) room -= sizes[--start];
  return start;
}
