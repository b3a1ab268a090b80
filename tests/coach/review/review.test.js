import { deepEqual, equal, ok } from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { engine } from "#engine";
import "../network.js";
import { LESSON_FOR, rankHabits } from "../../../static/game/coach/review/mistakes.js";
import { review } from "../../../static/game/coach/review/review.js";
import { boardsOf, cells, chunksOf, directionAt, goodGame, randomGame } from "../boards.js";
import { legal } from "../reference.js";

const reviewed = (game, chunks = chunksOf(game)) => review(chunks);

const recorded = (name) =>
  JSON.parse(readFileSync(new URL(`../../records/reviews/${name}.json`, import.meta.url)));
const tilesAt = (board, places) => places.map((cell) => board[cell]);

for (const [name, move] of [
  ["panic-up", 857],
  ["late-panic-up", 914],
  ["buried-two", 674],
]) {
  test(`${name} blames the Up that pulled 1024 from its corner, not the last moves`, () => {
    const game = recorded(name);
    const { moments, habits, goal } = reviewed(game);
    const [{ fault, before, after, ...first }] = moments;
    deepEqual([first.move, first.played, goal], [move, "U", 2048]);
    deepEqual([fault.kind, fault.tile, fault.cells[1]], ["corner", 1024, 12]);
    equal(boardsOf(game)[move][fault.cells[0]], 1024);
    ok(before - after > 0.3);
    equal(habits[0].kind, "corner");
  });
}

test("a small tile buried in the bottom row is named and marked", () => {
  const game = recorded("greedy");
  const { moments } = reviewed(game);
  equal(moments[0].fault.kind, "buried");
  const { move, fault } = moments.find((each) => each.move === 630);
  equal(fault.kind, "buried");
  ok(fault.cells[0] >= 12);
  deepEqual(tilesAt(boardsOf(game)[move], fault.cells), [4, 64, 64, 32]);
});

test("a forced Up is traced to the move that allowed it, and has its own lesson", () => {
  const { moments, habits } = reviewed(recorded("forced-up"));
  const [{ type, move, played, forced, accepted }] = moments;
  deepEqual([type, move, played], ["trap", 735, "D"]);
  deepEqual(forced, { move: 736, direction: "U", tile: 1024 });
  deepEqual(accepted.toSorted(), ["L", "R"]);
  equal(LESSON_FOR[habits[0].kind], "trap");
});

test("a forced move that no safer choice avoided is told at the move before, as bad luck", () => {
  const game = recorded("forced-out");
  // Left was the only move that kept 1024 in its corner, both times that it narrowed the board.
  for (const board of boardsOf(game).slice(563, 565)) {
    const keeping = legal(board).filter((way) => engine.slide(board, way).board[12] === 1024);
    deepEqual(keeping, ["L"]);
  }
  const { moments } = reviewed(game);
  const [{ type, move, forced }] = moments;
  deepEqual([type, move, forced.move], ["luck", 565, 566]);
  ok(moments.every((moment) => moment.move !== 566));
});

test("every moment is of the move that it names, and marks the tile that it names", () => {
  const names = ["count", "unsettled", "back", "stray", "homeless"];
  const games = [...names.map((name) => recorded(`false-${name}`)), randomGame(3, 1)];
  for (const game of games) {
    const boards = boardsOf(game);
    const { moments } = reviewed(game);
    ok(moments.length >= 1 && moments.length <= 5);
    for (const { move, board, played, newTile, ended, before, after, ...advice } of moments) {
      deepEqual([board, played], [boards[move - 1], directionAt(game, move - 1)]);
      equal(boards[move][newTile.cell], newTile.value);
      equal(ended, engine.isOver(boards[move]));
      ok(before > after);
      if (advice.type === "luck") continue;
      const { fault, lines, better, accepted } = advice;
      const line = lines[better];
      const shown = boards[fault.on === "after" ? move : move - 1];
      if (fault.tile) equal(shown[fault.cells[0]], fault.tile);
      ok(accepted.includes(better) && !accepted.includes(played));
      equal(line[0].toUpperCase(), better);
      equal(engine.replay({ board, score: 0, played: 0 }, line).played, line.length / 2);
    }
  }
});

test("nothing is said of a game of no moves or one, or of a sound opening", () => {
  for (const moves of [0, 1, 60]) {
    const game = goodGame(moves);
    const { moments, habits } = reviewed(game, [
      { played: 0, board: game.start, moves: game.moves },
    ]);
    deepEqual([moments, habits], [[], []]);
  }
});

test("a loss to the one bad tile is luck, where no move was safer", () => {
  const start = cells("2 4 8 16 / 32 64 2 . / 8 16 32 4 / 128 32 16 8");
  const { moments, habits } = reviewed({ start, moves: "r4" });
  deepEqual(
    moments.map(({ type, ended, after }) => [type, ended, after]),
    [["luck", true, 0]],
  );
  deepEqual(habits, []);
});

test("an 8192 endgame is judged by the chance of 16384", () => {
  const start = cells(". . 2 2 / 4 8 16 32 / 64 128 256 512 / 8192 4096 2048 1024");
  const [{ goal, fault, before, after }] = reviewed({ start, moves: "Uc" }).moments;
  deepEqual([goal, fault.kind, fault.tile], [16384, "corner", 8192]);
  ok(before > 3 * after);
});

test("a game that is past 16384 is judged like one that is past 8192", () => {
  const [nearer, further] = [8192, 16384].map((tile) => {
    const start = cells(`. . 2 2 / 2 . 4 8 / 8 16 32 64 / ${tile} 1024 512 128`);
    return reviewed({ start, moves: "Uc" }).moments[0];
  });
  deepEqual([further.goal, further.fault.kind], [18432, "corner"]);
  ok(Math.abs(further.before - nearer.before) < 0.05);
});

test("a player who keeps no corner is sent to the lesson about corners", () => {
  equal(LESSON_FOR[reviewed(randomGame(4, 1)).habits[0].kind], "corner");
});

test("a game gets the same review however it is cut into chunks", () => {
  const game = recorded("false-homeless");
  deepEqual(reviewed(game, chunksOf(game, 25)), reviewed(game));
});

test("across games, kinds of mistake are ranked by what they cost, not by how many there were", () => {
  const gap = { kind: "gap", cost: 0.125 };
  const corner = { kind: "corner", cost: 0.25 };
  deepEqual(rankHabits([gap, gap, gap, corner, corner]), [
    { kind: "corner", cost: 0.5 },
    { kind: "gap", cost: 0.375 },
  ]);
});
