// Sends the moves of a game that the account lacks.
/** @import { Game, Piece } from "../game.js" */
/** @import { Api } from "./api.js" */
import { PIECE_MOVES } from "../game.js";
import { factsOf } from "../records.js";
import { write } from "../storage.js";
import { SyncError } from "./api.js";

/**
 * @typedef {object} Synced What the account holds of a game.
 * @property {number} revision
 * @property {string | undefined} stamp The local version that it equals, if any.
 * @property {number} length How many of the moves described below it has.
 * @property {number[]} hashes The hash at which each piece starts.
 * @property {string} tail The moves of the last piece.
 * @property {number} [arrived] When this version came from the account, if it did.
 */

const BATCH_MOVES = 4096;

/** @param {string} id @param {Synced} synced */
export function remember(id, synced) {
  if (!write(`synced:${id}`, synced)) throw new SyncError(507);
}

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

/** @param {Api} api @param {string} writer @param {Game} game @param {Synced | null} synced */
export async function push(api, writer, game, synced) {
  const { id, size, played } = game.head;
  const { pieces, offset: from, joined } = difference(game, synced);
  const [{ board, score, played: first }] = pieces;
  const line = lineOf(pieces, synced?.hashes);
  const moves = pieces.map((piece) => piece.moves).join("");
  let revision = synced?.revision ?? 0;
  let offset = from;
  do {
    // Noted first, in case the account takes this batch and its answer is lost.
    if (joined || offset > from) remember(id, { ...line, revision, stamp: "", length: offset });
    const end = Math.min(offset + BATCH_MOVES, line.length);
    ({ revision } = await api.call("PUT", `games/${id}/`, {
      ...factsOf(game.head),
      ...(!joined && offset === from && { size, start: board, start_score: score }),
      base: revision,
      writer,
      offset,
      moves: moves.slice(2 * (offset - first), 2 * (end - first)),
      played: Math.min(played, end),
    }));
    offset = end;
  } while (offset < line.length);
  remember(id, { ...line, revision, stamp: game.base });
}
