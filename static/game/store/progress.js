// Small notes on a shelf that sync and back up by themselves: a lesson done, a day's result.
/** @import { Note } from "../formats/backup.js" */
/** @import { Shelf } from "./shelf.js" */
import { SharedLedger } from "./ledger.js";

/** @param {Shelf} shelf @returns {SharedLedger<Note>} */
export const notesOf = (shelf) =>
  new SharedLedger(shelf, "progress", (/** @type {Note} */ ours, theirs) =>
    theirs[0] >= ours[0] ? theirs : ours,
  );

/** @param {Shelf} shelf @param {string} key @returns {any} */
export const readProgress = (shelf, key) => notesOf(shelf).get(key)?.[1];

/** By the rest of their keys. @param {Shelf} shelf @returns {Map<string, any>} */
export function listProgress(shelf, /** @type {string} */ prefix) {
  const found = notesOf(shelf)
    .entries()
    .filter(([key]) => key.startsWith(prefix));
  return new Map(found.map(([key, [, value]]) => [key.slice(prefix.length), value]));
}

/**
 * Of two notes with one key, from any devices, the one of higher rank stands.
 * @param {Shelf} shelf
 * @param {string} key up to 64 letters, digits and `:._-`
 * @param {unknown} value up to 4 KB of JSON
 * @param {number} [rank] a whole number below 10^15; without it, the latest note stands
 * @returns {boolean} whether storage took it
 */
export function writeProgress(shelf, key, value, rank) {
  const notes = notesOf(shelf);
  const old = notes.get(key)?.[0] ?? -1;
  if (rank !== undefined && rank <= old) return true;
  const stored = notes.add([[key, [rank ?? Math.max(Date.now(), old + 1), value]]]);
  shelf.onProgress();
  return stored;
}
