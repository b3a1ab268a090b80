// Expectimax for 5×5, where a game lasts a quarter of a million moves. Each level of the
// search holds its board both as rows and as columns, so a new tile changes just two lines, and the
// other eight are slid only once.

/** @import { Grid, Orientation } from "../grid.js" */

import { FOUR_CHANCE, ORIENTATIONS, tileSum } from "../grid.js";
import { depthAfterTile, FOUR_DEPTH, foursMatter } from "./expectimax.js";
import * as snake from "./snake-lines.js";
import { tileToGrow } from "./tile-to-grow.js";
import {
  hasValue,
  MAX_DEPTH,
  MAX_GROWTH,
  readValue,
  searchState,
  slotOf,
  writeValue,
} from "./transposition-table.js";

// The JIT compiler inlines a module's own constants, but not imported bindings.
const { setTileToGrow, judgeCross, slideLine } = snake;

const SIZE = 5;
const BITS = 5;
const NONE = -(2 ** 30);
/** A move that loses this much value has put the snake out of order. */
export const DISORDER = 30_000;
/** A game is so long that small risks do happen, so value lost beyond RUIN counts many times over. */
const RUIN = 60_000;
const RUIN_PENALTY = 12;
/** The cost of losing. If it were higher, the search would ruin its snake to avoid a tiny risk. */
const STUCK = 30_000_000;
/** Moves 0 and 1 slide the rows, left and right; moves 2 and 3 the columns, up and down. */
const DOWN = 3;

/** The length of one search level in the arrays below. A last resort adds two levels at most. */
const LEVEL = 4 * SIZE;
const perLevel = () => new Int32Array(LEVEL * (MAX_DEPTH + 3));
/** The rows, then the columns. */
const lines = perLevel();
/** For each move, its lines as they would be with no new tile, and a bit for each changed line. */
const slid = perLevel();
const changed = perLevel();
/** New tiles in neighbouring empty cells often slide to the same board, so the last result is cached. */
const lastLine = perLevel();
const lastValue = perLevel();
/** The value below which a move puts the snake out of order. */
const floor = perLevel();
/** The value below which the snake counts as ruined. */
let ruinedBelow = NONE;

/**
 * Whether every tile and value within the search fits its bits.
 * @param {Grid} grid
 */
export const fits5x5 = (grid) => grid.length === 25 && tileSum(grid) + MAX_GROWTH < 2 ** 22;

/**
 * The orientation in which the board is most like a snake that starts at the top left.
 * @param {Grid} grid
 */
function bestOrientation(grid) {
  setTileToGrow(0, 0);
  ruinedBelow = NONE;
  const values = ORIENTATIONS[SIZE].map((orientation) => load(grid, orientation));
  return ORIENTATIONS[SIZE][values.indexOf(Math.max(...values))];
}

/**
 * Most moves are easy. The budget grows as the board fills, and while the snake's top row can slide,
 * since a forced move could then pull the largest tile from its corner.
 * @param {Grid} grid
 */
export function budget5x5(grid) {
  load(grid, bestOrientation(grid));
  const canSlide = gapsOf(lines[0]) !== 0 || slideLine(lines[0], 0) !== lines[0];
  const taken = grid.reduce((count, rank) => count + +(rank > 3), 0);
  return 40 * 2 ** Math.min(Math.max(taken - 7, canSlide ? 6 : 0), 10);
}

/**
 * A search of the boards that follow this one, for the snake that it is nearest to.
 * @param {Grid} grid
 * @returns {(after: Grid, depth: number) => number}
 */
export function search5x5(grid) {
  const orientation = bestOrientation(grid);
  const { column, rank } = tileToGrow(grid, orientation);
  setTileToGrow(column, rank);
  const start = load(grid, orientation);
  return (after, depth) => {
    setTileToGrow(column, rank);
    ruinedBelow = start - RUIN;
    const staticValue = load(after, orientation);
    return depth ? expected(0, depth, staticValue) : staticValue;
  };
}

/** @type {(grid: Grid, orientation: Orientation) => number} */
const load = (grid, orientation) => {
  for (let y = 0; y < SIZE; y++) {
    lines[y] = 0;
    for (let x = 0; x < SIZE; x++) lines[y] |= grid[orientation[y * SIZE + x]] << (BITS * x);
  }
  return complete(0, 0);
};

/**
 * Works out a level's columns from its rows, or its rows from its columns, and judges its board.
 * @type {(at: number, fromColumns: number) => number}
 */
