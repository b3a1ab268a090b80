// An n-tuple network for 3×3: the points still to come after a move, as a sum of table entries.

/** @import { Grid } from "./grid.js" */

import { tileSum } from "./grid.js";

const RANKS = 11;
const TABLE = RANKS ** 4;
const STAGES = 5;
const SHAPES = [
  [0, 1, 3, 4],
  [0, 1, 2, 3],
];
const TURNED = [2, 5, 8, 1, 4, 7, 0, 3, 6];
const MIRRORED = [2, 1, 0, 5, 4, 3, 8, 7, 6];

/** @param {number[]} shape */
function symmetries(shape) {
  const turns = [shape];
  for (let turn = 0; turn < 3; turn++) turns.push(turns[turn].map((cell) => TURNED[cell]));
  return turns.flatMap((cells) => [...cells, ...cells.map((cell) => MIRRORED[cell])]);
}

const CELLS = Uint8Array.from(SHAPES.flatMap(symmetries));
const entries = new Int32Array(CELLS.length / 4);

export const WEIGHT_COUNT = STAGES * SHAPES.length * TABLE;
export const POINTS_PER_WEIGHT = 8;

/**
 * Where the grid's weights are. Each 256 of tile sum has its own tables. The next call reuses the array.
 * @param {Grid} grid Tiles up to 1024.
 */
export function entriesOf(grid) {
  const stage = Math.min(tileSum(grid) >> 8, STAGES - 1) * SHAPES.length;
  for (let entry = 0, i = 0; entry < entries.length; entry++, i += 4) {
    const pair = grid[CELLS[i]] * RANKS + grid[CELLS[i + 1]];
    const tuple = (pair * RANKS + grid[CELLS[i + 2]]) * RANKS + grid[CELLS[i + 3]];
    entries[entry] = (stage + (entry >> 3)) * TABLE + tuple;
  }
  return entries;
}

/**
 * @param {Int8Array | Float32Array} weights
 * @param {Grid} grid
 */
export function predict(weights, grid) {
  entriesOf(grid);
  let total = 0;
  for (let entry = 0; entry < entries.length; entry++) total += weights[entries[entry]];
  return total * POINTS_PER_WEIGHT;
}
