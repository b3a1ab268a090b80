import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import {
  countEmpty,
  DOWN,
  legalMoves,
  ORIENTATIONS,
  seeded,
  spawn,
  TILES,
  toGrid,
  turned,
} from "../../../static/game/coach/grid.js";
import { bestMove, rateMoves } from "../../../static/game/coach/search/best-move.js";
import { DISORDER, fits5x5, search5x5 } from "../../../static/game/coach/search/expectimax-5x5.js";
import { startSearch } from "../../../static/game/coach/search/transposition-table.js";
import { assertNear, cells, crowdedBoards } from "../boards.js";

const TOP = "262144 131072 65536 32768 16384";
const SNAKES = [
  `${TOP} / 512 1024 2048 4096 8192 / 256 128 64 32 16 / . . 4 4 8`,
  `${TOP} / . 4 16 512 2048 / . . 2 8 16 / . . . 2 4 / . . . . 2`,
  `${TOP} / 64 128 512 2048 4096 / 8 2 128 . 2`,
  "65536 8192 512 8 . / 64 16 4 . . / 8 2 . . . / 2 . . . .",
  `${TOP} / 8 16 32 64 128 / 4 8 16 32 8 / 16 2 8 2 4 / 2 2 32 8 16`,
].map((rows) => toGrid(cells(rows)));

/** The board after the coach has played up to 300 moves, or as soon as `isDone` holds. */
function playOn(start, seed, isDone = () => false) {
  const random = seeded(seed);
  let grid = start;
  for (let played = 0; played < 300 && !isDone(grid); played++) {
    grid = bestMove(grid).after;
    spawn(grid, random);
  }
  return Array.from(grid, (rank) => TILES[rank]);
}

/** The search one move ahead, written simply. */
function simpleSearch(value, after, hasLastResort) {
  const best = (cell, rank) => {
    const moves = legalMoves(after.with(cell, rank));
    const usual = moves.filter(({ direction }) => direction !== DOWN);
    const most = Math.max(...usual.map((move) => value(move.after)));
    if (most > (hasLastResort ? value(after) - DISORDER : -Infinity)) return most;
    if (!moves.length) return value(after) - 30e6;
    return Math.max(...moves.map((move) => simpleSearch(value, move.after, false)));
  };
  const empty = countEmpty(after);
  const fours = empty > 2 ? 0 : 0.1;
  const worth = (cell) => (1 - fours) * best(cell, 1) + fours * best(cell, 2);
  return after.reduce((sum, tile, cell) => sum + (tile ? 0 : worth(cell) / empty), 0);
}

test("one move ahead, it agrees with a simple search", () => {
  for (const grid of SNAKES) {
    for (const { after } of legalMoves(grid)) {
      const search = search5x5(grid);
      startSearch();
      // The fast search rounds to whole numbers at each level.
      assertNear(
        simpleSearch((board) => search(board, 0), after, true),
        search(after, 1),
        6,
      );
    }
  }
});

test("it plays the same game in whichever corner the snake starts", () => {
  for (const grid of SNAKES) {
    const { after } = bestMove(grid);
    const played = ORIENTATIONS[5].map((orientation) => bestMove(turned(grid, orientation)).after);
    equal(new Set(played.map(String)).size, 8);
    deepEqual(
      played,
      ORIENTATIONS[5].map((orientation) => turned(after, orientation)),
    );
  }
});

test("it merges the last snake into the summit", () => {
  const hasSummit = (grid) => grid.includes(Math.log2(524288));
  for (const [seed, orientation] of ORIENTATIONS[5].entries()) {
    equal(Math.max(...playOn(turned(SNAKES[0], orientation), seed, hasSummit)), 524288);
  }
});

test("it grows a top tile that has fallen behind", () => {
  const board = cells("262144 131072 65536 32768 8 / 256 32 8 4 2 / 4 2 . . .");
  for (const seed of [1, 2, 3]) {
    const end = playOn(toGrid(board), seed);
    deepEqual(end.slice(0, 4), board.slice(0, 4));
    ok(end[4] >= 128);
  }
});

test("the largest tiles that it takes leave its values in range", () => {
  const grids = crowdedBoards(5, 60, 19).map(toGrid).filter(fits5x5);
  const rated = grids.flatMap((grid) => rateMoves(grid, { budget: 100 }));
  ok(rated.length > 50);
  ok(rated.every(({ value }) => Math.abs(value) < 2 ** 29));
});

test("a row with a large tile is worth much more while it cannot slide", () => {
  const board = cells(`${TOP} / 2 2 64 512 4096 / . . . 4 16 / . . . . 8`);
  const merged = cells(`${TOP} / . 4 64 512 4096 / . . . 4 16 / . . . . 8`);
  const locked = cells(`${TOP} / 2 4 64 512 4096 / . . . 4 16 / . . . . 8`);
  const value = (tiles) => search5x5(toGrid(board))(toGrid(tiles), 0);
  ok(value(locked) > Math.max(value(merged), value(board)) + 10_000);
});
