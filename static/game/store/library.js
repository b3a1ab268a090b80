// A person's games, here or only in their account, and the results of those that are gone.
/** @import { Result } from "../formats/backup.js" */
/** @import { Head } from "../model/game.js" */
/** @import { Summary } from "./mirror.js" */
/** @import { Shelf } from "./shelf.js" */
import { engine } from "#engine";
import { Game, originOf, stampOf } from "../model/game.js";
import { allows } from "../model/kinds.js";
import { SharedLedger } from "./ledger.js";
import { Mirror } from "./mirror.js";
import { listProgress } from "./progress.js";

/**
 * A game in the list. `deleted` is when, or 0.
 * @typedef {(Head | Summary) & {id: string, stamp?: string, deleted: number}} Entry
 */

export const DELETED = "deleted:";
export const UNCOUNTED = "uncounted:";

/** Those in this browser, the last played first. @param {Shelf} shelf @returns {Head[]} */
export const heads = (shelf) =>
  shelf
    .keys("game:")
    .flatMap((key) => shelf.readHead(key) ?? [])
    .sort((a, b) => b.time - a.time);

/** @param {Shelf} shelf @param {{id: string, size: number}} game */
export const isCurrent = (shelf, { id, size }) => shelf.read(`current:${size}`)?.id === id;

/** What its board shows. @param {Head | Summary} game */
export const positionOf = (game) =>
  "piece" in game ? new Game(game).position : { ...game, score: game.shownScore };

/** Puts a fresh game in its place, if it is on a board. @param {Shelf} shelf */
export function takeOffBoard(shelf, /** @type {{id: string, size: number}} */ game) {
  if (!isCurrent(shelf, game)) return;
  const fresh = Game.start(engine.newBoard(game.size, Math.random));
  if (!shelf.makeCurrent(fresh.head)) shelf.remove(`current:${game.size}`);
}

/** Removes a game from this browser. @param {Shelf} shelf @param {Head} head */
export function erase(shelf, head) {
  takeOffBoard(shelf, head);
  shelf.remove(`game:${head.id}`);
  new Mirror(shelf).forget(head.id);
  for (const key of shelf.keys(`piece:${head.id}:`)) shelf.remove(key);
}

/** Every game, deleted ones too, the last played first. @param {Shelf} shelf @returns {Entry[]} */
export function entries(shelf) {
  const deleted = listProgress(shelf, DELETED);
  /** @type {Map<string, (Head | Summary) & {stamp?: string}>} */
  const all = new Mirror(shelf).summaries();
  for (const head of heads(shelf)) all.set(head.id, { ...head, stamp: stampOf(head) });
  return [...all]
    .map(([id, game]) => ({ ...game, id, deleted: deleted.get(`${game.stamp}`) || 0 }))
    .sort((a, b) => b.time - a.time);
}

/** @param {Head | Summary} game @returns {Result} */
const resultOf = ({ size, score, withoutUndo, largest, time }) => [
  size,
  score,
  withoutUndo,
  largest,
  time,
];

/** @param {Result} result */
const larger = (result, other = result) =>
  /** @type {Result} */ (result.map((value, index) => Math.max(value, other[index])));

/** By origin. Every number only grows, so copies merge in any order. @param {Shelf} shelf */
export const resultsOf = (shelf) => new SharedLedger(shelf, "results", larger);

/** So that a game that counts stays in the statistics once it has gone. */
export const keepResult = (/** @type {Shelf} */ shelf, /** @type {Entry | Head} */ game) =>
  !allows(game).counts || resultsOf(shelf).add([[originOf(game), resultOf(game)]]);

/**
 * One result for each game that counts, kept or not, however many lines it has; the oldest first.
 * @param {Shelf} shelf
 */
export function results(shelf, games = entries(shelf)) {
  const uncounted = listProgress(shelf, UNCOUNTED);
  const stored = resultsOf(shelf).entries();
  const all = new Map(stored.filter(([origin]) => !uncounted.get(origin)));
  for (const game of games) {
    if (game.deleted || !allows(game).counts) continue;
    all.set(originOf(game), larger(resultOf(game), all.get(originOf(game))));
  }
  return [...all.values()].sort((a, b) => a[4] - b[4]);
}

/** The best game of each size. @template {Head | Summary} G @param {G[]} games */
export function bestGames(games) {
  const ranked = games.filter((game) => allows(game).counts).sort((a, b) => b.score - a.score);
  return engine.RULES.SIZES.flatMap((size) => ranked.find((game) => game.size === size) ?? []);
}
