// Chooses a move: picks the judge and search that suit the board, and deepens until a budget of nodes is spent.

/** @import { Judge } from "./expectimax.js" */
/** @import { Grid, Option } from "./grid.js" */

import { expected } from "./expectimax.js";
import { legalMoves, sizeOf, tileSum } from "./grid.js";
import { judgeLines, STUCK_PENALTY } from "./heuristic.js";
import { effort, forget, MAX_DEPTH, MOST_GROWTH } from "./memory.js";
import { rate } from "./network.js";
import { expectedPacked, fitsPacked } from "./packed.js";
import { stuckChance } from "./risk.js";

const LONG_SEARCH = 6;

/** @type {Judge} */
const NETWORK = { value: rate, stuck: () => 0, margin: 0.02 };
/** @type {Judge} */
const LINES = { value: judgeLines, stuck: (grid) => judgeLines(grid) - STUCK_PENALTY, margin: 0 };

/**
 * The network knows tiles up to 1024, all that a 3×3 game can make; a set-up position may hold more.
 * @param {Grid} grid
 */
const judgeFor = (grid) =>
  grid.length === 9 && tileSum(grid) + MOST_GROWTH < 2048 ? NETWORK : LINES;

/**
 * A function that rates the boards that follow this one, each before its new tile.
 * @param {Grid} grid
 * @param {number} depth
 * @returns {(after: Grid) => number}
 */
export function raterFor(grid, depth) {
  const judge = judgeFor(grid);
  if (!depth) return judge.value;
  return fitsPacked(grid)
    ? (after) => expectedPacked(after, depth)
    : (after) => expected(judge, after, depth);
}

/**
 * Whether a long search rates one move well above another. Only the packed search is quick enough
 * to ask; elsewhere the answer is yes.
 * @param {Grid} grid
 * @param {Option} better
 * @param {Option} worse
 */
export function farBetter(grid, better, worse) {
  if (!fitsPacked(grid)) return true;
  forget();
  const gap = expectedPacked(better.after, LONG_SEARCH) - expectedPacked(worse.after, LONG_SEARCH);
  return gap > STUCK_PENALTY / 50;
}

/**
 * Games are lost when many different tiles wait to be merged, so that is where the nodes go.
 * @param {Grid} grid
 */
function budgetFor(grid) {
  const waiting = new Set(grid.filter((rank) => rank > 3)).size;
  if (fitsPacked(grid)) return 600 * 1.5 ** Math.min(waiting, 10);
  if (sizeOf(grid) === 3) return 50 * 6 ** Math.min(waiting, 3);
  return sizeOf(grid) === 4 ? 4000 : 150;
}

/**
 * The moves with their searched values, best first. Values compare only within one answer.
 * @param {Grid} grid
 * @param {number} budget No deeper pass starts once this many nodes have been searched.
 * @param {Option[]} options The moves to rate.
 * @returns {(Option & {value: number})[]}
 */
export function rateMoves(grid, budget = budgetFor(grid), options = legalMoves(grid)) {
  const rated = options.map((option) => ({ ...option, value: 0 }));
  forget();
  for (let depth = 1; depth < MAX_DEPTH && effort.nodes < budget; depth++) {
    const rater = raterFor(grid, depth);
    for (const option of rated) option.value = rater(option.after);
  }
  return rated.sort((a, b) => b.value - a.value);
}

/**
 * The best move, or nothing if the game is over. It can lose at once only if every move can.
 * @param {Grid} grid
 * @param {number} [budget]
 * @returns {Option | undefined}
 */
export function bestMove(grid, budget) {
  const legal = legalMoves(grid);
  const safe = legal.filter(({ after }) => !stuckChance(after, 1));
  const options = safe.length ? safe : legal;
  return options.length < 2 ? options[0] : rateMoves(grid, budget, options)[0];
}
