/** @import { Head } from "./game.js" */
import { counts, Game, randomId, untouched } from "./game.js";
import { read, write } from "./storage.js";

/** How many earlier writers a head remembers. */
export const WRITERS = 8;

/** @param {string} id @returns {Head | null} */
export const readHead = (id) => read(`game:${id}`);

/** @param {number} size @returns {Head | null} */
export function currentHead(size) {
  const copy = read(`current:${size}`);
  return copy && (readHead(copy.id) ?? copy);
}

/** @param {number} size @returns {number} */
export const readBest = (size) => read(`best:${size}`) ?? 0;

/** @param {number} size @param {number} score */
export const raiseBest = (size, score) => score <= readBest(size) || write(`best:${size}`, score);

/** @param {Game} game @param {number} [limit] */
export function savePieces(game, limit = Infinity) {
  for (const [index, piece] of game.unsaved) {
    if (limit-- === 0) break;
    if (!write(`piece:${game.head.id}:${index}`, piece)) return false;
    game.unsaved.delete(index);
  }
  return true;
}

/** Marks a change, so that other tabs can tell whether they have seen it. @param {Game} game */
export function stamp(game) {
  const { head } = game;
  head.stamps = [...head.stamps.slice(-WRITERS, game.changed ? -1 : undefined), randomId()];
  game.changed = true;
}

/**
 * Never writes over a version that `game` has not seen. The head goes after its pieces, so
 * storage holds a whole game between any two writes.
 * @param {Game} game
 */
export function save(game) {
  const { head } = game;
  const stored = readHead(head.id);
  if (stored && stored.stamps.at(-1) !== game.base) game.fork();
  // A game nobody has played is not worth keeping, so it is stored only as the current one.
  if (!untouched(head) && !(savePieces(game) && write(`game:${head.id}`, head))) return false;
  game.base = head.stamps.at(-1);
  return !counts(head) || raiseBest(head.size, head.peak);
}

/** The pointer is a whole copy of the head, so either can repair the other. @param {Head} head */
export const makeCurrent = (head) => write(`current:${head.size}`, head);

/** @param {string} id */
export function load(id) {
  const head = readHead(id);
  return head && new Game(head);
}
