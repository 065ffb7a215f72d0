// The opening's six moves. The player is red, and their own cell comes last, as the coach advises.

/** What it teaches, the cell, the other die, and the five faces. */
const SCRIPT = /** @type {const} */ ([
  ["add", "B1", "blue", "43152"],
  ["link", "C1", "black", "25413"],
  ["extreme", "C4", "yellow", "62365"],
  ["more", "D1", "yellow", "31624"],
  ["more", "E1", "green", "54631"],
  ["line", "A1", "green", "36125"],
]);

export const STEPS = SCRIPT.map(([topic, cell, other, faces]) => {
  const [red, blue, black, yellow, green] = [...faces].map(Number);
  const dice = { red, blue, black, yellow, green };
  return { topic, other, dice, move: { cell, sum: dice.red + dice[other] } };
});
