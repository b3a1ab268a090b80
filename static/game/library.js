// The games that this browser keeps, and the results of those it no longer does.
/** @import { Head } from "./game.js" */
import { counts, engine, Game } from "./game.js";
import { makeCurrent, raiseBest } from "./saves.js";
import { keys, raw, read, remove, write } from "./storage.js";

/** @typedef {[size: number, peak: number, clean: number, top: number, time: number]} Result */

export const RECENT_GAMES = 40;
const LONGEST_UNFINISHED = 20;

/** The last played first. @returns {Head[]} */
export const heads = () =>
  keys("game:")
    .map(read)
    .filter(Boolean)
    .sort((a, b) => b.time - a.time);

/** @param {Head} head */
export const isCurrent = (head) => read(`current:${head.size}`)?.id === head.id;

/** @param {Head} head */
export const isFinished = (head) => engine.isOver(new Game(head).position.board);

/** Whether a game or a result is not marked as another account's. @param {string} id */
export const isOwn = (id) => [null, read("sync")?.account].includes(read(`owner:${id}`));

/** The game that the player has in progress, on any device. @param {number} size */
export const inProgress = (size) =>
  heads().find((head) => head.size === size && counts(head) && isOwn(head.id) && !isFinished(head));

/** @param {number} size */
export const freshHead = (size) => Game.start(engine.newBoard(size, Math.random)).head;

/** The best game of each size. @param {Head[]} games */
export function bestGames(games) {
  const ranked = games.filter(counts).sort((a, b) => b.peak - a.peak);
  return engine.RULES.SIZES.flatMap((size) => ranked.find((head) => head.size === size) ?? []);
}

/** @param {Head} head @returns {Result} */
const resultOf = ({ size, peak, clean, top, time }) => [size, peak, clean, top, time];

/** The results of games that are no longer kept, by id. @returns {Record<string, Result>} */
export const storedResults = () =>
  Object.fromEntries(
    keys("result:")
      .map((key) => [key.slice("result:".length), read(key)])
      .filter(([, result]) => result),
  );

/** One result for each game that counts, kept or not; the oldest first. */
export function results(/** @type {(id: string) => boolean} */ wanted = () => true) {
  const all = storedResults();
  for (const head of heads().filter(counts)) all[head.id] = larger(resultOf(head), all[head.id]);
  const ids = Object.keys(all).filter((id) => wanted(id));
  return ids.map((id) => all[id]).sort((a, b) => a[4] - b[4]);
}

/** Every number of a result only grows, so copies merge in any order. */
const larger = (/** @type {Result} */ result, other = result) =>
  /** @type {Result} */ (result.map((value, index) => Math.max(value, other[index])));

/** @param {string} id @param {Result} result */
export function keepResult(id, result) {
  const merged = larger(result, read(`result:${id}`) ?? result);
  return write(`result:${id}`, merged) && raiseBest(merged[0], merged[1]);
}

/** Removes a game, and leaves nothing of it. @param {Head} head */
export function erase(head) {
  if (isCurrent(head)) makeCurrent(freshHead(head.size));
  remove(`game:${head.id}`);
  for (const key of keys(`piece:${head.id}:`)) remove(key);
}

/**
 * Removes a game, but not from the statistics.
 * @param {Head} head @param {number} [base] its revision in the account, to delete it there too
 */
export function drop(head, base = 0) {
  const keep = () => !counts(head) || keepResult(head.id, resultOf(head));
  const kept = keep();
  erase(head);
  if (!kept) keep();
  if (raw("sync")) write(`unsent:${head.id}`, { base });
}

/** Drops a game here and from the player's account, but never from someone else's. */
export function discard(/** @type {Head} */ head) {
  drop(head, isOwn(head.id) ? read(`synced:${head.id}`)?.revision : 0);
  remove(`synced:${head.id}`);
}

/** Keeps the current games, the recent ones, each size's best and the longest unfinished. */
export function tidy() {
  // Counted apart, so that no game is pushed out by another person's, or a real one by practice.
  const own = heads().filter(({ id }) => isOwn(id));
  const older = [
    ...own.filter(counts).slice(RECENT_GAMES),
    ...own.filter((head) => !counts(head)).slice(RECENT_GAMES / 2),
  ];
  const unfinished = older.filter((head) => !head.assisted && !isFinished(head));
  unfinished.sort((a, b) => b.length - a.length);
  const kept = [...bestGames(own), ...unfinished.slice(0, LONGEST_UNFINISHED)];
  for (const head of older) if (!kept.includes(head) && !isCurrent(head)) discard(head);
}
