// Plays the same seeds with the coach and with the WebAssembly build of ziap/2048-ai, taking turns.
// Usage: node tests/benchmarks/coach/peer.js MAIN.WASM GAMES [START]
// START is a board as hex ranks from the top left. Such a game ends when its largest tile doubles.

import { readFileSync } from "node:fs";
import { coach, gridOf, printStrength, timedGame } from "./games.js";

const [file, count, start] = process.argv.slice(2);
const { exports } = (await WebAssembly.instantiate(readFileSync(file))).instance;
exports.init();

function peer(options, grid) {
  const board = grid.reduce((bits, rank) => (bits << 4n) | BigInt(rank), 0n);
  const values = options.map(({ direction }) => exports.evaluate(board, direction));
  return options[values.indexOf(Math.max(...values))];
}

const games = { coach: [], peer: [] };
for (let seed = 1; seed <= count; seed++) {
  for (const [name, player] of Object.entries({ coach, peer })) {
    games[name].push(timedGame(start ? gridOf(start) : 4, seed, player));
    console.error(name, JSON.stringify(games[name].at(-1)));
  }
}
for (const [name, played] of Object.entries(games)) printStrength(name, played);
