// Deleting marks one version of a game, so a game that is played on elsewhere is not deleted.
/** @import { Entry } from "./library.js" */
/** @import { PlayerStore } from "./player-store.js" */
import { DAY_MS } from "../model/days.js";
import { originOf, versionIdOf } from "../model/game.js";
import { allows } from "../model/kinds.js";
import { DELETED, UNCOUNTED } from "../model/notes.js";
import { resultOf } from "../model/results.js";
import { ignoreStorageError } from "./database.js";
import { entries } from "./library.js";

const KEPT_DAYS = 30;

/** @param {number} deleted when */
export const daysLeft = (deleted) => Math.ceil(KEPT_DAYS - (Date.now() - deleted) / DAY_MS);

/** Its result stays in the statistics. @param {PlayerStore} store @param {Entry} game */
export function deleteGame(store, game) {
  if (allows(game).counts) store.results.add([[originOf(game), resultOf(game)]]);
  setCounted(store, game, true);
  store.notes.write(DELETED + game.versionId, Date.now());
  store.takeOffBoard(game);
}

/** Takes back a deletion. @param {PlayerStore} store @param {Pick<Entry, "id" | "versionIds">} game */
export function bringBack(store, game) {
  const key = DELETED + versionIdOf(game);
  if (store.notes.read(key)) store.notes.write(key, 0);
  setCounted(store, game, true);
}

/**
 * @param {PlayerStore} store @param {Entry} entry
 * @param {boolean} toBoard also makes it the current game, unless one of its size is under way
 */
export async function undelete(store, entry, toBoard) {
  bringBack(store, entry);
  const game = toBoard && (await store.game(entry.id).catch(ignoreStorageError));
  if (game && !store.current(entry.size)?.head.length) store.makeCurrent(game);
}

/** Whether the result of a deleted game is in the statistics. @param {PlayerStore} store */
export const isCounted = (store, /** @type {{id: string}} */ game) =>
  !store.notes.read(UNCOUNTED + originOf(game));

/** @param {PlayerStore} store @param {{id: string}} game @param {boolean} counted */
export function setCounted(store, game, counted) {
  if (isCounted(store, game) !== counted) store.notes.write(UNCOUNTED + originOf(game), !counted);
}

/** Takes deleted games off the boards. Of the games that are loaded, erases those whose time is up. */
export async function purgeDeleted(/** @type {PlayerStore} */ store) {
  for (const { head } of store.currentGames()) {
    if (store.notes.read(DELETED + versionIdOf(head))) store.takeOffBoard(head);
  }
  const expired = entries(store).filter(({ deleted }) => deleted && daysLeft(deleted) <= 0);
  if (expired.length) await store.erase(expired).catch(ignoreStorageError);
}
