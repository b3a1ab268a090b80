// Copies a whole store out, or into another: for backups, hand-overs and migration.
/** @import { Backup } from "../formats/backup.js" */
/** @import { Transaction } from "./database.js" */
/** @import { PlayerStore } from "./player-store.js" */
import { versionIdOf } from "../model/game.js";
import { DELETED } from "../model/notes.js";
import { admit, currentWithKeys, raisingBests } from "./admit.js";
import { ignoreStorageError } from "./database.js";
import { bringBack } from "./deleting.js";
import { entries } from "./library.js";
import { readSettings, writeSettings } from "./settings.js";
import { mergeRow } from "./value-rows.js";

/**
 * @typedef {Omit<Backup, "settings">} Contents
 * @typedef {{signal?: AbortSignal, onProgress?: (done: number) => void}} Task `done` is from 0 to 1.
 * @typedef {{id: string, versionId?: string, keptId: string, isNew: boolean}} Arrival
 */

const GAMES_AT_ONCE = 50;

/**
 * Everything that can be read from a store. `isWhole` is false if the database failed.
 * @param {PlayerStore} store @param {Task & {withDeleted?: boolean}} [options]
 * @returns {Promise<{contents: Contents, isWhole: boolean}>}
 */
export async function readContents(store, { signal, onProgress, withDeleted } = {}) {
  const isListed = await store.loadGames();
  const listed = entries(store).filter(({ deleted }) => withDeleted || !deleted);
  const games = [];
  for (let done = 0; done < listed.length; done += GAMES_AT_ONCE) {
    signal?.throwIfAborted();
    onProgress?.(done / listed.length);
    const page = listed.slice(done, done + GAMES_AT_ONCE);
    const read = await Promise.all(page.map(({ id }) => store.game(id).catch(ignoreStorageError)));
    games.push(...read.flatMap((game) => game ?? []));
  }
  const notes = store.notes.entries().filter(([key]) => withDeleted || !key.startsWith(DELETED));
  const contents = {
    size: store.size(),
    bests: store.bests(),
    results: Object.fromEntries(store.results.entries()),
    progress: Object.fromEntries(notes),
    current: store.currentGames().map(({ head }) => head.id),
    games,
  };
  return { contents, isWhole: isListed && games.length === listed.length };
}

/**
 * Adds the games, results and notes to the database, and takes nothing away.
 * @param {Transaction} tx @param {PlayerStore} store @param {Contents} contents
 * @param {Task & {renews?: boolean}} [options] admit.js explains `renews`
 * @returns what became of each game, and the results and notes that the store had before
 */
export async function mergeContents(tx, store, { games, results, progress }, options = {}) {
  const current = currentWithKeys(store);
  /** @type {Arrival[]} */
  const arrivals = [];
  for (const game of games) {
    const [{ id }, versionId] = [game.head, versionIdOf(game.head)];
    // A deletion marks one version, so a new version would bring a deleted game back.
    const renews = options.renews && !progress[DELETED + versionId]?.[1];
    const { kept, isNew } = await admit(tx, game.copy(), current, { renews });
    arrivals.push({ id, versionId, keptId: kept.head.id, isNew });
    options.onProgress?.(arrivals.length / games.length);
  }
  /** @type {Pick<Contents, "results" | "progress">} */
  const before = { results: {}, progress: {} };
  for (const [id, result] of Object.entries(results)) {
    before.results[id] = await mergeRow(tx, "results", id, result);
  }
  for (const [key, note] of Object.entries(progress)) {
    before.progress[key] = await mergeRow(tx, "notes", key, note);
  }
  return { arrivals, before };
}

/**
 * After `mergeContents`: raises the bests, and puts the current games on boards that are free.
 * @param {PlayerStore} store @param {Omit<Contents, "games">} contents @param {Arrival[]} arrivals
 * @returns {Promise<boolean>} whether localStorage took the bests
 */
export async function mergeLocal(store, { bests, current, size }, arrivals) {
  const areBestsSaved = Object.entries(bests).every(([each, best]) => store.raiseBest(+each, best));
  await store.updateBoards();
  if (size && !store.currentGames().some(({ head }) => head.length)) store.chooseSize(size);
  for (const { keptId } of arrivals.filter(({ id }) => current.includes(id))) {
    const game = await store.game(keptId);
    if (game && !store.current(game.head.size)?.head.length) store.makeCurrent(game);
  }
  store.tell("written");
  return areBestsSaved;
}

/** @param {PlayerStore} store @param {Task} [task] */
export async function backupOf(store, task) {
  const { contents, isWhole } = await readContents(store, task);
  return { backup: { ...contents, settings: readSettings() }, isWhole };
}

/**
 * Adds a backup to the store in one transaction, so a failure or a cancellation changes nothing.
 * @param {PlayerStore} store @param {Backup} backup @param {Task} [task]
 */
export async function restore(store, backup, task = {}) {
  await Promise.all([store.loadGames(), store.flush()]);
  // The earliest downloads of an account give results no id, so those are known by their numbers.
  const known = new Set(store.results.entries().map(([, result]) => `${result}`));
  const results = Object.entries(backup.results).filter(([, result]) => !known.has(`${result}`));
  const contents = { ...backup, results: Object.fromEntries(results) };
  const deleted = entries(store).filter((game) => game.deleted);
  const options = { ...task, renews: true };
  await raisingBests(store, async () => {
    const merged = await store.transact((tx) => mergeContents(tx, store, contents, options), task);
    const restored = new Set(merged.arrivals.map(({ keptId }) => keptId));
    for (const game of deleted) if (restored.has(game.id)) bringBack(store, game);
    await mergeLocal(store, contents, merged.arrivals).catch(ignoreStorageError);
  });
  writeSettings(backup.settings);
  if (backup.size) store.chooseSize(backup.size);
}
