// Reviews a game from its end backwards, a few positions at a time, replaying one piece at a time.

/** @import { Piece, Progress } from "./protocol.js" */
/** @import { Mistake, Turn } from "./turning.js" */

import { DIRECTIONS, legalMoves, toGrid } from "./grid.js";
import { dangerOf } from "./playouts.js";
import { HORIZON } from "./risk.js";
import { badLuckIn, mistakeIn, turningPoints } from "./turning.js";

const POSITIONS_A_STEP = 16;

/** @param {Piece} piece */
function replay({ count, board, moves }) {
  /** @type {Turn[]} */
  const turns = [];
  let grid = toGrid(board);
  for (let at = 0; at < moves.length; at += 2) {
    const move = count + turns.length + 1;
    const letter = moves[at].toUpperCase();
    const cell = Number.parseInt(moves[at + 1], 36);
    const played = legalMoves(grid).find(({ direction }) => DIRECTIONS[direction] === letter);
    if (played?.after[cell] !== 0) throw new Error(`Move ${move} cannot be played.`);
    turns.push({ move, grid, played });
    grid = played.after.slice();
    grid[cell] = letter === moves[at] ? 1 : 2;
  }
  return { turns, end: grid };
}

/**
 * @param {Piece[]} pieces In the order played; at least one, which may have no moves.
 * @returns {Generator<Progress>}
 */
export function* review(pieces) {
  if (!pieces.length) throw new Error("A review needs at least one piece.");
  const last = pieces[pieces.length - 1];
  const { end } = replay(last);
  let unread = pieces.length;
  /** @type {Turn[]} */
  let turns = [];
  const readAhead = () => {
    while (unread && turns.length <= POSITIONS_A_STEP)
      turns = [...replay(pieces[--unread]).turns, ...turns];
  };

  readAhead();
  const badLuck = legalMoves(end).length ? null : badLuckIn(turns.slice(-HORIZON));
  /** @type {Mistake[]} */
  const mistakes = [];
  let from = last.count + last.moves.length / 2;
  let ending = [dangerOf(end)];
  do {
    const step = turns.splice(-POSITIONS_A_STEP);
    const danger = step.map(({ grid }) => dangerOf(grid));
    // No move is a mistake on a board that even random play would always survive.
    mistakes.push(...step.flatMap((turn, i) => (danger[i] && mistakeIn(turn)) || []));
    from -= step.length;
    readAhead();
    yield {
      from,
      danger: [...danger, ...ending],
      turningPoints: turningPoints(mistakes),
      badLuck,
      done: !turns.length,
    };
    ending = [];
  } while (turns.length);
}
