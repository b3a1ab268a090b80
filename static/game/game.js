/** @import { Board, Position } from "engine" */
/** @import * as Engine from "engine" */

import { checksum, read } from "./storage.js";

/** @type {typeof Engine} It is served from a template, at an address that only the page knows. */
export const engine = await import(
  `${document.querySelector("[data-engine]")?.getAttribute("data-engine")}`
);

/**
 * @typedef {Position & {hash: number, moves: string}} Piece Moves, and where they start.
 * @typedef {ReturnType<typeof newHead>} Head A game but for its closed pieces.
 * @typedef {ReturnType<typeof engine.advance>} Step A move and the position after it.
 */

export const PIECE_MOVES = 512;

export const randomId = () => Math.random().toString(36).slice(2, 12).padEnd(10, "0");

/** @param {Position} start */
export function newHead({ board, score, played }) {
  return {
    id: randomId(),
    size: Math.sqrt(board.length),
    piece: { board, score, played, hash: checksum(`${board} ${score}`), moves: "" },
    played,
    length: played, // with the moves that can be redone
    peak: score,
    clean: score, // the score before the first undo
    top: Math.max(...board),
    undos: 0,
    hints: 0,
    practice: false,
    assisted: false,
    message: "",
    time: Date.now(),
    stamps: /** @type {string[]} */ ([]), // the last save of each recent writer
  };
}

/** @param {Head} head */
export const counts = (head) => !head.practice && !head.assisted;

/** @param {Head} head */
export const untouched = (head) => !head.length && !head.practice;

/** A game and its history. Only the piece being played is in memory, so length costs nothing. */
export class Game {
  /** @type {Map<number, Piece>} Closed pieces that are not in storage yet, by index. */
  unsaved = new Map();
  /** Whether this object has changed the game. */
  changed = false;
  /** @type {Position[]} The open piece's positions, as far as they have been needed. */
  #trail;

  /** @param {Head} head */
  constructor(head) {
    this.head = head;
    this.#trail = [head.piece];
    /** The stored version that this one grew from. */
    this.base = head.stamps.at(-1);
  }

  /** @param {Board} board @param {Partial<Head>} [fields] */
  static start(board, score = 0, fields = {}) {
    return new Game({ ...newHead({ board, score, played: 0 }), ...fields });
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
    head.peak = Math.max(head.peak, step.score);
    if (!head.undos) head.clean = head.peak;
    for (const cell of [step.tile.cell, ...step.merges]) {
      head.top = Math.max(head.top, step.board[cell]);
    }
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

  /** Takes its whole history into memory, so as to outlast what is stored. */
  detach() {
    for (const piece of this.pieces()) this.unsaved.set(piece.played / PIECE_MOVES, piece);
  }

  /** Becomes a game of its own, leaving the stored one as it is. */
  fork() {
    this.detach();
    this.head.id = randomId();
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
    return this.unsaved.get(index) ?? read(`piece:${id}:${index}`);
  }

  /** @param {Piece} piece */
  #open(piece) {
    this.unsaved.set(this.head.piece.played / PIECE_MOVES, this.head.piece);
    this.head.piece = piece;
    this.#trail = [piece];
  }
}
