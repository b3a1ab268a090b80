// Trains the network that plays 4×4, by temporal-difference learning on its own games, and writes
// static/game/data/network-4x4.bin. The same run gives the same file.
// Usage: node scripts/train-4x4.js [MOVES] [FILE]

/** @import { Grid } from "../static/game/coach/grid.js" */

import { writeFileSync } from "node:fs";
import { legalMoves, ORIENTATIONS, seeded, slide, spawn } from "../static/game/coach/grid.js";
import { SNAKES } from "../static/game/coach/review/steady.js";
import {
  FIRST_RELATIVE,
  predict,
  usedIndexes,
  WEIGHT_COUNT,
  WEIGHT_UNIT,
} from "../static/game/coach/search/network-4x4.js";

const used = usedIndexes();
const MOVES = Number(process.argv[2] ?? 300_000_000);
const FILE = process.argv[3] ?? "static/game/data/network-4x4.bin";
const EPISODE_MOVES = 500;
/** The number of moves ahead that a rating mostly depends on. */
const HORIZON = 150;
/** How much of a position's target comes from further on than the next position. */
const LAMBDA = 0.35;
const FIRST_RATE = 2.8;
/** Tiles up to 16 may lie anywhere. */
const FREE_RANK = 4;
const DISORDER_COST = 0.1;
/** The rank of 16384. */
const LARGEST_RANK = 14;
const POOL_SIZE = 1024;
const NEW_GAME_SHARE = 1 / 30;
/** These episodes begin with random moves, since people ask for hints on messy boards. */
const SCRAMBLED_SHARE = 1 / 10;
const MOST_RANDOM_MOVES = 12;

const ALL_SNAKES = ORIENTATIONS[4].map((cells) => Uint8Array.from(SNAKES[4], (at) => cells[at]));

const random = seeded(2048);
const weights = new Float32Array(WEIGHT_COUNT);
const afters = Array.from({ length: EPISODE_MOVES }, () => new Uint8Array(16));
const heights = new Uint8Array(16);

// Episodes start where earlier ones ended. Boards are pooled by how many sizes of large tile they
// hold, so that crowded endgames get as much training as openings.
/** @type {Grid[][]} */
const pools = Array.from({ length: LARGEST_RANK - FIRST_RELATIVE + 2 }, () => []);

/** @param {number} count */
const below = (count) => Math.floor(random() * count);
/** @param {Grid} grid */
const largeRanks = (grid) =>
  [...new Set(grid)].filter((rank) => rank >= FIRST_RELATIVE).sort((a, b) => a - b);

/** A new game, or a pooled board whose large tiles keep their order but get new sizes. */
function nextStart() {
  const pool = pools[below(pools.length)];
  if (!pool.length || random() < NEW_GAME_SHARE) {
    const grid = new Uint8Array(16);
    spawn(grid, random);
    spawn(grid, random);
    return grid;
  }
  const grid = pool[below(pool.length)];
  const old = largeRanks(grid);
  const ranks = Array.from({ length: pools.length - 1 }, (_, i) => FIRST_RELATIVE + i);
  while (ranks.length > old.length) ranks.splice(below(ranks.length), 1);
  return grid.map((rank) => ranks[old.indexOf(rank)] ?? rank);
}

/** @param {Grid} grid */
function scramble(grid) {
  for (let left = below(MOST_RANDOM_MOVES); left >= 0; left--) {
    const options = legalMoves(grid);
    if (!options.length) return;
    grid.set(options[below(options.length)].after);
    spawn(grid, random);
  }
}

/** @param {Grid} grid */
function keep(grid) {
  const pool = pools[largeRanks(grid).length];
  if (pool) pool[pool.length < POOL_SIZE ? pool.length : below(POOL_SIZE)] = grid;
}

/**
 * What one move is worth: 1 if the tiles fall along a snake from a corner, and less for each rise.
 * Survival alone would not teach this, as disorder loses a game only long after the horizon.
 * @param {Grid} grid
 */
function reward(grid) {
  for (let cell = 0; cell < 16; cell++) heights[cell] = Math.max(grid[cell], FREE_RANK);
  let least = Infinity;
  for (const snake of ALL_SNAKES) {
    let rises = 0;
    for (let i = 1; i < 16 && rises < least; i++) {
      rises += Math.max(heights[snake[i]] - heights[snake[i - 1]], 0);
    }
    least = Math.min(least, rises);
  }
  return 1 / (1 + DISORDER_COST * least);
}

/** Plays on from `grid`, fills `afters`, and returns the number of moves. @param {Grid} grid */
function playEpisode(grid) {
  const after = new Uint8Array(16);
  for (let moves = 0; moves < EPISODE_MOVES; moves++) {
    let top = -1;
    for (let direction = 0; direction < 4; direction++) {
      const value = slide(grid, direction, after) < 0 ? -1 : predict(weights, after);
      if (value > top) afters[moves].set(after);
      top = Math.max(top, value);
    }
    if (top < 0) return moves;
    grid.set(afters[moves]);
    spawn(grid, random);
  }
  keep(grid);
  return EPISODE_MOVES;
}

/** Corrects the ratings of an episode's boards, last first. @param {number} moves @param {number} rate */
function learn(moves, rate) {
  const isLost = moves < EPISODE_MOVES;
  let future = isLost ? 0 : predict(weights, afters[moves - 1]);
  for (let move = moves - (isLost ? 1 : 2); move >= 0; move--) {
    const target = future + (reward(afters[move]) - future) / HORIZON;
    const value = predict(weights, afters[move]);
    const step = (rate * (target - value)) / used.length / WEIGHT_UNIT;
    for (let i = 0; i < used.length; i++) weights[used[i]] += step;
    const corrected = value + rate * (target - value) * value * (1 - value);
    future = LAMBDA * target + (1 - LAMBDA) * corrected;
  }
}

for (let played = 0; played < MOVES; ) {
  const start = nextStart();
  if (random() < SCRAMBLED_SHARE) scramble(start);
  const moves = playEpisode(start);
  learn(moves, FIRST_RATE * (1 - played / MOVES));
  played += moves;
}

const bytes = new Int8Array(
  weights.map((weight) => Math.max(-127, Math.min(127, Math.round(weight)))),
);
writeFileSync(FILE, bytes);
