import { deepEqual, equal, ok } from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { DIRECTIONS } from "../../static/game/coach/grid.js";
import { isClearlyWorse } from "../../static/game/coach/review/measure.js";
import { boardsOf, cells, chunksOf, randomGame } from "./boards.js";
import { dataFile } from "./network.js";
import { largest, slid, stuckChance } from "./reference.js";

const ONLY_DOWN = cells("2 4 8 / . . . / . . .");
const OVER = cells("2 4 2 / 4 2 4 / 2 4 2");
const NETWORKS = { 3: "network-3x3.bin", 4: "network-4x4.bin", chance: "chance.bin" };

let listener;
globalThis.addEventListener = (_, added) => {
  listener = added;
};
globalThis.fetch = async (name) => new Response(dataFile(name));
await import("../../static/game/coach/worker.js");

/** Sends the requests one by one, and returns the replies. */
async function repliesTo(...requests) {
  const replies = [];
  globalThis.postMessage = (reply) => replies.push(reply);
  const addresses = { networks: NETWORKS };
  for (const [id, request] of requests.entries()) {
    await listener({ data: { id, ...addresses, ...request } });
  }
  return replies;
}

test("hints and moves carry their ids", async () => {
  const asked = [ONLY_DOWN, OVER].flatMap((board) =>
    ["hint", "move"].map((type) => ({ type, board })),
  );
  const hint = { direction: "D", kind: "only-move", cells: [] };
  deepEqual(await repliesTo(...asked), [
    { id: 0, hint },
    { id: 1, direction: "D" },
    { id: 2, hint: null },
    { id: 3, direction: null },
  ]);
});

test("a drill does not mark down the coach's own move, though a steady player does worse after it", async () => {
  const board = cells(". 2 128 256 / 16 4 64 16 / 4 16 32 4 / 2 8 8 2");
  const [{ direction }, { moves }] = await repliesTo(
    { type: "move", board },
    { type: "measure", board, goal: 512 },
  );
  const own = moves.find((move) => DIRECTIONS[move.direction] === direction);
  ok(isClearlyWorse(own, moves[0]));
  equal(own.isWorse, false);
});

test("only the end of a long game is read", async () => {
  const [chunk] = chunksOf(randomGame(4, 0));
  const chunks = [
    { played: 0, board: chunk.board, moves: "??" },
    { ...chunk, played: 245_000 },
  ];
  const { review } = (await repliesTo({ type: "review", chunks })).at(-1);
  equal(review.graph.at(-1).played, 245_000 + chunk.moves.length / 2);
});

test("a bad request gets an error that names the cause", async () => {
  const reviewOf = (played, moves) => ({
    type: "review",
    chunks: [{ board: ONLY_DOWN, played, moves }],
  });
  for (const [request, cause] of [
    [{ type: "hint", board: [2, 2] }, "9, 16, 25 or 36"],
    [{ type: "move", board: ONLY_DOWN.with(0, 3) }, "power of two"],
    [reviewOf(0, "U5"), "Move 1 "],
    [reviewOf(6, "D8"), "Move 7 "],
  ]) {
    const [{ error }] = await repliesTo(request);
    ok(error.includes(cause), error);
  }
});

test("the networks are small downloads", () => {
  ok(dataFile(NETWORKS[3]).length < 500_000);
  ok(gzipSync(dataFile(NETWORKS[4])).length < 3_000_000);
});

test("a run stops before a new largest tile, or when its time is up", async () => {
  const board = cells("64 32 8 . . / . . . . . / . . . . . / . . . . . / . . . . 2");
  const run = { type: "run", board, seed: 1 };
  const [long, short] = await repliesTo({ ...run, ms: 60_000 }, { ...run, ms: 0 });
  const end = boardsOf({ start: board, moves: long.moves }).at(-1);
  deepEqual([largest(end), largest(slid(end, long.direction))], [64, 128]);
  deepEqual([short.moves, short.direction], ["", long.moves[0].toUpperCase()]);
});

test("a run leaves the tile that may end the game to the page", async () => {
  const board = cells("2048 1024 512 256 / 16 32 64 128 / 4096 8192 16384 32768 / 2 . . .");
  const [{ moves, direction }] = await repliesTo({ type: "run", board, seed: 1, ms: 60_000 });
  ok(moves);
  ok(stuckChance(boardsOf({ start: board, moves }).at(-1), direction, 1) > 0);
});
