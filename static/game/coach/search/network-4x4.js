// An n-tuple network for 4×4. It rates a board, between a move and its new tile, by how long the game
// will last with its tiles in order: from 0 to 1. scripts/train-4x4.js trains it.
//
// Tables for every size of tile would be too large to download, so it sees each cell as two decimal
// digits. The small digit tells apart the tiles up to 256, and the large digit those from 128 up.

/** @import { Grid } from "../grid.js" */

/** The rank of 1024. From here up only the order of the tiles counts, so 32768 is played like 4096. */
export const FIRST_RELATIVE = 10;
/** A table has a weight for every six digits. */
const TABLE = 1_000_000;
export const WEIGHT_COUNT = 6 * TABLE;
/** The log-odds that a weight of 1 adds. */
export const WEIGHT_UNIT = 1 / 100;
/** The search skips a move whose rating is this far behind. */
export const MARGIN = 0.02;
/** The indexes of the weights that the last prediction used, which training updates. */
export const usedIndexes = () => used;
const used = new Int32Array(48);

// A code holds small digits in its low bits and large digits above them, so that one sum builds both.
const SHIFT = 14;
const LOW = (1 << SHIFT) - 1;
/** @type {(rank: number, order: number) => number} */
const codeFor = (rank, order) =>
  rank && Math.min(rank, 9) + (Math.min(Math.max(order - 5, 1), 9) << SHIFT);
const codeOfRank = Int32Array.from({ length: 32 }, (_, rank) => codeFor(rank, rank));
const codes = new Int32Array(16);
const last = { present: -1 };

/** Whether every rank within a search has a bit of its own. @param {Grid} grid */
export const fits = (grid) => Math.max(...grid) < 24;

/** @param {Grid} grid */
const fillCodes = (grid) => {
  let present = 0;
  for (let cell = 0; cell < 16; cell++) present |= 1 << grid[cell];
  present >>= FIRST_RELATIVE;
  if (present !== last.present) {
    last.present = present;
    for (let rank = FIRST_RELATIVE, order = rank; present; rank++, present >>= 1) {
      if (present & 1) codeOfRank[rank] = codeFor(rank, order++);
    }
  }
  for (let cell = 0; cell < 16; cell++) codes[cell] = codeOfRank[grid[cell]];
};

/**
 * Adds the tuples of four parallel lines to `used`. Each tuple lies on two neighbouring lines, as
 * three cells of each or as four and two. Symmetric tuples share a table.
 * @param {number} at The first free place in `used`.
 * @param {number} first The first line's first cell.
 * @param {number} along The step to the next cell of a line.
 * @param {number} across The step to the next line.
 */
const addTuples = (at, first, along, across) => {
  for (let line = 0, lastTwo = 0, lastThree = 0, lastFour = 0; line < 4; line++) {
    const cell = first + line * across;
    const two = codes[cell] * 10 + codes[cell + along];
    const three = two * 10 + codes[cell + 2 * along];
    const four = three * 10 + codes[cell + 3 * along];
    if (line === 1 || line === 2) at = addPair(at, line - 1, lastThree, lastFour, two, three);
    if (line >= 2) at = addPair(at, 3 - line, three, four, lastTwo, lastThree);
    lastTwo = two;
    lastThree = three;
    lastFour = four;
  }
};

/**
 * The tuples of one line and the next line inwards. Only those along an edge use the large digits.
 * @type {(at: number, isInner: number, three: number, four: number, nextTwo: number, nextThree: number) => number}
 */
const addPair = (at, isInner, three, four, nextTwo, nextThree) => {
  used[at] = 2 * isInner * TABLE + (three & LOW) * 1000 + (nextThree & LOW);
  used[at + 1] = (2 * isInner + 1) * TABLE + (four & LOW) * 100 + (nextTwo & LOW);
  if (isInner) return at + 2;
  used[at + 2] = 4 * TABLE + (three >> SHIFT) * 1000 + (nextThree >> SHIFT);
  used[at + 3] = 5 * TABLE + (four >> SHIFT) * 100 + (nextTwo >> SHIFT);
  return at + 4;
};

/** @param {Int8Array | Float32Array} weights @param {Grid} grid */
export function predict(weights, grid) {
  fillCodes(grid);
  // The rows from the left and from the right, then the columns from the top and from the bottom.
  addTuples(0, 0, 1, 4);
  addTuples(12, 3, -1, 4);
  addTuples(24, 0, 4, 1);
  addTuples(36, 12, -4, 1);
  let total = 0;
  for (let i = 0; i < 48; i++) total += weights[used[i]];
  return 1 / (1 + Math.exp(-total * WEIGHT_UNIT));
}
