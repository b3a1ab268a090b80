// Between games and the record format.
/** @import { GameRecord } from "engine" */
import { Game } from "./game.js";
import { engine } from "./port.js";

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

/** The game up to its position, from as far back as history and the format reach. */
export function toRecord(/** @type {Game} */ game, end = game.head.played) {
  const { size, undos, hints, assisted } = game.head;
  const pieces = game.pieces().filter(({ played }) => end - played <= RULES.MAX_MOVES);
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
