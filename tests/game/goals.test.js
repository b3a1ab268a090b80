import assert from "node:assert/strict";
import { test } from "node:test";
import { compareScore, goalProgress } from "../../static/game/model/goals.js";
import { cells } from "../records/index.js";

test("the goal is the next tile, and leads on to the win and then the summit", () => {
  const goals = ["2 2 . .", "512 2 . .", "1024 . . .", "2048 . . .", "2048 . . . ."].map((row) => {
    const { goal, far } = goalProgress(cells(row));
    return [goal, far];
  });
  assert.deepEqual(goals, [
    [128, 2048],
    [1024, 2048],
    [2048, undefined],
    [4096, undefined],
    [4096, 524288],
  ]);
});

test("the bar fills as tiles add up, and is full only when no larger tile fits", () => {
  const rows = ["512 . . .", "512 256 . .", "512 256 128 64", "512 512 256 256", "131072 . . ."];
  const shares = rows.map((row) => goalProgress(cells(row)).share);
  assert.ok(shares.every((share, index) => share > (shares[index - 1] ?? 0)));
  assert.equal(shares.at(-1), 1);
});

test("a game that ends below its own earlier peak is not a new best", () => {
  assert.deepEqual(compareScore(4500, 5000, [1000]), { kind: "short", count: 500 });
  assert.deepEqual(compareScore(4496, 5000, [1000]), { kind: "far" });
  assert.deepEqual(compareScore(5000, 5000, [1000]), { kind: "best" });
});

test("other results: the first, a level one, and one among several", () => {
  assert.equal(compareScore(500, 500, []).kind, "only");
  assert.equal(compareScore(500, 500, [100, 500]).kind, "level");
  assert.deepEqual(compareScore(500, 900, [100, 900]), { kind: "among", beaten: 1, count: 2 });
});
