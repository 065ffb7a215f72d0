// The ladder of bots, and a player's record against each.

/** Weakest first. */
export const LADDER = /** @type {const} */ (["beginner", "easy", "medium", "hard", "champion"]);

/** @typedef {Partial<Record<Level, { wins: number, losses: number }>>} Duels */

/** A game counts against each of its bots, if the player had one seat and no help. A `sign` of -1 takes it out. @type {(duels: Duels, game: Summary, sign?: number) => Duels} */
export function withGame(duels, { seats }, sign = 1) {
  const [own, second] = seats.filter(({ mine }) => mine);
  const after = { ...duels };
  for (const { bot, place } of own && !second && !own.helped ? seats : []) {
    if (!bot) continue;
    const [{ wins, losses }, lead] = [
      after[bot] ?? { wins: 0, losses: 0 },
      Number(place) - Number(own.place),
    ];
    after[bot] = { wins: wins + sign * +(lead > 0), losses: losses + sign * +(lead < 0) };
  }
  return after;
}

/** The one above the strongest that has been beaten. @param {Duels} duels */
export function nextRival(duels) {
  const beaten = LADDER.map((level) => Boolean(duels[level]?.wins)).lastIndexOf(true);
  return LADDER[Math.min(beaten + 1, LADDER.length - 1)];
}
