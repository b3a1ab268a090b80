// Between games and the record format.
/** @import { GameRecord } from "engine" */
/** @import { Head, Piece } from "./game.js" */
import { engine, Game } from "./game.js";

/** @typedef {ReturnType<typeof factsOf>} Facts */

const { RULES } = engine;
const SLICE_MOVES = 8192;

/** Lets the page paint and take input. */
export const breathe = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Plays `moves` on `game`, a slice at a time.
 * @param {Game} game @param {string} moves @param {(done: number) => void} [onProgress] 0 to 1
 */
export async function playAll(game, moves, onProgress) {
  for (let index = 0; index < moves.length; index += 2) {
    game.play(moves.slice(index, index + 2));
    if ((index / 2 + 1) % SLICE_MOVES === 0) {
      onProgress?.(index / moves.length);
      await breathe();
    }
  }
}

/** @param {GameRecord} record @param {(done: number) => void} [onProgress] */
export async function fromRecord(record, onProgress) {
  const { start, start_score, moves, undos, hints, assisted } = record;
  const tiles = start.filter(Boolean);
  const ordinary = tiles.length === RULES.START_TILES && tiles.every((value) => value <= 4);
  const practice = !ordinary || start_score > 0;
  const game = Game.start(start, start_score, { undos, hints, assisted, practice });
  await playAll(game, moves, onProgress);
  return game;
}

/** As far back from `end` as history and the format reach. @param {Game} game */
export const recordedPieces = (game, /** @type {number} */ end) =>
  game.pieces().filter(({ played }) => end - played <= RULES.MAX_MOVES);

/** The game up to its position. */
export function toRecord(/** @type {Game} */ game, end = game.head.played) {
  const { size, undos, hints, assisted } = game.head;
  const pieces = recordedPieces(game, end);
  const [{ board, score, played }] = pieces;
  const moves = pieces.map((piece) => piece.moves).join("");
  return {
    format: RULES.FORMAT,
    version: RULES.VERSION,
    size,
    start: board,
    ...(score && { start_score: score }),
    undos,
    hints,
    assisted,
    moves: moves.slice(0, 2 * (end - played)),
  };
}

/** What a backup or an account keeps of a game, beside its moves. @param {Head} head */
export function factsOf(head) {
  const { played, peak, clean, top, undos, hints, practice, assisted, message, time } = head;
  return { played, peak, clean, top, undos, hints, practice, assisted, message, time };
}

/**
 * Replaces the moves of `game` from `offset` on, and takes on the facts that came with them.
 * @param {Game} game @param {number} offset @param {string} moves @param {Facts} facts
 */
export async function rewrite(game, offset, moves, facts) {
  const { head } = game;
  const clean = Math.max(head.clean, facts.clean);
  game.seek(offset);
  await playAll(game, moves);
  game.seek(facts.played);
  for (const name of /** @type {const} */ (["peak", "top", "undos", "hints"])) {
    head[name] = Math.max(head[name], facts[name]);
  }
  const { practice, assisted, message, time } = facts;
  Object.assign(head, { clean, practice, assisted, message, time });
}

/** Whether `game` has every move of `other`, as far back as both reach. */
export function contains(/** @type {Game} */ game, /** @type {Game} */ other) {
  const [ours, theirs] = [game, other].map((each) => each.pieces());
  const from = Math.max(ours[0].played, theirs[0].played);
  const line = (/** @type {Piece[]} */ pieces) =>
    pieces
      .filter(({ played }) => played >= from)
      .map(({ board, moves }) => `${board}${moves}`)
      .join("");
  return line(ours).startsWith(line(theirs));
}
