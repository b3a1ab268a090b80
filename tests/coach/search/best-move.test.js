import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { DIRECTIONS, toGrid } from "../../../static/game/coach/grid.js";
import { bestMove, rateMoves } from "../../../static/game/coach/search/best-move.js";
import { mean, play } from "../../benchmarks/coach/games.js";
import { cells, crowdedBoards, range, SIZES } from "../boards.js";
import { legal, stuckChance } from "../reference.js";

const choice = (board) => DIRECTIONS[bestMove(toGrid(board))?.direction];
const MIXED = SIZES.flatMap((size) => crowdedBoards(size, 10, 6));

test("it never risks losing at once when it need not", () => {
  const hasChoice = (board) =>
    new Set(legal(board).map((move) => stuckChance(board, move, 1) > 0)).size === 2;
  for (const size of SIZES) {
    const traps = [9, 19, 30].flatMap((top) => crowdedBoards(size, 200, top)).filter(hasChoice);
    ok(traps.length);
    for (const board of traps) {
      const direction = choice(board);
      ok(legal(board).includes(direction));
      equal(stuckChance(board, direction, 1), 0);
    }
  }
});

test("it frees a crowded board by merging its largest tiles", () => {
  for (const tile of [512, 32768, 2 ** 30]) {
    equal(choice(cells(`${tile} ${tile} 8 / 4 16 4 / 2 8 2`)), "L");
    equal(choice(cells(`${tile} ${tile} 64 32 / 4 8 16 4 / 2 4 8 16 / 4 2 4 2`)), "L");
  }
});

test("it gives up its corner rather than lose for certain", () => {
  for (const tile of [512, 32768, 2 ** 30]) {
    const board = cells(`${tile} ${tile} 64 32 / 4 8 16 8 / 2 4 8 4 / 4 2 4 2`);
    deepEqual([stuckChance(board, "L", 1), choice(board)], [1, "R"]);
  }
});

test("a position always gets the same answer", () => {
  const answers = MIXED.map(choice);
  deepEqual(MIXED.toReversed().map(choice), answers.toReversed());
  deepEqual(new Set(answers), new Set(DIRECTIONS));
});

test("every legal move is rated, the best first", () => {
  for (const board of MIXED) {
    const rated = rateMoves(toGrid(board), { budget: 200 });
    deepEqual(rated.map(({ direction }) => DIRECTIONS[direction]).sort(), legal(board).sort());
    deepEqual(
      rated,
      rated.toSorted((a, b) => b.value - a.value),
    );
  }
});

test("a finished game has no move", () => {
  equal(choice(cells("2 4 2 / 4 2 4 / 2 4 2")), undefined);
});

test("it plays well on a small budget", () => {
  const game = (size, seed, limit) => play(size, seed, (_, grid) => bestMove(grid, 50), limit);
  ok(mean(range(20).map((seed) => game(3, seed).score)) > 3500);
  // The snake of 5×5 leaves small tiles unmerged for longer.
  for (const [size, moves] of Object.entries({ 4: 600, 5: 900, 6: 600 })) {
    equal(2 ** Math.max(...game(Number(size), 1, moves).grid), 1024);
  }
});

test("it would rather ruin its snake than lose for certain", () => {
  const board = cells(`8 8 2 4 2 / 128 32 64 128 32 / 1024 256 2048 256 128
    / 4 4096 8192 16384 4096 / 2 131072 65536 32768 262144`);
  deepEqual(
    legal(board).map((move) => [move, stuckChance(board, move, 1)]),
    [
      ["R", 1],
      ["L", 0.1],
    ],
  );
  equal(choice(board), "L");
});
