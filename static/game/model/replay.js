/** @import { Game } from "./game.js" */
import { engine } from "#engine";

/** Any position of a game, at the cost of one piece. It keeps a copy, and never writes. */
export class Replay {
  /** @param {Game} game */
  constructor(game) {
    const pieces = game.pieces();
    this.game = game;
    /** Moves played at the earliest position: not 0 if old history made room for newer. */
    this.first = pieces[0].played;
    this.last = game.head.played;
    this.pieces = pieces
      .filter(({ played }) => played < this.last || played === this.first)
      .map((piece) => ({ ...piece, moves: piece.moves.slice(0, 2 * (this.last - piece.played)) }));
  }

  /** The pieces as the coach takes them. */
  get runs() {
    return this.pieces.map(({ played, board, moves }) => ({ count: played, board, moves }));
  }

  /** @param {number} played */
  position(played) {
    const piece = this.#pieceAt(played);
    return engine.replay(piece, piece.moves.slice(0, 2 * (played - piece.played)));
  }

  /** The move that follows the position after `played` moves. @param {number} played */
  code(played) {
    const piece = this.#pieceAt(played);
    const at = 2 * (played - piece.played);
    return piece.moves.slice(at, at + 2);
  }

  /** How far through the game a position is, from 0 to 1. @param {number} played */
  share(played) {
    return (played - this.first) / (this.last - this.first || 1);
  }

  /** @param {number} played */
  #pieceAt(played) {
    return this.pieces.filter((piece) => piece.played <= played).at(-1) ?? this.pieces[0];
  }
}
