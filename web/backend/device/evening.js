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
  // Wins that came with a name go with it too: Cleopatra passes through Cleo as she types.
  const renamed = players.filter((it) => it.won_as !== undefined && it.won_as !== markOf(it));
  for (const it of [...(leaving ? [leaving] : []), ...renamed]) {
    if (it.wins_before === undefined) continue;
    bench.push({ mine: it.mine, mark: it.won_as ?? markOf(it), wins: it.wins_before });
    delete it.wins_before;
    delete it.won_as;
  }
  const people = players.filter(({ mine }) => mine);
  for (const player of players) {
    const known = bench.filter(({ mine }) => mine === player.mine);
    const alone = player === coming && known.length === 1 && people.length === 1;
    const back = known.find(({ mark }) => alone || mark === markOf(player));
    if (!back || player.wins_before !== undefined) continue;
    bench.splice(bench.indexOf(back), 1);
    player.wins_before = back.wins;
    if (!alone) player.won_as = back.mark;
  }
  game.bench = bench.slice(-BENCH);
}
