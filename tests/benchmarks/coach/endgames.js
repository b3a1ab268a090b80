// Plays the situations in which 4×4 games are lost: the last steps before a large merge.
// Usage: node tests/benchmarks/coach/endgames.js GAMES

import { coach, gridOf, printStrength, timedGame } from "./games.js";

const STARTS = ["100112002189dcba", "00102221789aedcb", "000000119000edcb"];
const seeds = Array.from({ length: Number(process.argv[2]) }, (_, index) => index + 1);

for (const start of STARTS) {
  printStrength(
    start,
    seeds.map((seed) => timedGame(gridOf(start), seed, coach)),
  );
}
