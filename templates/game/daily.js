// The port of game/engine/daily.py, which is the source of truth. A day is written 2026-12-25.
/** @import { Board, Tile } from "engine" */

/**
 * @type {{
 *   CELLS: number, CORNERS: number[], WHOLE: number, CHAIN: number[], BREAKS: number,
 *   MOVES: number, FOUR_ONE_IN: number
 * }}
 */
export const RULES = JSON.parse("{{ daily|escapejs }}");

// {% verbatim %}
/** @param {string} day @param {string} name @param {number} sides */
function roll(day, name, sides) {
  let state = 0x811c9dc5;
  for (const letter of `${day} ${name}`) {
    state = Math.imul(state ^ letter.charCodeAt(0), 0x01000193);
  }
  state = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
  state = Math.imul(state ^ (state >>> 13), 0xc2b2ae35);
  return ((state ^ (state >>> 16)) >>> 0) % sides;
}

/** @param {string} day @param {string} name @param {Board} board */
function emptyCell(day, name, board) {
  const empty = [...board.keys()].filter((cell) => !board[cell]);
  return empty[roll(day, name, empty.length)];
}

/** @param {string} day @returns {Board} */
export function startOf(day) {
  const [anchor, ...pieces] = RULES.CHAIN;
  for (let number = 0; number < RULES.BREAKS; number++) {
    const [broken] = pieces.splice(roll(day, `break ${number}`, pieces.length), 1);
    pieces.push(broken / 2, broken / 2);
  }
  const board = Array(RULES.CELLS).fill(0);
  board[RULES.CORNERS[roll(day, "corner", RULES.CORNERS.length)]] = anchor;
  pieces.forEach((piece, number) => {
    board[emptyCell(day, `piece ${number}`, board)] = piece;
  });
  return board;
}

/** @param {string} day @param {Board} board @param {number} played @returns {Tile} */
export function tileOf(day, board, played) {
  const value = roll(day, `value ${played}`, RULES.FOUR_ONE_IN) ? 2 : 4;
  return { cell: emptyCell(day, `cell ${played}`, board), value };
}

/** @param {number} tile */
const worth = (tile) => tile * (30 - Math.clz32(tile));

/** @param {string} day */
export const parOf = (day) =>
  startOf(day).reduce((left, piece) => left - worth(piece), worth(RULES.WHOLE));
// {% endverbatim %}
