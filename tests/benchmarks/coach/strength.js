// Plays seeded games with the shipped search, and prints score, tiles reached and CPU time a move.
// Usage: node tests/benchmarks/coach/strength.js SIZE GAMES [MAX_MOVES] [FOLDER]
// Given a folder, it saves each game there as a record. Each last board is printed, to show how games are lost.

import { writeFileSync } from "node:fs";
import { legalMoves } from "../../../static/game/coach/grid.js";
import { coach, mean, printStrength, standardError, timedGame, toRecord } from "./games.js";

const [size, count, maxMoves = Infinity] = process.argv.slice(2).map(Number);
const folder = process.argv[5];
if (!(size >= 3 && size <= 6 && count >= 2))
  throw new Error("Give a size from 3 to 6, then 2 or more games.");

const solved = size === 3 && (await import("./solved.js"));
const games = [];
const played = [];
for (let seed = 1; seed <= count; seed++) {
  const keep = (turns) => {
    if (folder) writeFileSync(`${folder}/${seed}.json`, JSON.stringify(toRecord({ turns })));
    if (solved) played.push(turns);
  };
  games.push(timedGame(size, seed, coach, maxMoves, keep));
  console.error(JSON.stringify(games.at(-1)));
}
printStrength(`${size}×${size}`, games);
console.log(`${games.filter(({ moves }) => moves === maxMoves).length} games stopped at the limit`);

// The mean score is the optimal mean less what the moves give up, which luck hardly touches.
if (solved) {
  const { worth, OPTIMAL_MEAN } = solved;
  const givenUp = ({ grid, played }) => Math.max(...legalMoves(grid).map(worth)) - worth(played);
  const means = played.map((turns) =>
    turns.reduce((left, turn) => left - givenUp(turn), OPTIMAL_MEAN),
  );
  const figure = `${Math.round(mean(means))} ± ${Math.round(standardError(means))}`;
  console.log(`By the solved game: mean ${figure}, of a possible ${Math.round(OPTIMAL_MEAN)}`);
}
