// What a shelf knows of its account.
/** @import { Board } from "engine" */
/** @import { Game, Head, Piece } from "../model/game.js" */
/** @import { Shelf } from "./shelf.js" */
import { PIECE_MOVES, stampOf } from "../model/game.js";
import { randomId } from "../model/ids.js";
import { Ledger } from "./ledger.js";

/**
 * @typedef {object} Link
 * @property {boolean} on
 * @property {string} device This shelf's name in the account.
 * @property {number} seen When the account last answered it, by the server's clock.
 * @property {number} since The revision up to which the account's changes are here.
 * @property {Record<number, number>} [bests] The account's.
 * @property {{games: number, moves: number}} [used]
 * @property {{games: number, moves: number}} [limits]
 */

/**
 * Enough of a game in the account to list it and count it.
 * @typedef {Pick<Head, "origin" | "kind" | "size" | "played" | "length" | "score" | "largest"
 *   | "withoutUndo" | "time"> & {revision: number, stamp: string, writer: string, first: number,
 *   board: Board, shownScore: number, current: boolean}} Summary
 */

/**
 * How the account's moves of a game stand to the ones here.
 * @typedef {object} Synced
 * @property {number} revision
 * @property {string | undefined} stamp The version that both have, or "" while they differ.
 * @property {number} length How many of the moves described below the account has.
 * @property {number[]} hashes The hash at which each piece starts.
 * @property {string} tail The moves of the last piece.
 */

export const NONE_AGREED = { stamp: "", length: -1 };

/** A summary is stored as a row, since there can be thousands. */
const COLUMNS = /** @type {(keyof Summary)[]} */ (
  "revision stamp writer origin kind size first played length board shownScore score largest withoutUndo time current".split(
    " ",
  )
);

/** @param {unknown[]} row */
const toSummary = (row) =>
  /** @type {Summary} */ (
    Object.fromEntries(COLUMNS.map((name, index) => [name, row[index] ?? undefined]))
  );

/** @param {Piece[]} pieces the last of a game @param {number[]} [earlier] hashes */
export function lineOf(pieces, earlier = []) {
  const hashes = earlier.slice(0, pieces[0].played / PIECE_MOVES);
  for (const { played, hash } of pieces) hashes[played / PIECE_MOVES] = hash;
  const { played, moves } = pieces[pieces.length - 1];
  return { hashes, tail: moves, length: played + moves.length / 2 };
}

/**
 * Walks back from the end of `game` to where it still agrees with the account.
 * @param {Game} game @param {Synced | null} synced
 */
export function difference(game, synced) {
  const known = (/** @type {Piece} */ { played, hash }) =>
    !!synced && played <= synced.length && synced.hashes[played / PIECE_MOVES] === hash;
  let piece = game.head.piece;
  for (let next = game.after(piece); next; next = game.after(next)) piece = next;
  const pieces = [piece];
  while (!known(pieces[0])) {
    const before = game.before(pieces[0]);
    if (!before) return { pieces, offset: pieces[0].played, joined: false };
    pieces.unshift(before);
  }
  const { played, moves } = pieces[0];
  const { hashes, tail, length } = /** @type {Synced} */ (synced);
  let same = 0;
  if (played / PIECE_MOVES === hashes.length - 1) {
    while (same < moves.length && moves[same] === tail[same]) same++;
  }
  return { pieces, offset: Math.min(played + Math.floor(same / 2), length), joined: true };
}

export class Mirror {
  /** @type {Ledger<unknown[]>} */
  #summaries;

  /** @param {Shelf} shelf */
  constructor(shelf) {
    this.shelf = shelf;
    this.#summaries = new Ledger(shelf, "archive");
  }

  /** @returns {Link} */
  get link() {
    return this.shelf.read("sync") ?? { on: false, device: randomId(), seen: 0, since: 0 };
  }

  /** @param {Partial<Link>} changes */
  update(changes) {
    return this.shelf.write("sync", { ...this.link, ...changes });
  }

  /** @param {string} id */
  summary(id) {
    const row = this.#summaries.get(id);
    return row && toSummary(row);
  }

  summaries() {
    return new Map(this.#summaries.entries().map(([id, row]) => [id, toSummary(row)]));
  }

  /** @param {[string, Summary | undefined][]} changes nothing for a game that has gone */
  list(changes) {
    return this.#summaries.update(changes, (each) => each && COLUMNS.map((name) => each[name]));
  }

  /** @param {string} id @returns {Synced | null} */
  synced(id) {
    return this.shelf.read(`synced:${id}`);
  }

  /** @param {string} id @param {Synced} synced */
  remember(id, synced) {
    return this.shelf.write(`synced:${id}`, synced);
  }

  /**
   * Notes that the account has the moves of `game`. If it lacks their start, which another device
   * had given up, all of them are to be sent again.
   * @param {Game} game @param {number} revision @param {string | undefined} stamp
   */
  agree(game, revision, stamp) {
    const { id } = game.head;
    const pieces = game.pieces();
    const lacksStart = pieces[0].played < (this.summary(id)?.first ?? 0);
    const line = lineOf(pieces);
    return this.remember(id, { ...line, revision, stamp, ...(lacksStart && NONE_AGREED) });
  }

  /** @param {string} id */
  forget(id) {
    this.shelf.remove(`synced:${id}`);
  }

  /** Whether the account has had this very version. @param {Head} head */
  isSent(head) {
    return this.synced(head.id)?.stamp === stampOf(head);
  }

  forgetGames() {
    for (const key of this.shelf.keys("synced:")) this.shelf.remove(key);
    this.#summaries.clear();
  }
}