const complete = (at, fromColumns) => {
  const from = at + fromColumns * SIZE;
  const to = at + SIZE - fromColumns * SIZE;
  const a = lines[from];
  const b = lines[from + 1];
  const c = lines[from + 2];
  const d = lines[from + 3];
  const e = lines[from + 4];
  let value = 0;
  for (let i = 0, shift = 0; i < SIZE; i++, shift += BITS) {
    const near = ((a >> shift) & 31) | (((b >> shift) & 31) << 5) | (((c >> shift) & 31) << 10);
    lines[to + i] = near | (((d >> shift) & 31) << 15) | (((e >> shift) & 31) << 20);
    value = (value + judgeCross(lines[at + i], lines[at + SIZE + i], i)) | 0;
  }
  return value < ruinedBelow ? value - RUIN_PENALTY * (ruinedBelow - value) : value;
};

/** @param {number} line */
const gapsOf = (line) => ~(line | (line >> 1) | (line >> 2) | (line >> 3) | (line >> 4)) & 0x108421;

/** @type {(at: number, depth: number, staticValue: number) => number} */
const expected = (at, depth, staticValue) => {
  let high = 1;
  let low = 1;
  let gaps = 0;
  for (let y = 0; y < SIZE; y++) {
    high = Math.imul((high ^ (high >>> 15)) + lines[at + y], 0x01000193);
    low = Math.imul((low ^ (low >>> 13)) + lines[at + y], 0x5bd1e995);
    gaps += gapsOf(lines[at + y]);
  }
  const slot = slotOf(high, low);
  if (hasValue(slot, high, low, depth)) return readValue(slot) | 0;

  for (let move = 0; move < 4; move++) {
    changed[at + move] = 0;
    for (let i = 0; i < SIZE; i++) {
      const line = lines[at + (move >> 1) * SIZE + i];
      const moved = slideLine(line, move & 1);
      slid[at + move * SIZE + i] = moved;
      changed[at + move] |= +(moved !== line) << i;
    }
  }
  floor[at] = depth ? staticValue - DISORDER : NONE;
  const empty = (Math.imul(gaps, 0x108421) >> 20) & 31;
  const left = depthAfterTile(depth, empty);
  const twos = average(at, 1, left, staticValue);
  const fours = foursMatter(depth, empty) ? average(at, 2, left - FOUR_DEPTH, staticValue) : twos;
  return writeValue(slot, high, low, depth, twos + FOUR_CHANCE * (fours - twos)) | 0;
};

/** @type {(at: number, rank: number, depth: number, staticValue: number) => number} */
const average = (at, rank, depth, staticValue) => {
  for (let i = 0; i < LEVEL; i++) lastLine[at + i] = 0;
  let total = 0;
  let empty = 0;
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0, gaps = gapsOf(lines[at + y]); gaps; x++, gaps >>= BITS) {
      if (!(gaps & 1)) continue;
      let value = best(at, y, x, rank, depth, 0);
      if (value <= floor[at]) value = best(at, y, x, rank, depth, 1);
      total += value === NONE ? staticValue - STUCK : value;
      empty++;
    }
  }
  searchState.nodes += empty;
  return (total / empty) | 0;
};

/**
 * The best move's value once the new tile is in place. Down, and other moves that put the snake
 * out of order, are searched only as a last resort. They then get one more move of depth, because
 * the next move usually repairs them.
 * @type {(at: number, y: number, x: number, rank: number, depth: number, lastResort: number) => number}
 */
const best = (at, y, x, rank, depth, lastResort) => {
  let most = NONE;
  for (let move = 0; move < DOWN + lastResort; move++) {
    const vertical = move >> 1;
    const i = vertical ? x : y;
    const line = lines[at + vertical * SIZE + i] | (rank << (BITS * (vertical ? y : x)));
    const moved = slideLine(line, move & 1);
    if (moved === line && !(changed[at + move] & ~(1 << i))) continue;
    const first = at + move * SIZE;
    if (lastLine[first + i] !== 2 * moved + lastResort) {
      const next = at + LEVEL;
      for (let k = 0; k < SIZE; k++) lines[next + vertical * SIZE + k] = slid[first + k];
      lines[next + vertical * SIZE + i] = moved;
      const staticValue = complete(next, vertical);
      const deeper = lastResort || (depth > 0 && staticValue > floor[at]);
      lastLine[first + i] = 2 * moved + lastResort;
      lastValue[first + i] = deeper ? expected(next, Math.max(depth, 0), staticValue) : staticValue;
    }
    most = Math.max(most, lastValue[first + i]);
  }
  return most;
};
