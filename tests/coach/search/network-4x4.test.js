import { deepEqual, notEqual, ok } from "node:assert/strict";
import { test } from "node:test";
import { ORIENTATIONS, toGrid, turned } from "../../../static/game/coach/grid.js";
import { bestMove } from "../../../static/game/coach/search/best-move.js";
import { predict, usedIndexes } from "../../../static/game/coach/search/network-4x4.js";
import { gridOf, play } from "../../benchmarks/coach/games.js";
import { crowdedBoards, range } from "../boards.js";
import { dataFile } from "../network.js";

const WEIGHTS = new Int8Array(dataFile("network-4x4.bin"));
const GRIDS = [6, 12, 17, 23].flatMap((top) => crowdedBoards(4, 20, top)).map(toGrid);
const ascending = (a, b) => a - b;

/** The weights of a board, worked out plainly. */
function plainIndexes(grid) {
  const large = [...new Set(grid)].filter((rank) => rank >= 10).sort(ascending);
  const smallDigit = (rank) => Math.min(rank, 9);
  const largeDigit = (rank) => {
    const order = rank < 10 ? rank : 10 + large.indexOf(rank);
    return rank && Math.min(Math.max(order - 5, 1), 9);
  };
  const tuples = [
    ["012456", smallDigit],
    ["012345", smallDigit],
    ["45689a", smallDigit],
    ["456789", smallDigit],
    ["012456", largeDigit],
    ["012345", largeDigit],
  ];
  return ORIENTATIONS[4].flatMap((orientation) =>
    tuples.map(([cells, digit], table) => {
      const digits = [...gridOf(cells)].map((cell) => digit(grid[orientation[cell]]));
      return Number([table, ...digits].join(""));
    }),
  );
}

test("it reads six tuples in each of the eight orientations", () => {
  for (const grid of GRIDS) {
    predict(WEIGHTS, grid);
    deepEqual([...usedIndexes()].sort(ascending), plainIndexes(grid).sort(ascending));
  }
});

test("from 1024 up, only the order of the tiles counts", () => {
  const rating = (ranks) => predict(WEIGHTS, gridOf(ranks));
  deepEqual(rating("001013203467cbaa"), rating("001013203467hecc"));
  notEqual(rating("001013203467cbaa"), rating("001013203467bcaa"));
});

test("it usually closes a 32768 endgame in any corner, even on the least budget", () => {
  const won = range(200).filter((seed) => {
    const start = turned(gridOf("00102221789aedcb"), ORIENTATIONS[4][seed % 8]);
    return play(start, seed, (_, grid) => bestMove(grid, 1)).grid.includes(15);
  });
  ok(won.length >= 150, `${won.length}`);
});
