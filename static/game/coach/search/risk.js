// Exact chances of getting stuck. Nothing here is sampled, cut off or estimated.

/** @import { Grid, Option } from "../grid.js" */

import { countEmpty, legalMoves, overNewTiles } from "../grid.js";

/** The furthest that a stated chance looks ahead. */
export const HORIZON = 5;
/** A move that is riskier than the safest by less than this is about as safe. */
const AS_SAFE = 0.05;

/**
 * The moves that are about as safe as any.
 * @param {Option[]} options
 */
export function safestMoves(options) {
  const sure = options.filter(({ after }) => !stuckChance(after, 1));
  const hopeful = options.filter(({ after }) => stuckChance(after, 1) < 1);
  const choice = [sure, hopeful].find((moves) => moves.length) ?? options;
  const chances = choice.map(({ after }) => stuckChance(after, HORIZON));
  return choice.filter((_, i) => chances[i] < Math.min(...chances) + AS_SAFE);
}

/**
 * The chance of having no move left within `moves` moves, the one just made included, when
 * every later move is chosen to make that chance least.
 * @param {Grid} after The board between a move and its new tile.
 * @param {number} moves
 * @param {Map<string, number>} known
 * @returns {number}
 */
export function stuckChance(after, moves, known = new Map()) {
  // Only a full board is stuck, and a move fills one cell at most.
  if (countEmpty(after) > moves) return 0;
  const key = String.fromCharCode(moves, ...after);
  const chance =
    known.get(key) ?? overNewTiles(after, (next) => leastChance(next, moves - 1, known));
  known.set(key, chance);
  return chance;
}

/**
 * @param {Grid} grid
 * @param {number} moves
 * @param {Map<string, number>} known
 */
function leastChance(grid, moves, known) {
  // The move that leaves most empty cells is tried first. It is the likeliest to have no risk,
  // which ends the search.
  const options = legalMoves(grid).sort((a, b) => countEmpty(b.after) - countEmpty(a.after));
  let least = 1;
  for (const { after } of options)
    if (least) least = Math.min(least, stuckChance(after, moves, known));
  return least;
}
