// Trains the 3×3 network by playing against chance (temporal-difference learning on the boards
// after each move), and rewrites static/game/data/network-3x3.bin. The same run gives the same file.
// Usage: node scripts/train-3x3.js

import { writeFileSync } from "node:fs";
import { seeded, slide, spawn } from "../static/game/coach/grid.js";
import {
  predict,
  used,
  WEIGHT_COUNT,
  WEIGHT_UNIT,
} from "../static/game/coach/search/network-3x3.js";

const FILE = "static/game/data/network-3x3.bin";
const MOVES = 150_000_000;
const RATE = 2 / used.length / WEIGHT_UNIT;
const DISCOUNT = 0.99;
// Boards not yet seen look good, so that they get tried.
const FIRST_WEIGHT = 8;

const weights = new Float32Array(WEIGHT_COUNT).fill(FIRST_WEIGHT);
const random = seeded(-1);
const afters = Array.from({ length: 1024 }, () => new Uint8Array(9));

/** Fills `afters` with a game, and returns its length. */
function playGame() {
  const grid = new Uint8Array(9);
  const after = new Uint8Array(9);
  spawn(grid, random);
  for (let moves = 0; ; moves++) {
    spawn(grid, random);
    let top = -1;
    for (let direction = 0; direction < 4; direction++) {
      const value = slide(grid, direction, after) < 0 ? -1 : predict(weights, after);
      if (value > top) afters[moves].set(after);
      top = Math.max(top, value);
    }
    if (top < 0) return moves;
    grid.set(afters[moves]);
  }
}

for (let played = 0; played < MOVES; ) {
  const rate = RATE * (1 - played / MOVES);
  const moves = playGame();
  for (let move = moves - 1, target = 0; move >= 0; move--) {
    const step = rate * (target - predict(weights, afters[move]));
    for (const index of used) weights[index] = Math.max(-127, Math.min(127, weights[index] + step));
    target = 1 - DISCOUNT + DISCOUNT * predict(weights, afters[move]);
  }
  played += moves;
}

writeFileSync(FILE, Int8Array.from(weights, Math.round));
