// Which move and which reason a hint chooses. tests/coach/facts checks that its facts are true.
import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { hint } from "../../../static/game/coach/explain/hint.js";
import { DIRECTIONS, toGrid } from "../../../static/game/coach/grid.js";
import { rateMoves } from "../../../static/game/coach/search/best-move.js";
import { heuristicFor } from "../../../static/game/coach/search/heuristic.js";
import "../network.js";
import {
  isClearlyWorse,
  measureMoves,
  ratingOf,
} from "../../../static/game/coach/review/measure.js";
import { cells } from "../boards.js";

const hintFor = (rows, recent) => hint(toGrid(cells(rows)), recent);

const CASES = [
  [
    ". . . 2 / . 2 . 8 / . . 4 8 / 256 128 64 32",
    { direction: "D", kind: "join-beside", tile: 8, larger: 32, cells: [7, 11, 15] },
  ],
  [
    "4 . . . / 8 4 2 . / 64 4 2 . / 512 64 16 8",
    { direction: "R", kind: "line-up", tile: 64, next: "D", cells: [8, 13] },
  ],
  [
    ". . . . / 2 . . . / 4 2 8 16 / . 64 512 4096",
    { direction: "D", kind: "fill", tile: 4096, cells: [15, 12] },
  ],
  [
    "4 . 2 . / 64 16 8 4 / 2 128 64 32 / 4 256 128 2",
    { direction: "L", kind: "blocked", tile: 256, small: 4, cells: [13, 12] },
  ],
  [
    ". . 2 512 / . . 256 256 / 4 8 32 64 / 2 2 4 32",
    { direction: "U", kind: "keep-pair", tile: 256, cells: [6, 7] },
  ],
];

for (const [rows, expected] of CASES) {
  test(`a hint names and marks its tiles: ${expected.kind}`, () =>
    deepEqual(hintFor(rows), expected));
}

test("a chain that is ready is merged now", () => {
  const { direction, kind, tile, count } = hintFor(". 2 . . / 2 . 2 . / 4 4 8 8 / 128 64 32 32");
  deepEqual([direction, kind, tile, count], ["L", "run", 256, 3]);
});

test("a hint keeps whichever corner the player has", () => {
  for (const [rows, keeping] of [
    [". . . . / . . 2 . / 4 2 . . / 256 64 16 .", "DL"],
    [". 16 64 256 / . . 2 4 / . 2 . . / . . . .", "UR"],
    ["256 4 . . / 64 2 . . / 16 . 2 . / . . . .", "UL"],
  ]) {
    ok(keeping.includes(hintFor(rows).direction), rows);
  }
});

test("only a player who gives up corners is warned against it", () => {
  const rows = ". . 2 . / 2 . . . / 4 8 . . / 64 16 4 .";
  const playedRightOn = (earlier) => [{ played: 0, board: cells(earlier), moves: "R0" }];
  const careless = hintFor(rows, playedRightOn(". . . . / . . . . / . 2 . . / 32 16 4 ."));
  deepEqual([careless.kind, careless.other, careless.cells], ["not-corner", "R", [12]]);
  const careful = hintFor(rows, playedRightOn(". . . . / . . . . / . 2 . . / 32 16 4 2"));
  equal(careful.other, undefined);
  equal(hintFor(rows).other, undefined);
});

test("a hint is no move that the review would call a mistake, even if the search prefers it", () => {
  for (const [rows, goal] of [
    ["1024 8 8 2 / 2 256 16 4 / 16 64 32 2 / 32 8 256 2", 2048],
    ["8 32 512 2 / 4 4 256 512 / 2 32 64 . / . . 4 .", 1024],
  ]) {
    const grid = toGrid(cells(rows));
    const moves = measureMoves(grid, goal);
    const hinted = { direction: DIRECTIONS.indexOf(hint(grid).direction) };
    ok(
      isClearlyWorse(
        ratingOf(moves, rateMoves(grid, { evaluator: heuristicFor(grid) })[0]),
        moves[0],
      ),
      rows,
    );
    ok(!isClearlyWorse(ratingOf(moves, hinted), moves[0]), rows);
  }
});
