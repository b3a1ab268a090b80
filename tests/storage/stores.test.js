// A game counts once, keeps its date, and leaves only when the player deletes it.
import assert from "node:assert/strict";
import { afterEach, beforeEach, test } from "node:test";
import { fromRecord, toFile, toRecord } from "../../static/game/formats/records.js";
import { addGame } from "../../static/game/store/admit.js";
import {
  bringBack,
  deleteGame,
  purgeDeleted,
  setCounted,
} from "../../static/game/store/deleting.js";
import { entries, personalBests, results } from "../../static/game/store/library.js";
import { storeOf } from "../../static/game/store/people.js";
import { randomGame, reference, shortened } from "../records/index.js";
import { mount } from "./disk.js";
import { frozen } from "./frozen.js";
import { backupFile, counts, listed, restoreFile } from "./library.js";
import { Tab } from "./tab.js";

const WIN = reference("win-4x4.json");
const EARLY = shortened("win-4x4.json", 80);
let tab;
let store;
beforeEach(async () => {
  mount();
  tab = await Tab.open();
  store = tab.store;
});
afterEach(() => tab.settled());

const throughJson = (value) => JSON.parse(JSON.stringify(value));
const file = () => throughJson(toFile(tab.game));

test("a file carries its identity, its redo and its score without undo", async () => {
  await tab.take(EARLY);
  const { score } = tab.game.position;
  for (let undos = 0; undos < 10; undos++) tab.undo();
  const sent = file();
  await tab.settled();
  mount(1);
  tab = await Tab.open();
  await tab.take(sent);
  const { id, played, length } = tab.game.head;
  assert.deepEqual([id, played, length, results(tab.store)[0][2]], [sent.id, 70, 80, score]);
});

const MEANWHILE = {
  deleted() {
    deleteGame(store, listed(store)[0]);
    tab.follow();
  },
  "given a hint": () => tab.countHint(),
  "played on": () => tab.play(2),
  replaced: () => tab.restart(),
  restored: async () => restoreFile(store, await backupFile(store)),
};
for (const [name, change] of Object.entries(MEANWHILE)) {
  for (const write of [toFile, toRecord]) {
    test(`a game that was ${name} comes back from ${write.name} as the same game`, async () => {
      await tab.play(30);
      const [sent, { board }] = [throughJson(write(tab.game)), tab.game.position];
      await change();
      await tab.take(sent);
      assert.deepEqual([counts(store), tab.game.position.board], [[1, 1], board]);
    });
  }
}

test("playing on from an earlier file keeps the later moves, and counts once", async () => {
  await tab.take(EARLY);
  const early = file();
  await tab.play(40);
  const { length } = tab.game.head;
  await tab.take(early);
  await tab.play(1);
  assert.deepEqual(
    [listed(store).map((game) => game.length), results(store).length],
    [[81, length], 1],
  );
});

test("an imported game and a backup that holds it are one", async () => {
  await tab.take(WIN);
  for (const _ of [1, 2]) await restoreFile(store, frozen("backup-v1.json"));
  assert.deepEqual(counts(store), [2, 3]);
});

test("an account's download restores once", async () => {
  for (const _ of [1, 2]) await restoreFile(store, frozen("account-v1.json"));
  assert.deepEqual([counts(store), store.best(3)], [[2, 3], 76]);
  assert.ok(listed(store).some((game) => game.length === 1100));
});

test("a branch that undid a win has only its own figures", async () => {
  await tab.take(WIN);
  for (let undos = 0; undos < 30; undos++) tab.undo();
  await tab.play(1);
  const { head, position } = tab.game;
  assert.deepEqual([head.score, head.largest, tab.best], [position.score, 1024, 25216]);
});

test("Bring it back skips a false start", async () => {
  await tab.take(EARLY);
  tab.restart();
  await tab.play(2);
  tab = await Tab.open();
  const news = [];
  tab.currentGame.listeners.push((each) => news.push(each));
  tab.restart();
  await tab.settled();
  assert.equal(news.find(({ game }) => game).game.head.length, 80);
});

test("a deleted game waits thirty days, and can leave the statistics", async () => {
  await tab.take(WIN);
  const [game] = listed(store);
  const state = () => [...counts(store), entries(store).length];
  async function after(days) {
    Date.now = () => 1_800_000_000_000 + days * 24 * 3600 * 1000;
    await purgeDeleted(store);
    return state();
  }
  deleteGame(store, game);
  assert.deepEqual(state(), [0, 1, 1]);
  setCounted(store, game, false);
  assert.deepEqual(state(), [0, 0, 1]);
  bringBack(store, game);
  assert.deepEqual(state(), [1, 1, 1]);
  deleteGame(store, game);
  assert.deepEqual(await after(29), [0, 1, 1]);
  assert.deepEqual(await after(31), [0, 1, 0]);
  assert.equal(store.best(4), 25216);
});

test("a finished game is not offered in place of the short one that followed it", async () => {
  await tab.take(randomGame(4, 1));
  tab.restart();
  await tab.play(8);
  tab.currentGame.listeners.push(({ game }) => game && tab.news.push(game.head.length));
  tab.restart();
  await tab.settled();
  assert.deepEqual(tab.news.filter(Number), [8]);
});

test("a game keeps its date when it is resumed, or exported and imported", async () => {
  await tab.play(5);
  const [sent, { id, time }] = [file(), tab.game.head];
  tab.restart();
  await tab.play(5);
  tab.show(tab.currentGame.replace(await store.game(id)));
  assert.equal(listed(store)[1].time, time);
  await tab.settled();
  mount(1);
  Date.now = () => time + 1e9;
  tab = await Tab.open();
  await tab.take(sent);
  assert.equal(listed(tab.store)[0].time, time);
});

test("a file that continues the current game continues it on the board", async () => {
  await tab.take(EARLY);
  await addGame(store, await fromRecord(shortened("win-4x4.json", 700)));
  assert.deepEqual([tab.follow().head.played, counts(store)], [700, [1, 1]]);
});

test("a practice game beside the player's own is saved, and followed by a second tab", async () => {
  const practice = await fromRecord({ ...shortened("win-4x4.json", 505), start_score: 4 });
  tab.show(tab.currentGame.openBeside(practice));
  await tab.settled();
  const other = await Tab.open();
  other.show(other.currentGame.openBeside(await other.store.game(practice.head.id)));
  for (const [playing, watching] of [
    [tab, other],
    [other, tab],
    [tab, other],
  ]) {
    await playing.play(4);
    await watching.store.refresh();
  }
  assert.deepEqual(toRecord(other.follow()), toRecord(tab.game));
  assert.deepEqual(
    listed(store).map(({ length }) => length),
    [517],
  );
});

test("the other games are read only when the best cannot tell the score to beat", async () => {
  await tab.take(randomGame(4, 1));
  const earlier = tab.game.head.score;
  await tab.take(WIN);
  const [fresh, record] = [storeOf(""), tab.game.head];
  await fresh.load();
  const holder = personalBests(fresh, record);
  await holder.ready;
  assert.deepEqual([holder.scoreToBeat, holder.top], [earlier, 2048]);
  await fresh.flush();

  tab.restart();
  await tab.settled();
  const next = storeOf("");
  await next.load();
  const challenger = personalBests(next, tab.game.head);
  await challenger.ready;
  assert.deepEqual([challenger.scoreToBeat, challenger.top, next.summaries()], [25216, 2048, []]);
});
