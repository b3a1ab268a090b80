// The static value of a board, summed over its rows and columns, for boards that no network rates.
// The terms and their weights are those published for nneonneo/2048-ai.

/** @import { Evaluator } from "./expectimax.js" */
/** @import { Grid } from "../grid.js" */

import { sizeOf } from "../../model/shape.js";

const STUCK_PENALTY = 1_500_000;
const EMPTY = 270;
const MERGEABLE = 700;
const RANKS = Array.from({ length: 64 }, (_, rank) => rank);
// Rounded, so that every JavaScript engine makes the same choices.
const BULK = Int32Array.from(RANKS, (rank) => Math.round(11 * rank ** 3 * Math.sqrt(rank)));
const HEIGHT = Int32Array.from(RANKS, (rank) => 47 * rank ** 4);

/**
 * Rewards empty cells and equal neighbours; charges for unmerged tiles, and for a line
 * that both rises and falls.
 * @param {Grid} grid
 * @param {number} first The line's first cell.
 * @param {number} step
 * @param {number} size
 */
function judgeLine(grid, first, step, size) {
  let value = 0;
  let rises = 0;
  let falls = 0;
  let last = 0;
  let inRun = false;
  let height = HEIGHT[grid[first]];
  for (let i = 0, cell = first; i < size; i++, cell += step) {
    const rank = grid[cell];
    const change = HEIGHT[rank] - height;
    height += change;
    if (change > 0) rises += change;
    else falls -= change;
    if (!rank) {
      value += EMPTY;
      continue;
    }
    value -= BULK[rank];
    if (rank === last) value += inRun ? MERGEABLE : 2 * MERGEABLE;
    inRun = rank === last;
    last = rank;
  }
  return value - Math.min(rises, falls);
}

/** @param {Grid} grid */
export function judgeLines(grid) {
  const size = sizeOf(grid);
  let value = 0;
  for (let line = 0; line < size; line++) {
    value += judgeLine(grid, line * size, 1, size) + judgeLine(grid, line, size, size);
  }
  return value;
}

/** @type {Evaluator} */
const PRUNED = {
  value: judgeLines,
  stuck: (grid) => judgeLines(grid) - STUCK_PENALTY,
  margin: 0,
};
/** @type {Evaluator} */
const UNPRUNED = { ...PRUNED, margin: Number.MAX_VALUE };

/** Skipping moves weakens the search on 4×4, and other boards need the speed. @param {Grid} grid */
export const heuristicFor = (grid) => (sizeOf(grid) === 4 ? UNPRUNED : PRUNED);
