// A game from elsewhere joins a store once, however often and in whatever state it arrives.
/** @import { Game } from "../model/game.js" */
/** @import { Transaction } from "./database.js" */
/** @import { PlayerStore } from "./player-store.js" */
import { branchId, mergeIntoKnown, relatedKeys } from "../model/branches.js";
import { descendsFrom } from "../model/game.js";
import { randomId } from "../model/ids.js";
import { ignoreStorageError } from "./database.js";
import { bringBack } from "./deleting.js";
import { putGame, readGame, writeGame } from "./game-rows.js";

/**
 * @typedef {object} Options
 * @property {string} [except] The id of a stored game that is about to be replaced.
 * @property {boolean} [renews] Gives a game that is already stored a new version. That tells sync
 *   that its moves are wanted, so they are kept even if another device is playing over them.
 */

/**
 * Stores `game`, unless a stored game has all its moves. If it continues a stored game, it takes
 * that one's place. If its id is taken by different moves, it becomes a branch.
 * @param {Transaction} tx @param {Game} game with its history in memory
 * @param {Map<Game, string[]>} current the result of `currentWithKeys`
 * @param {Options} [options]
 * @returns {Promise<{kept: Game, isNew: boolean}>} `kept` is the game that stands for it
 */
export async function admit(tx, game, current, { except, renews } = {}) {
  const stored = await relatedGames(tx, game, current);
  const others = stored.filter(({ head }) => head.id !== except);
  let kept = mergeIntoKnown(game, others);
  if (kept && renews) {
    kept = kept.copy();
    kept.touch(kept.head.time);
  }
  if (kept && !others.includes(kept)) await putGame(tx, kept);
  if (kept) return { kept, isNew: false };
  const holder = () => stored.find(({ head }) => head.id === game.head.id);
  for (let taken = holder(); taken; taken = holder()) game.fork(branchId(game, taken));
  await writeGame(tx, game, undefined);
  return { kept: game, isNew: true };
}

/** The current games are not in the database's index, so `admit` is given them with their keys. */
export function currentWithKeys(/** @type {PlayerStore} */ store) {
  return new Map(store.localGames().map((game) => [game.copy(), relatedKeys(game)]));
}

/** The stored games that may be copies or branches of `game`, the one with its id first. */
async function relatedGames(
  /** @type {Transaction} */ tx,
  /** @type {Game} */ game,
  /** @type {Map<Game, string[]>} */ current,
) {
  const [{ id }, keys] = [game.head, relatedKeys(game)];
  const rows = await Promise.all([
    tx.get("games", id),
    ...keys.map((key) => tx.find("games", "related", key)),
  ]);
  /** @type {Map<string, Game>} */
  const found = new Map();
  for (const each of new Set(rows.flat().flatMap((row) => row?.id ?? []))) {
    found.set(each, /** @type {Game} */ (await readGame(tx, each)));
  }
  for (const [local, localKeys] of current) {
    const row = found.get(local.head.id)?.head;
    const isRelated = local.head.id === id || localKeys.some((key) => keys.includes(key));
    if (isRelated && !(row && descendsFrom(row, local.head))) found.set(local.head.id, local);
  }
  return [...found.values()].sort((a, b) => +(b.head.id === id) - +(a.head.id === id));
}

/**
 * Runs a task that stores games and then raises the bests, which cannot share their transaction.
 * If the tab is killed between the two, the key that is left has the next page raise them.
 * @template T @param {PlayerStore} store @param {() => Promise<T>} task
 */
export function raisingBests(store, task) {
  const key = `recount:${randomId()}`;
  store.write(key, true);
  return task().finally(() => store.remove(key));
}

/**
 * Puts one game among the others. Throws a StorageError if the database refuses it.
 * @param {PlayerStore} store @param {Game} game @param {Options} [options]
 */
export async function addGame(store, game, options) {
  await Promise.all([store.load(), store.flush()]);
  const { kept } = await raisingBests(store, async () => {
    const added = await store.transact((tx) =>
      admit(tx, game.copy(), currentWithKeys(store), options),
    );
    store.countScore(added.kept.head);
    return added;
  });
  await store.updateBoards();
  bringBack(store, kept.head);
  store.tell("written");
  return (await store.game(kept.head.id)) ?? kept;
}

/** Adds an imported game that is about to be played, and returns it at the file's position. */
export async function reopen(/** @type {PlayerStore} */ store, /** @type {Game} */ file) {
  const { played, length } = file.head;
  if (!length) return file;
  const game = (await addGame(store, file).catch(ignoreStorageError)) ?? file;
  if (game.head.played === played) return game;
  game.seek(played);
  game.head.message = "";
  if (game.head.length > length) game.head.reopened = true;
  return game;
}
