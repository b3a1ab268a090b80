// Rates the four moves of a position: the exact risk of each, and how often the coach goes on to
// make a target tile, in seeded games that it plays faster than for a hint. On 3×3 that is solved.

/** @import { Grid, Option } from "../grid.js" */

import { intervalOf, trails } from "../../model/margins.js";
import { sizeOf } from "../../model/shape.js";
import { movesTo } from "../../model/targets.js";
import { countEmpty, FOUR_CHANCE, legalMoves, seeded, TILES } from "../grid.js";
import { bestMove, networkFor } from "./best-move.js";
import { HORIZON, stuckChance } from "./risk.js";
import { LARGEST_SOLVED_RANK, solverFor } from "./solve-3x3.js";

/**
 * `atOnce` and `soon` are the chances of being stuck within 1 and within HORIZON moves. `makes` says
 * that the move itself makes the target, and `isBehind` that another is clearly better.
 * @typedef {{direction: number, atOnce: number, soon: number, makes: boolean, results: number[],
 *   exact?: number, isBehind: boolean}} Rating It has the `results` of games, or the `exact` chance.
 * @typedef {{board: readonly number[], target: number}} Query
 */

/** @type {Record<number, number>} The nodes that one game may search, by size: about 10 ms. */
const GAME_NODES = { 3: 4000, 4: 4000, 5: 2000, 6: 600 };
const OPENING_MOVES = 10;
const OPENING_BUDGET_FACTOR = 10;
/** Games go on until a move's interval is this narrow. */
const WIDTH = { contender: 0.04, behind: 0.1 };
const SLICE_MS = 60;
const MAX_MS = 20_000;
/** Exact chances that differ by less than this look the same on the page. */
const TIE = 0.0005;
/** @type {{rank: number, solve: (after: Grid) => number} | undefined} Kept, as it remembers every board. */
let solver;

/**
 * The player of these games. A game's budget is fixed, so a nearer target leaves more for each move.
 * @param {Grid} start @param {number} rank
 * @returns {(grid: Grid, played: number) => Option | undefined}
 */
function playerFor(start, rank) {
  const board = Array.from(start, (each) => TILES[each]);
  const budget = GAME_NODES[sizeOf(start)] / Math.max(movesTo(board, TILES[rank]), 30);
  /** @type {Map<string, Option | undefined>} */
  const known = new Map();
  return (grid, played) => {
    if (played >= OPENING_MOVES || countEmpty(grid) > 1) return bestMove(grid, budget);
    // A crowded start decides most games, and the same few positions recur in all of them. So each
    // of those gets a deep search, whose result is cached.
    const key = String.fromCharCode(...grid);
    if (!known.has(key)) known.set(key, bestMove(grid, OPENING_BUDGET_FACTOR * budget));
    return known.get(key);
  };
}

/**
 * Whether a move merges two tiles into one of `rank`: then it leaves more of those or larger.
 * @param {Grid} grid @param {Grid} after @param {number} rank
 */
function makes(grid, after, rank) {
  let gained = 0;
  for (let cell = 0; cell < grid.length; cell++) {
    if (after[cell] >= rank) gained += TILES[after[cell]];
    if (grid[cell] >= rank) gained -= TILES[grid[cell]];
  }
  return gained > 0;
}

/**
 * Adds the first of a seeded series of tiles whose cell is free, so that boards that differ still
 * get the same tile wherever they can.
 * @param {Grid} grid @param {() => number} random
 */
function addSameTile(grid, random) {
  const rank = random() < FOUR_CHANCE ? 2 : 1;
  let cell;
  do cell = Math.floor(random() * grid.length);
  while (grid[cell]);
  grid[cell] = rank;
}

/**
 * Plays game number `game` until the tile is made or no move is left. It yields after every move.
 * @param {Grid} start It awaits its new tile.
 * @param {number} rank @param {ReturnType<typeof playerFor>} player @param {number} game
 */
function* reaches(start, rank, player, game) {
  for (let grid = start.slice(), played = 0; ; played++) {
    addSameTile(grid, seeded((game << 16) + played));
    const hasHalves = grid.indexOf(rank - 1) !== grid.lastIndexOf(rank - 1);
    if (hasHalves && legalMoves(grid).some(({ after }) => makes(grid, after, rank))) return true;
    const best = player(grid, played);
    if (!best) return false;
    grid = best.after.slice();
    yield;
  }
}

/** @param {Rating} rating */
function needsGames({ makes, results, isBehind }) {
  const { low, high } = intervalOf(results);
  return !makes && high - low > (isBehind ? WIDTH.behind : WIDTH.contender);
}

/**
 * Yields the ratings repeatedly, based on more and more games.
 * @param {Grid} grid @param {number} target @returns {Generator<Rating[], void>}
 */
export function* estimateOdds(grid, target) {
  const rank = Math.log2(target);
  const player = playerFor(grid, rank);
  const options = legalMoves(grid);
  /** @type {Rating[]} */
  const ratings = options.map(({ direction, after }) => ({
    direction,
    atOnce: stuckChance(after, 1),
    soon: stuckChance(after, HORIZON),
    makes: makes(grid, after, rank),
    results: [],
    isBehind: false,
  }));
  if (grid.length === 9 && rank <= LARGEST_SOLVED_RANK && Math.max(...grid) < rank) {
    if (solver?.rank !== rank) solver = { rank, solve: solverFor(rank) };
    const { solve } = solver;
    const solveAll = () =>
      options.map(({ after }, index) => (ratings[index].makes ? 1 : solve(after)));
    while (solveAll().some(Number.isNaN)) yield ratings;
    const chances = solveAll();
    const least = Math.max(...chances) - TIE;
    return yield chances.map((exact, index) => ({
      ...ratings[index],
      exact,
      isBehind: exact < least,
    }));
  }
  do {
    for (const [index, rating] of ratings.entries()) {
      const { makes, results } = rating;
      rating.isBehind =
        !makes && ratings.some((each) => each.makes || trails(results, each.results));
      if (!needsGames(rating)) continue;
      const game = reaches(options[index].after, rank, player, results.length);
      let step = game.next();
      for (; !step.done; step = game.next()) yield ratings;
      results.push(Number(step.value));
    }
    yield ratings;
  } while (ratings.some(needsGames));
}

/** @type {{key: string, steps: Generator<Rating[], void>, ratings: Rating[], spent: number} | undefined} */
let latest;

/**
 * Works for SLICE_MS, and continues the last call's work if the query is the same. A page asks
 * again for as long as it wants a better estimate, so it never has to cancel.
 * @param {Grid} grid @param {Omit<Query, "board">} query
 */
export function refineOdds(grid, { target }) {
  // Games that were played before the network arrived are by another player, and are dropped.
  const key = `${grid} ${target} ${!!networkFor(grid)}`;
  if (latest?.key !== key) {
    latest = { key, steps: estimateOdds(grid, target), ratings: [], spent: 0 };
  }
  const began = performance.now();
  let step = latest.steps.next();
  for (; !step.done; step = latest.steps.next()) {
    latest.ratings = step.value;
    if (performance.now() - began > SLICE_MS) break;
  }
  latest.spent += performance.now() - began;
  const hasEnough = latest.spent > MAX_MS && latest.ratings.some(({ results }) => results.length);
  return { ratings: latest.ratings, done: !!step.done || hasEnough };
}
