// The lines of a 5×5 board, five bits a cell: how each slides, and what it is worth to a game that
// winds its tiles into a snake from the top left corner. There are too many lines to precompute,
// so a hash table caches the recent ones.

import { LEFT, RIGHT, slide } from "../grid.js";

const SIZE = 5;
const BITS = 5;

// Two measures of a tile's size. They are rounded, so that every JavaScript engine makes the same choices.
const HEIGHT = Int32Array.from({ length: 32 }, (_, rank) => Math.round(rank ** 3.3));
const WEIGHT = HEIGHT.map((height, rank) => height * Math.max(1, (rank * rank) / 81));

// Rewards.
const EMPTY = 700;
const PAIR = 1300;
const TOP_RANK = 20_000;
// Penalties in units of HEIGHT: for a tile, for a line that both rises and falls, and for a line
// that rises along the snake.
const UNMERGED = 7;
const [ROW_BEND, COLUMN_BEND] = [40, 25];
const [ROW_RISE, COLUMN_RISE] = [10, 6];
/** For a row that can slide, by its largest tile: a forced move would pull that tile out of place. */
const SLIDING = HEIGHT.map((_, rank) => (rank < 7 ? 0 : 6 * HEIGHT[Math.min(rank, 12)]));
// Penalties in units of WEIGHT: for a tile's distance from the corner, and from the hole.
const [ROW_DOWN, CELL_ALONG] = [25, 3];
const FROM_HOLE = 7;
// Penalties by rank: for a step between neighbours in a row, and for a top tile over a larger one.
const STEP = 420;
const BURIED = 14_000;
/** A tile that outgrows the hole can no longer fill it, so it counts as this far away. */
const OUTGROWN = 7;

// Offsets within a slot, whose first entry is its key. SLID and AS_ROW each hold two entries, one
// for forwards and one for backwards.
const [SLID, AS_ROW, AS_COLUMN, ALL_WEIGHT, FEEDING_WEIGHT] = [1, 3, 5, 6, 7];
const SLOT_BITS = 16;
const table = new Int32Array(8 << SLOT_BITS).fill(-1);
const cells = new Uint8Array(SIZE * SIZE);
const after = cells.slice();
const hole = { column: 0, rank: 0 };

/**
 * Sets the hole: the top-row tile that must grow next. Smaller tiles are rewarded for being near it.
 * Otherwise they would merge into a later tile, and the snake could never be merged into one.
 * @param {number} column
 * @param {number} rank 0 if there is none.
 */
export function setTileToGrow(column, rank) {
  hole.column = column;
  hole.rank = rank;
}

/**
 * The slot that holds a line. The next call may overwrite it.
 * @param {number} key The line, and above it the hole's rank if that matters.
 */
const find = (key) => {
  const slot = (Math.imul(key, 0x9e3779b1) >>> (32 - SLOT_BITS)) << 3;
  if (table[slot] !== key) fillSlot(slot, key);
  return slot;
};

/** @type {(line: number, backwards: number) => number} */
export const slideLine = (line, backwards) => table[find(line) + SLID + backwards];

/**
 * The value of the board's row and column with this index.
 * @type {(row: number, column: number, index: number) => number}
 */
export const judgeCross = (row, column, index) => {
  const aim = hole.rank << (SIZE * BITS);
  let slot = find(index ? row | aim : row);
  const ofRow = table[slot + AS_ROW + (index & 1)] - Math.imul(index, table[slot + ALL_WEIGHT]);
  slot = find(column | aim);
  const pull = Math.imul(Math.abs(index - hole.column), table[slot + FEEDING_WEIGHT]);
  return (ofRow + table[slot + AS_COLUMN] - pull) | 0;
};

/** @param {number} direction */
function slid(direction) {
  slide(cells, direction, after);
  let line = 0;
  for (let i = 0; i < SIZE; i++) line |= after[i] << (BITS * i);
  return line;
}

/**
 * How the line in `cells` rises, falls and steps, among the ranks in this range alone.
 * @param {number} least
 * @param {number} most
 */
function profile(least, most) {
  let [rises, falls, steps] = [0, 0, 0];
  for (let i = 0, height = -1, last = 0; i < SIZE; i++) {
    const rank = cells[i];
    if (rank < least || rank > most) continue;
    const change = height < 0 ? 0 : HEIGHT[rank] - height;
    if (change > 0) rises += change;
    else falls -= change;
    if (rank && last) steps += Math.abs(rank * rank - last * last);
    height = HEIGHT[rank];
    last = rank || last;
  }
  return { rises, falls, steps, bend: Math.min(rises, falls) };
}

/**
 * @param {number} slot
 * @param {number} key
 */
function fillSlot(slot, key) {
  const holeRank = key >> (SIZE * BITS);
  let [value, weight, leverage, feeding, outgrown] = [0, 0, 0, 0, 0];
  for (let i = 0, last = 0; i < SIZE; i++) {
    const rank = (key >> (BITS * i)) & 31;
    cells[i] = rank;
    weight += WEIGHT[rank];
    leverage += i * WEIGHT[rank];
    if (rank <= holeRank) feeding += WEIGHT[rank];
    else if (i) outgrown += OUTGROWN * WEIGHT[holeRank];
    if (!rank) value += EMPTY;
    else if (rank === last) value += PAIR;
    value -= UNMERGED * HEIGHT[rank];
    last = rank || last;
  }

  const whole = profile(0, 31);
  const [left, right] = [slid(LEFT), slid(RIGHT)];
  const row = value - (left === right ? 0 : SLIDING[Math.max(...cells)]);
  let forwards = row - CELL_ALONG * leverage;
  let backwards = row - CELL_ALONG * ((SIZE - 1) * weight - leverage);
  // Tiles that can fill the hole form a chain of their own, valued apart from the larger tiles.
  for (const chain of holeRank ? [profile(0, holeRank), profile(holeRank + 1, 31)] : [whole]) {
    const untidy = ROW_BEND * chain.bend + STEP * chain.steps;
    forwards -= untidy + ROW_RISE * chain.rises;
    backwards -= untidy + ROW_RISE * chain.falls;
  }
  const buried = cells[0] && cells[1] > cells[0] ? 1 + cells[1] - cells[0] : 0;
  const column = value - COLUMN_BEND * whole.bend - COLUMN_RISE * whole.rises;

  table[slot] = key;
  table[slot + SLID] = left;
  table[slot + SLID + 1] = right;
  table[slot + AS_ROW] = forwards;
  table[slot + AS_ROW + 1] = backwards;
  table[slot + AS_COLUMN] = column + TOP_RANK * cells[0] - BURIED * buried - FROM_HOLE * outgrown;
  table[slot + ALL_WEIGHT] = ROW_DOWN * weight;
  table[slot + FEEDING_WEIGHT] = FROM_HOLE * feeding;
}
