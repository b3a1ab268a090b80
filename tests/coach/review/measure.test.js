import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import {
  legalMoves,
  overNewTiles,
  seeded,
  toGrid,
  turned,
} from "../../../static/game/coach/grid.js";
import { WEIGHT_COUNT } from "../../../static/game/coach/review/chance-network.js";
import { goalTile, nextGoal } from "../../../static/game/coach/review/goals.js";
import { estimateMoves, measureMoves, playOut } from "../../../static/game/coach/review/measure.js";
import { appeal, tidiness } from "../../../static/game/coach/review/steady.js";
import { rotated } from "../../../static/game/model/symmetry.js";
import { assertNear, boardsOf, cells, crowdedBoards, goodGame, range } from "../boards.js";
import { dataFile } from "../network.js";

test("the network has a weight for every tuple, and is under 1 MB", () => {
  equal(dataFile("chance.bin").length, WEIGHT_COUNT);
  ok(WEIGHT_COUNT < 1_000_000);
});

test("the goal follows the player, by 2048 at most", () => {
  for (const [tiles, goal, tile] of [
    [[2], 256, 256],
    [[512, 512], 1024, 1024],
    [[2048, 2048], 4096, 4096],
    [[4096, 1024], 6144, 2048],
    [[4096, 2048], 8192, 8192],
    [[8192, 4096, 2048], 16384, 16384],
  ]) {
    const found = nextGoal(toGrid(range(16).map((cell) => tiles[cell] ?? 0)));
    deepEqual([found, goalTile(found)], [goal, tile]);
  }
});

test("the steady player's tables agree with trying every new tile and move", () => {
  for (const board of [...crowdedBoards(3, 20, 7), ...crowdedBoards(4, 20, 10)]) {
    for (const { after } of legalMoves(toGrid(board))) {
      const best = (grid) => Math.max(0, ...legalMoves(grid).map((move) => tidiness(move.after)));
      assertNear(appeal(after), overNewTiles(after, best), 0.01);
    }
  }
});

test("a position has the same chances in every corner", () => {
  const board = cells("4 2 . . / 4 16 4 2 / 32 64 32 8 / 1024 512 128 64");
  const chancesOf = (each) => measureMoves(toGrid(each), 2048, 8).map(({ chance }) => chance);
  deepEqual(chancesOf(rotated(board)), chancesOf(board));
});

test("the network agrees with the player that it was trained on", () => {
  const random = seeded(1);
  const boards = boardsOf(goodGame(900)).filter((_, index) => index > 450 && index % 50 === 0);
  const errors = boards.map((board) => {
    const [{ after, home, chance }] = estimateMoves(toGrid(board), 2048);
    const made = range(50).filter(() => playOut(turned(after, home), 2048, random)).length;
    return Math.abs(made / 50 - chance);
  });
  ok(errors.reduce((sum, error) => sum + error) / errors.length < 0.1, `${errors}`);
});
