// Seeded games without undo, and the sums that the benchmarks do on them.

import "../../coach/network.js";
import { DIRECTIONS, legalMoves, seeded, spawn, TILES } from "../../../static/game/coach/grid.js";
import { bestMove } from "../../../static/game/coach/search/best-move.js";
import { sizeOf } from "../../../static/game/model/shape.js";

export const toBoard = (grid) => Array.from(grid, (rank) => TILES[rank]);
export const anyOf = (items, random) => items[Math.floor(random() * items.length)];
export const bestOf = (items, value) =>
  items.reduce((best, item) => (value(item) > value(best) ? item : best));
export const mean = (numbers) => numbers.reduce((sum, number) => sum + number, 0) / numbers.length;

export function standardError(numbers) {
  const centre = mean(numbers);
  return Math.sqrt(mean(numbers.map((number) => (number - centre) ** 2)) / (numbers.length - 1));
}

/** Prints the share of the items that pass the test. */
export function report(label, items, test) {
  if (items.length < 2) return;
  const hits = items.map((item) => (test(item) ? 100 : 0));
  console.log(
    `${label}: ${mean(hits).toFixed(1)}% ± ${standardError(hits).toFixed(1)} of ${items.length}`,
  );
}

/** CPU time, which other work on the machine disturbs less than it does the clock. */
export function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** A board from its hex ranks, row by row. */
export const gridOf = (ranks) => Uint8Array.from(ranks, (digit) => Number.parseInt(digit, 36));
export const coach = (_, grid) => bestMove(grid);

function newGrid(size, random) {
  const grid = new Uint8Array(size * size);
  spawn(grid, random);
  spawn(grid, random);
  return grid;
}

/**
 * `start` is a size, or a board that is played until its largest tile doubles.
 * `player(options, grid, random)` returns one of the options.
 */
export function play(start, seed, player, maxMoves = Infinity) {
  const random = seeded(seed);
  let grid = start.length ? start : newGrid(start, random);
  const goal = start.length ? Math.max(...start) + 1 : Infinity;
  const turns = [];
  let score = 0;
  for (
    let options = legalMoves(grid);
    options.length && turns.length < maxMoves && !grid.includes(goal);
    options = legalMoves(grid)
  ) {
    const played = player(options, grid, random);
    const next = played.after.slice();
    spawn(next, random);
    turns.push({ grid, played, next, score });
    score += played.points;
    grid = next;
  }
  return { turns, score, grid };
}

/** Plays a game, and returns what `printStrength` needs. `keep` is given its turns. */
export function timedGame(start, seed, player, maxMoves, keep) {
  const began = cpuMilliseconds();
  const { turns, score, grid } = play(start, seed, player, maxMoves);
  const ms = Math.round(cpuMilliseconds() - began);
  keep?.(turns);
  const end = Array.from(grid, (rank) => rank.toString(36)).join("");
  return { seed, score, moves: turns.length, largest: TILES[Math.max(...grid)], ms, end };
}

export function printStrength(label, games) {
  const meanOf = (field) => mean(games.map((game) => game[field]));
  const error = Math.round(standardError(games.map(({ score }) => score)));
  const time = (meanOf("ms") / meanOf("moves")).toFixed(2);
  console.log(`${label}: mean score ${Math.round(meanOf("score"))} ± ${error}, ${time} ms a move`);
  for (const tile of new Set(games.map(({ largest }) => largest).sort((a, b) => a - b))) {
    report(`  ${tile}`, games, ({ largest }) => largest >= tile);
  }
}

function toCode({ played, next }) {
  const cell = next.findIndex((rank, i) => rank !== played.after[i]);
  const letter = DIRECTIONS[played.direction];
  return (next[cell] === 1 ? letter : letter.toLowerCase()) + cell.toString(36);
}

/** The game as the page holds it. */
export function toChunks({ turns }) {
  const chunks = [];
  for (let count = 0; count < turns.length; count += 512) {
    const { grid, score } = turns[count];
    const codes = turns.slice(count, count + 512).map(toCode);
    chunks.push({ played: count, board: toBoard(grid), score, moves: codes.join("") });
  }
  return chunks;
}

/** The game as a file holds it. */
export function toRecord({ turns }) {
  const [{ grid }] = turns;
  const moves = turns.map(toCode).join("");
  return { format: "2048z", version: 1, size: sizeOf(grid), start: toBoard(grid), moves };
}
