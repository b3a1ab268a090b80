// Deleting marks one version of a game, so a game that is played on elsewhere is not deleted.
/** @import { Head } from "../model/game.js" */
/** @import { Entry } from "./library.js" */
/** @import { Shelf } from "./shelf.js" */
import { engine } from "#engine";
import { originOf, stampOf } from "../model/game.js";
import { DELETED, erase, heads, keepResult, takeOffBoard, UNCOUNTED } from "./library.js";
import { listProgress, readProgress, writeProgress } from "./progress.js";
import { makeRoom } from "./space.js";

const DAY_MS = 24 * 3600 * 1000;
const KEPT_DAYS = 30;

/** @param {number} deleted when */
export const daysLeft = (deleted) => Math.ceil(KEPT_DAYS - (Date.now() - deleted) / DAY_MS);

/** @param {Shelf} shelf @param {Entry} game @returns {boolean} whether storage took it */
export function deleteGame(shelf, game) {
  const mark = () =>
    keepResult(shelf, game) &&
    count(shelf, game, true) &&
    writeProgress(shelf, DELETED + game.stamp, Date.now());
  if (makeRoom(shelf, mark) === "unsaved") return false;
  takeOffBoard(shelf, game);
  return true;
}

/** @param {Shelf} shelf @param {string | undefined} stamp */
export const bringBack = (shelf, stamp) =>
  !readProgress(shelf, DELETED + stamp) || writeProgress(shelf, DELETED + stamp, 0);

/** Whether the result of a deleted game is in the statistics. @param {Shelf} shelf */
export const isCounted = (shelf, /** @type {Entry} */ game) =>
  !readProgress(shelf, UNCOUNTED + originOf(game));

/** @param {Shelf} shelf @param {Entry} game @param {boolean} counted */
export const count = (shelf, game, counted) =>
  isCounted(shelf, game) === counted || writeProgress(shelf, UNCOUNTED + originOf(game), !counted);

/** Takes deleted games off the boards, and erases them once their time is up. @param {Shelf} shelf */
export function sweep(shelf) {
  const deleted = listProgress(shelf, DELETED);
  const when = (/** @type {Head} */ head) => deleted.get(`${stampOf(head)}`);
  if (!deleted.size) return;
  for (const size of engine.RULES.SIZES) {
    const head = shelf.current(size)?.head;
    if (head && when(head)) takeOffBoard(shelf, head);
  }
  for (const head of heads(shelf)) if (when(head) && daysLeft(when(head)) <= 0) erase(shelf, head);
}
