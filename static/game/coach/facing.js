// Turns a 5×5 board so that its snake starts at the top left, whichever corner the player chose.

/** @import { Grid } from "./grid.js" */

const SIZE = 5;
/** A hole is worth filling once a later tile has this rank. */
const WORTH_FILLING = 7;
const LEAST_HOLE = 3;

/**
 * For each of the eight ways to hold a board, the cell that comes to lie in each place.
 * The bits of a way mirror the columns, mirror the rows, and swap rows with columns.
 */
export const WAYS = Array.from({ length: 8 }, (_, way) =>
  Uint8Array.from({ length: SIZE * SIZE }, (_, place) => {
    const [row, column] = [Math.floor(place / SIZE), place % SIZE];
    const x = way & 1 ? SIZE - 1 - column : column;
    const y = way & 2 ? SIZE - 1 - row : row;
    return way & 4 ? x * SIZE + y : y * SIZE + x;
  }),
);

/**
 * The first tile of the top row that is smaller than a later one. Its rank is 0 if there is none.
 * @param {Grid} grid
 * @param {Uint8Array} way
 */
export function holeIn(grid, way) {
  let hole = { column: 0, rank: 0 };
  for (let place = way.length - 1, later = 0; place >= 0; place--) {
    const rank = grid[way[place]];
    if (place < SIZE && rank < later && later >= WORTH_FILLING) {
      hole = { column: place, rank: Math.max(rank, LEAST_HOLE) };
    }
    later = Math.max(later, rank);
  }
  return hole;
}
