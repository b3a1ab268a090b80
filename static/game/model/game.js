/** @import { Board, Position } from "engine" */
/** @import { Kind } from "./kinds.js" */
import { engine } from "#engine";
import { checksum, randomId } from "./ids.js";

/**
 * @typedef {Position & {hash: number, moves: string}} Piece Moves, and where they start.
 * @typedef {ReturnType<typeof engine.advance>} Step A move and the position after it.
 * @typedef {{piece(id: string, index: number): Piece | undefined}} PieceSource
 */

/**
 * A game but for its closed pieces.
 * @typedef {object} Head
 * @property {string} id
 * @property {string} [origin] The game that this line split from. They count as one.
 * @property {Kind} kind
 * @property {number} size
 * @property {Piece} piece The one being played.
 * @property {number} played
 * @property {number} length With the moves that can be redone.
 * @property {number} score At the end of the line, and so is `largest`, its largest tile.
 * @property {number} largest
 * @property {number} withoutUndo The score before the first undo.
 * @property {number} undos
 * @property {number} hints
 * @property {string} message "win" or "summit", while that waits for its answer.
 * @property {number} time When it was last played.
 * @property {string[]} stamps The last change of each recent writer; the last names this version.
 * @property {string} [previous] The last real game that was on the board before it.
 * @property {boolean} [reopened] A file has taken it back, so the moves ahead were never undone.
 */

export const PIECE_MOVES = 512;
/** How many earlier writers a head remembers. */
export const WRITERS = 8;

/** @param {Head} head */
export const isUntouched = (head) => !head.length && head.kind !== "practice";

/** @param {{id: string, origin?: string}} head */
export const originOf = ({ id, origin }) => origin ?? id;

/** @param {Head} head */
export const stampOf = (head) => head.stamps.at(-1);

/** A game and its history. Only the piece being played is in memory, so length costs nothing. */
export class Game {
  /** @type {Map<number, Piece>} Closed pieces that `source` lacks, by index. */
  unsaved = new Map();
  /** Whether this object has changed the game. */
  changed = false;
  /** @type {Position[]} The open piece's positions, as far as they have been needed. */
  #trail;

  /** @param {Head} head @param {PieceSource} [source] */
  constructor(head, source) {
    this.head = head;
    this.source = source;
    this.#trail = [head.piece];
    /** The stored version that this one grew from. */
    this.base = stampOf(head);
  }

  /** @param {Board} board @param {Partial<Head>} [fields] `score` and `played` are the board's */
  static start(board, { score = 0, played = 0, ...fields } = {}) {
    return new Game({
      id: randomId(),
      kind: "classic",
      size: Math.sqrt(board.length),
      piece: { board, score, played, hash: checksum(`${board} ${score}`), moves: "" },
      played,
      length: played,
      score,
      largest: Math.max(...board),
      withoutUndo: score,
      undos: 0,
      hints: 0,
      message: "",
      time: Date.now(),
      stamps: [randomId()],
      ...fields,
    });
  }

  get position() {
    return this.#positionAt(this.head.played);
  }

  get canUndo() {
    const { piece, played } = this.head;
    return played > piece.played || !!this.before(piece);
  }

  get canRedo() {
    const { piece, played, length } = this.head;
    return played < length && (played < piece.played + PIECE_MOVES || !!this.after(piece));
  }

  /** Names a new version, so that other tabs and devices can tell whether they have seen it. */
  touch(time = Date.now()) {
    const { head } = this;
    head.time = time;
    head.stamps = [...head.stamps.slice(-WRITERS, this.changed ? -1 : undefined), randomId()];
    this.changed = true;
  }

  /** Plays a move afresh, which ends any redo. @param {string} code @returns {Step} */
  play(code) {
    const { head, position } = this;
    const step = engine.advance(position, code);
    if (head.played === head.piece.played + PIECE_MOVES) {
      const { board, score, played } = position;
      const hash = checksum(head.piece.moves, head.piece.hash);
      this.#open({ board, score, played, hash, moves: "" });
    }
    const kept = head.played - head.piece.played;
    head.piece.moves = head.piece.moves.slice(0, 2 * kept) + code;
    this.#trail.splice(kept + 1, Infinity, step);
    head.length = head.played = step.played;
    head.score = step.score;
    head.largest = Math.max(...step.board);
    if (!head.undos) head.withoutUndo = step.score;
    return step;
  }

  /** Goes to the position after `played` moves, or as near as history reaches. */
  seek(/** @type {number} */ played) {
    const target = Math.min(played, this.head.length);
    /** @type {Piece | undefined} */
    let next = this.head.piece;
    let piece = next;
    while (next) {
      piece = next;
      if (target < piece.played) next = this.before(piece);
      else next = target > piece.played + PIECE_MOVES ? this.after(piece) : undefined;
    }
    if (piece !== this.head.piece) this.#open(piece);
    const end = piece.played + piece.moves.length / 2;
    this.head.played = Math.min(Math.max(target, piece.played), end);
  }

  /** Returns the move taken back. */
  undo() {
    this.seek(this.head.played - 1);
    return /** @type {Step} */ (this.#positionAt(this.head.played + 1));
  }

  redo() {
    this.seek(this.head.played + 1);
    return /** @type {Step} */ (this.position);
  }

  /** @param {Piece} piece */
  before(piece) {
    const other = this.#piece(piece.played / PIECE_MOVES - 1);
    return other && checksum(other.moves, other.hash) === piece.hash ? other : undefined;
  }

  /** @param {Piece} piece */
  after(piece) {
    const other = this.#piece(piece.played / PIECE_MOVES + 1);
    const follows = other?.hash === checksum(piece.moves, piece.hash);
    return follows && other.played < this.head.length ? other : undefined;
  }

  /** Every piece that can still be reached, in order. */
  pieces() {
    const open = this.head.piece;
    const pieces = [open];
    for (let piece = this.before(open); piece; piece = this.before(piece)) pieces.unshift(piece);
    for (let piece = this.after(open); piece; piece = this.after(piece)) pieces.push(piece);
    return pieces;
  }

  /** A copy with its whole history in memory, which outlasts what is stored. */
  copy() {
    const copy = new Game(structuredClone(this.head));
    for (const piece of this.pieces()) copy.unsaved.set(piece.played / PIECE_MOVES, { ...piece });
    copy.unsaved.delete(this.head.piece.played / PIECE_MOVES);
    return copy;
  }

  /** Becomes another line of the same game, leaving the stored one as it is. */
  fork(id = randomId()) {
    this.unsaved = this.copy().unsaved;
    Object.assign(this.head, { id, origin: originOf(this.head) });
    return this;
  }

  /** @param {number} played a move of the open piece */
  #positionAt(played) {
    const { piece } = this.head;
    const trail = this.#trail;
    for (let at = trail.length - 1; at < played - piece.played; at++) {
      trail.push(engine.advance(trail[at], piece.moves.slice(2 * at, 2 * at + 2)));
    }
    return trail[played - piece.played];
  }

  /** @param {number} index @returns {Piece | undefined} */
  #piece(index) {
    const { id, piece } = this.head;
    if (index === piece.played / PIECE_MOVES) return piece;
    return this.unsaved.get(index) ?? this.source?.piece(id, index);
  }

  /** @param {Piece} piece */
  #open(piece) {
    this.unsaved.set(this.head.piece.played / PIECE_MOVES, this.head.piece);
    this.head.piece = piece;
    this.#trail = [piece];
  }
}
