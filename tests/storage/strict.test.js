// The clock and the records of strict games.
import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { factsOf, kindOf } from "../../static/game/formats/facts.js";
import { Game } from "../../static/game/model/game.js";
import { recordsOf, Stopwatch, timeOf } from "../../static/game/model/stopwatch.js";
import { clockFace, endStrictness } from "../../static/game/model/strict.js";
import { bringBack, setCounted } from "../../static/game/store/deleting.js";
import { reference } from "../records/index.js";
import { mount } from "./disk.js";
import { openTestStore } from "./tab.js";

const WIN = reference("win-4x4.json");
let store;
let now;
beforeEach(async () => {
  mount();
  store = await openTestStore();
  now = 0;
});

const start = () => Game.start(WIN.start, { kind: "strict" });
const watchOf = (game) => new Stopwatch(store.notes, game, () => now);

/** Plays the reference game at `pace` ms a move. Returns the move that made each timed tile. */
function playOn(game, watch, until, pace) {
  const made = {};
  while (game.head.played < until) {
    const { played, largest } = game.head;
    now += pace;
    game.play(WIN.moves.slice(2 * played, 2 * played + 2));
    const tile = watch?.moved(game, largest);
    if (tile) made[tile] = game.head.played;
  }
  return made;
}

test("each large tile is timed with few writes, and the fastest time is the record", () => {
  let writes = 0;
  store.listeners.push((news) => news === "written" && writes++);
  const [made] = [500, 300, 400].map((pace) => {
    const game = start();
    const watch = watchOf(game);
    const moves = playOn(game, watch, 600, pace);
    watch.setRunning(false);
    return moves;
  });
  const timesAt = (pace) =>
    Object.fromEntries(Object.entries(made).map(([tile, move]) => [tile, pace * (move - 1)]));
  const records = recordsOf(store.notes, 4);
  assert.deepEqual(Object.keys(made).slice(0, 2), ["256", "512"]);
  assert.deepEqual(records.fastest, timesAt(300));
  assert.deepEqual(records.latest, timesAt(400));
  assert.deepEqual([records.games, recordsOf(store.notes, 5).games], [3, 0]);
  assert.ok(writes < (3 * 600) / 20);
});

test("the clock pauses, resumes elsewhere, and charges for moves that it missed", () => {
  const game = start();
  const watch = watchOf(game);
  playOn(game, watch, 11, 100);
  now += 700;
  watch.setRunning(false);
  now += 60_000;
  const other = watchOf(game);
  assert.deepEqual([watch.ms, other.ms], [1700, 1700]);
  playOn(game, other, 13, 100);
  other.setRunning(false);
  watch.follow(game);
  playOn(game, undefined, 53, 0);
  assert.deepEqual([watch.ms, watchOf(game).ms], [1800, 41_800]);
});

test("a game with moves that no clock saw, as from a file, sets no time", () => {
  const game = start();
  playOn(game, undefined, 20, 0);
  const watch = watchOf(game);
  assert.deepEqual(playOn(game, watch, 600, 100), {});
  watch.setRunning(false);
  assert.deepEqual(
    [recordsOf(store.notes, 4).fastest, timeOf(store.notes, game.head)],
    [{}, undefined],
  );
  assert.equal(watchOf(game).isTimed, false);
});

test("the frozen note gives records until its game is taken out of the statistics", () => {
  const note = { size: 4, played: 300, score: 4500, ms: 9000, times: { 256: 4000 }, time: 1 };
  store.notes.write("strict:abc", note, 30000000090);
  const { best, fastest } = recordsOf(store.notes, 4);
  assert.deepEqual([best, fastest], [4500, { 256: 4000 }]);
  setCounted(store, { id: "abc" }, false);
  assert.equal(recordsOf(store.notes, 4).games, 0);
  bringBack(store, { id: "abc", versionIds: ["v1"] });
  assert.equal(
    recordsOf(store.notes, 4).best,
    4500,
    "bringing the game back brings its records back",
  );
});

test("a game made classic stays so where its old kind is remembered", () => {
  const game = start();
  const remembered = factsOf(game.head);
  assert.equal(kindOf(remembered), "strict");
  assert.equal(kindOf({ ...remembered, ...factsOf(endStrictness(game).head) }), "classic");
});

test("the clock shows hours only when there are any", () => {
  assert.deepEqual([999, 247e3, 3847e3].map(clockFace), ["0:00", "4:07", "1:04:07"]);
});
