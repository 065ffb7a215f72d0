// Plain reasons why one move beats another. The twin of `coach/reasons.py`, which explains them.

import { CELLS, COLOURS, colourOf } from "../../../../rules/game.js";
import { isLink, LINES, NEIGHBOURS, numbersOf } from "./grid.js";
import { round, sumOf } from "./numbers.js";

/** @typedef {import("../../../../rules/position.js").Position} Position */
/** @typedef {import("./grid.js").Numbers} Numbers */
/** A move, with the numbers after it. @typedef {LegalMove & { after: Numbers }} Choice */
/** @typedef {Position & { before: Numbers }} Scene */
/** Gives true reasons, each with its worth. @typedef {(scene: Scene, played: Choice, best: Choice) => [number, Reason][]} Finder */

const LEAST_SHARE = 0.25;
const FACES = [1, 2, 3, 4, 5, 6];
const SUMS = [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12];

/** @type {(position: Position, played: LegalMove, best: LegalMove, lost: number) => Reason} */
export function reasonFor(position, played, best, lost) {
  const before = numbersOf(position.sheet);
  const [mine, better] = [played, best].map((move) => ({
    ...move,
    after: { ...before, [move.cell]: move.sum },
  }));
  const weighty = [pointsNow, lineSpoiled, ownCell, gap, linkChance, linksBlocked, setUp]
    .flatMap((find) => find({ ...position, before }, mine, better))
    .filter(([worth]) => worth >= LEAST_SHARE * lost)
    .sort(([one], [other]) => other - one);
  return weighty[0]?.[1] ?? { code: "long_run", cells: [] };
}

/** @type {Finder} */
function pointsNow(_, { points: played }, { points: best, cell, links }) {
  if (best <= played) return [];
  return [[best - played, { code: "points_now", cells: [cell, ...links], played, best }]];
}

/** @type {Finder} */
function lineSpoiled({ before }, played, best) {
  const spoiled = LINES.flatMap((cells) => {
    const links = cells.slice(1).filter((cell, at) => isLink(before[cell], before[cells[at]]));
    if (!links.length) return [];
    const [mine, better] = [played, best].map(({ after }) => mostPoints(cells, after));
    return [{ drop: better - mine, links: links.length, cells, mine, better }];
  });
  if (sumOf(spoiled.map(({ drop }) => drop)) <= 0) return [];
  return spoiled
    .filter(({ drop, cells }) => drop > 0 && cells.includes(played.cell))
    .map(({ drop, links, cells, mine, better }) => [
      0.2 * drop * (links + 0.5),
      { code: "line_spoiled", cells, played: mine, best: better },
    ]);
}

/** Whatever sums the line's free cells get. @param {string[]} line @param {Numbers} numbers */
function mostPoints(line, numbers) {
  let ends = [{ last: 0, links: 0 }];
  for (const cell of line) {
    ends = (numbers[cell] ? [numbers[cell]] : SUMS).map((number) => ({
      last: number,
      links: Math.max(...ends.map(({ last, links }) => links + Number(isLink(last, number)))),
    }));
  }
  const most = Math.max(...ends.map(({ links }) => links));
  return (most * (most + 1)) / 2;
}

/** @type {Finder} */
function ownCell({ before, colour, layout }, played, best) {
  const free = CELLS.filter((cell) => !before[cell]);
  const own = free.filter((cell) => colourOf(layout, cell) === colour);
  if (!own.includes(played.cell) || own.includes(best.cell) || free.length <= 3) return [];
  return [[1.5, { code: "own_cell", cells: own, played: own.length - 1, best: own.length }]];
}

/** @type {Finder} */
function gap(_, played, best) {
  const [mine, better] = [played, best].map(deadGaps);
  if (mine.length <= better.length) return [];
  return [[0.9 * (mine.length - better.length), { code: "gap", cells: mine[0] }]];
}

/** Runs of the cell, a free cell and a number, where no sum links to both. @param {Choice} move */
function deadGaps({ cell, sum, after }) {
  return LINES.flatMap((line) => [0, 1, 2].map((start) => line.slice(start, start + 3)))
    .flatMap((run) => [run, [...run].reverse()])
    .filter(([near, middle, far]) => near === cell && !after[middle] && after[far])
    .filter(([, , far]) => !SUMS.some((n) => isLink(sum, n) && isLink(n, after[far])));
}

/** @type {Finder} */
function linksBlocked({ before }, played, best) {
  const [mine, better] = [played, best].map(({ cell, sum }) =>
    NEIGHBOURS[cell].filter((other) => before[other] && !isLink(before[other], sum)),
  );
  if (mine.length <= better.length) return [];
  const counts = { played: mine.length, best: better.length };
  return [[0.8 * (mine.length - better.length), { code: "links_blocked", cells: mine, ...counts }]];
}

/** @type {Finder} */
function setUp(_, played, best) {
  if (preparations(played).length) return [];
  return preparations(best)
    .sort((one, other) => one.links - other.links || one.ways - other.ways)
    .slice(-1)
    .map(({ cell, sum, links }) => [
      0.6 * links,
      { code: "set_up", cells: [cell], sum, best: links },
    ]);
}

/** Moves beside this one that would then make several links. @param {Choice} move */
function preparations({ after, ...move }) {
  return NEIGHBOURS[move.cell]
    .flatMap((cell) =>
      SUMS.filter((sum) => !after[cell] && isLink(sum, move.sum)).map((sum) => ({
        cell,
        sum,
        links: NEIGHBOURS[cell].filter((other) => isLink(after[other], sum)).length,
        ways: 6 - Math.abs(sum - 7),
      })),
    )
    .filter(({ links }) => links > 1);
}

/** @type {Finder} */
function linkChance(scene, played, best) {
  const [mine, better] = [played, best].map(({ after }) => round(100 * chanceOfLink(scene, after)));
  if (better < mine + 8) return [];
  const cells = NEIGHBOURS[best.cell].filter((cell) => !best.after[cell]);
  return [[0.05 * (better - mine), { code: "link_chance", cells, played: mine, best: better }]];
}

/** That the next roll allows some move that makes a link. @param {Position} position @param {Numbers} numbers */
function chanceOfLink({ colour, layout }, numbers) {
  const free = CELLS.filter((cell) => !numbers[cell]);
  const wanted = COLOURS.filter((die) => die !== colour).map((die) =>
    free
      .filter((cell) => [colour, die].includes(colourOf(layout, cell)))
      .flatMap((cell) => NEIGHBOURS[cell].map((other) => numbers[other])),
  );
  const misses = FACES.map((own) =>
    wanted
      .map((around) => FACES.filter((face) => !around.some((n) => isLink(n, own + face))).length)
      .reduce((product, ways) => product * ways),
  );
  return 1 - sumOf(misses) / 6 ** 5;
}
