/** @import { Head, Piece } from "../model/game.js" */
import { Game, isUntouched, PIECE_MOVES, stampOf } from "../model/game.js";
import { allows } from "../model/kinds.js";
import { Area } from "./storage.js";

export const PREFIX = "2048z:2:";

/** @param {Piece} piece */
const packed = ({ board, score, played, hash, moves }) => [board, score, played, hash, moves];
/** @param {any[]} row @returns {Piece} */
const unpacked = ([board, score, played, hash, moves]) => ({ board, score, played, hash, moves });

/** One person's games in this browser. */
export class Shelf extends Area {
  /** Called when progress is made, so that sync can send it. */
  onProgress = () => {};

  /** @param {string} account "" for the guest */
  constructor(account) {
    super(`${PREFIX}${account || "guest"}:`);
    this.account = account;
  }

  /** @param {string} key @returns {Head | null} */
  readHead(key) {
    const head = this.read(key);
    return head && { ...head, piece: unpacked(head.piece) };
  }

  /** @param {string} key @param {Head} head */
  writeHead(key, head) {
    return this.write(key, { ...head, piece: packed(head.piece) });
  }

  /** @param {string} id @param {number} index @returns {Piece | undefined} */
  piece(id, index) {
    const row = this.read(`piece:${id}:${index}`);
    return row ? unpacked(row) : undefined;
  }

  /** @param {string} id @param {Piece} piece */
  writePiece(id, piece) {
    return this.write(`piece:${id}:${piece.played / PIECE_MOVES}`, packed(piece));
  }

  /** @param {string} id */
  game(id) {
    const head = this.readHead(`game:${id}`);
    return head && new Game(head, this);
  }

  /** The player's own game on that size. @param {number} size */
  current(size) {
    const copy = this.readHead(`current:${size}`);
    return copy && (this.game(copy.id) ?? new Game(copy, this));
  }

  /** The pointer is a whole copy of the head, so either can repair the other. @param {Head} head */
  makeCurrent(head) {
    return this.writeHead(`current:${head.size}`, head);
  }

  /** @returns {number | null} The size last played. */
  size() {
    return this.read("size");
  }

  /** @param {number} size */
  chooseSize(size) {
    return this.write("size", size);
  }

  /** @param {number} size @returns {number} */
  best(size) {
    return this.read(`best:${size}`) ?? 0;
  }

  /** @param {number} size @param {number} score */
  raiseBest(size, score) {
    return score <= this.best(size) || this.write(`best:${size}`, score);
  }

  /** @param {Game} game */
  savePieces(game, limit = Infinity) {
    game.source = this;
    for (const [index, piece] of game.unsaved) {
      if (limit-- === 0) break;
      if (!this.writePiece(game.head.id, piece)) return false;
      game.unsaved.delete(index);
    }
    return true;
  }

  /**
   * Never writes over a version that `game` has not seen. The head goes after its pieces, so
   * storage holds a whole game between any two writes.
   * @param {Game} game
   */
  save(game) {
    const { head } = game;
    const stored = this.game(head.id);
    if (stored && stored.base !== game.base) game.fork();
    // A game nobody has played is not worth keeping, so it is stored only as the current one.
    if (isUntouched(head)) return true;
    if (!(this.savePieces(game) && this.writeHead(`game:${head.id}`, head))) return false;
    game.base = stampOf(head);
    return !allows(head).counts || this.raiseBest(head.size, head.score);
  }
}
