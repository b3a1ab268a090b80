// Between a shelf and a backup. Restoring adds to what is here, and takes nothing away.
/** @import { Backup } from "../formats/backup.js" */
/** @import { Game } from "../model/game.js" */
/** @import { Shelf } from "./shelf.js" */
import { engine } from "#engine";
import { stampOf } from "../model/game.js";
import { admit } from "./admit.js";
import { bringBack } from "./deleting.js";
import { DELETED, isCurrent, resultsOf } from "./library.js";
import { notesOf } from "./progress.js";
import { readSettings, writeSettings } from "./settings.js";

const { SIZES } = engine.RULES;

/** @param {Shelf} shelf @param {Game[]} games @returns {Backup} */
export function backupOf(shelf, games) {
  const notes = notesOf(shelf).entries();
  return {
    size: shelf.size(),
    settings: readSettings(),
    bests: Object.fromEntries(SIZES.map((size) => [size, shelf.best(size)])),
    results: Object.fromEntries(resultsOf(shelf).entries()),
    progress: Object.fromEntries(notes.filter(([key]) => !key.startsWith(DELETED))),
    current: games.filter(({ head }) => isCurrent(shelf, head)).map(({ head }) => head.id),
    games,
  };
}

/** Puts a game among the others, and on the board only if nothing is being played there. */
export function addGame(/** @type {Shelf} */ shelf, /** @type {Game} */ game, current = false) {
  const kept = admit(shelf, game);
  const { head } = kept;
  const isFree = !shelf.current(head.size)?.head.length;
  return (
    shelf.save(kept) &&
    bringBack(shelf, stampOf(head)) &&
    (!(current && isFree) || shelf.makeCurrent(head))
  );
}

/** @param {Shelf} shelf @param {Backup} backup @returns {boolean} whether all of it was stored */
export function restore(shelf, { games, current, size, settings, bests, results, progress }) {
  // The earliest downloads of an account name no result, so those are known by their numbers.
  const known = new Set(
    resultsOf(shelf)
      .entries()
      .map(([, result]) => `${result}`),
  );
  const stored = [
    ...SIZES.map((each) => shelf.raiseBest(each, bests[each])),
    ...games.map((game) => addGame(shelf, game, current.includes(game.head.id))),
    resultsOf(shelf).add(Object.entries(results).filter(([, row]) => !known.has(`${row}`))),
    notesOf(shelf).add(Object.entries(progress)),
  ];
  writeSettings(settings);
  if (size) shelf.chooseSize(size);
  return !stored.includes(false);
}
