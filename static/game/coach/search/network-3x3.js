// An n-tuple network for 3×3. It rates a board, between a move and its new tile, by how much of
// the next hundred or so moves the game will last: from 0 to 1. scripts/train-3x3.js trains it.

/** @import { Grid } from "../grid.js" */

import { ORIENTATIONS, tileSum } from "../grid.js";
import { MAX_GROWTH } from "./transposition-table.js";

const RANKS = 11;
const SHAPES = [
  [0, 1, 2, 3, 4],
  [0, 1, 2, 3, 6],
];
const SHAPE_CELLS = 5;
const CELLS = Uint8Array.from(
  SHAPES.flatMap((shape) => ORIENTATIONS[3].flatMap((cells) => shape.map((cell) => cells[cell]))),
);

export const WEIGHT_COUNT = SHAPES.length * RANKS ** SHAPE_CELLS;
/** The log-odds that a weight of 1 adds. */
export const WEIGHT_UNIT = 1 / 64;
/** The indexes of the weights that the last prediction used, which training updates. */
export const used = new Int32Array(CELLS.length / SHAPE_CELLS);

/** The search skips a move whose rating is this far behind. */
export const MARGIN = 0.02;

/** It knows tiles up to 1024, all that a game can make; a set-up position may hold more. @param {Grid} grid */
export const fits = (grid) => tileSum(grid) + MAX_GROWTH < 2048;

/**
 * @param {Int8Array | Float32Array} weights
 * @param {Grid} grid Tiles up to 1024.
 */
export function predict(weights, grid) {
  let total = 0;
  for (let tuple = 0, i = 0; tuple < used.length; tuple++, i += SHAPE_CELLS) {
    // The eight symmetries of a shape share its table.
    const three =
      (((tuple >> 3) * RANKS + grid[CELLS[i]]) * RANKS + grid[CELLS[i + 1]]) * RANKS +
      grid[CELLS[i + 2]];
    used[tuple] = (three * RANKS + grid[CELLS[i + 3]]) * RANKS + grid[CELLS[i + 4]];
    total += weights[used[tuple]];
  }
  return 1 / (1 + Math.exp(-total * WEIGHT_UNIT));
}
