// A board turned, mirrored or given another size.
/** @import { Board } from "engine" */

/**
 * @param {Board} board @param {(x: number, y: number, last: number) => number[]} source
 *   the column and row that each cell takes its tile from
 */
function remapped(board, source, size = Math.sqrt(board.length)) {
  const old = Math.sqrt(board.length);
  return Array.from({ length: size * size }, (_, cell) => {
    const [x, y] = source(cell % size, Math.floor(cell / size), size - 1);
    return x < old && y < old ? board[y * old + x] : 0;
  });
}

/** A quarter turn clockwise. @param {Board} board */
export const rotated = (board) => remapped(board, (x, y, last) => [y, last - x]);

/** Left for right. @param {Board} board */
export const mirrored = (board) => remapped(board, (x, y, last) => [last - x, y]);

/** Keeps what fits, from the top left. @param {Board} board @param {number} size */
export const resized = (board, size) => remapped(board, (x, y) => [x, y], size);
