// Fits the 3×3 network to the solved game, and rewrites static/game/coach/weights.js.
// Usage: node tests/benchmarks/coach/train.js

import { writeFileSync } from "node:fs";
import { legalMoves } from "../../../static/game/coach/grid.js";
import {
  entriesOf,
  POINTS_PER_WEIGHT,
  predict,
  WEIGHT_COUNT,
} from "../../../static/game/coach/network.js";
import { bestOf, mean, play, sloppy } from "./games.js";
import { pointsToCome, worth } from "./solved.js";

const GAMES = 20_000;
// Hints must be right on messy boards too, which best play never visits.
const RANDOM_SHARES = [0, 0, 0.005, 0.02, 0.1, 0.5];
// An error that all of a position's moves share does not change the choice, so it counts for less.
const SHARED_ERROR_DISCOUNT = 0.8;

const weights = new Float32Array(WEIGHT_COUNT);
const perfect = (options) => bestOf(options, worth);

function learn(grid, rate) {
  const afters = legalMoves(grid).map(({ after }) => after);
  const errors = afters.map((after) => pointsToCome(after) - predict(weights, after));
  const shared = SHARED_ERROR_DISCOUNT * mean(errors);
  afters.forEach((after, i) => {
    const step = (rate * (errors[i] - shared)) / POINTS_PER_WEIGHT;
    for (const entry of entriesOf(after))
      weights[entry] = Math.max(-127, Math.min(127, weights[entry] + step));
  });
}

for (let game = 0; game < GAMES; game++) {
  // Negative seeds, which the benchmarks never use.
  const { turns } = play(3, -1 - game, sloppy(perfect, RANDOM_SHARES[game % RANDOM_SHARES.length]));
  for (const { grid } of turns) learn(grid, 0.02 * (1 - game / GAMES) ** 2);
}

const bytes = Buffer.from(Int8Array.from(weights, Math.round).buffer);
writeFileSync(
  new URL("../../../static/game/coach/weights.js", import.meta.url),
  `// The 3×3 network's signed bytes, in base64. Written by tests/benchmarks/coach/train.js.
export const WEIGHTS =
  "${bytes.toString("base64")}";
`,
);
