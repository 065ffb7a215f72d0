// The score of a run of rematches. The twin of `tables/evening.py`.

const BENCH = 20;

/** @param {DevicePlayer} player */
const markOf = ({ name }) => name.trim().toLowerCase();

/**
 * The wins of one who leaves wait on the bench, and whoever is back has theirs again.
 * @type {(game: DeviceGame, change: { leaving?: DevicePlayer, coming?: DevicePlayer }) => void}
 */
export function settleWins(game, { leaving, coming }) {
  const { bench, players } = game;
  if (!bench) return;
  if (leaving?.wins_before !== undefined)
    bench.push({ mine: leaving.mine, mark: markOf(leaving), wins: leaving.wins_before });
  const people = players.filter(({ mine }) => mine);
  for (const player of players) {
    const known = bench.filter(({ mine }) => mine === player.mine);
    const alone = player === coming && known.length === 1 && people.length === 1;
    const back = known.find(({ mark }) => alone || mark === markOf(player));
    if (!back || player.wins_before !== undefined) continue;
    bench.splice(bench.indexOf(back), 1);
    player.wins_before = back.wins;
  }
  game.bench = bench.slice(-BENCH);
}
