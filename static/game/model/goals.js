// The tile that a game is working towards, and how a finished game compares with the others.
/** @import { Board } from "engine" */
import { engine } from "#engine";
import { sizeOf } from "./shape.js";

const { GOALS, LARGEST_TILES, SUMMIT } = engine.RULES;
const FIRST_GOAL = 128;
/** Below this share of the best score, the gap to it is no comfort. */
const NEAR = 0.9;

/**
 * @param {Board} board
 * @returns {{goal: number, share: number, far?: number, hasWon: boolean}} `goal` is the next tile,
 *   or the largest if the board can hold no larger one. `share` is how much of the way to it the
 *   tiles add up to. `far` is the winning tile or the summit beyond it, if the board can hold that.
 */
export function goalProgress(board) {
  const size = sizeOf(board);
  const made = Math.max(...board);
  const hasWon = made >= GOALS[size];
  if (made >= LARGEST_TILES[size]) return { goal: made, share: 1, hasWon };
  const goal = Math.max(FIRST_GOAL, 2 * made);
  const start = goal > FIRST_GOAL ? made : 0;
  const total = board.reduce((sum, tile) => sum + tile);
  // The tiles add up to the goal some moves before they are merged into it.
  const share = Math.min(0.96, 0.04 + (0.9 * (total - start)) / (goal - start));
  const far = hasWon ? SUMMIT : GOALS[size];
  return { goal, share, hasWon, far: goal < far && far <= LARGEST_TILES[size] ? far : undefined };
}

/**
 * It uses only what is stored, so it is the same after a reload.
 * @param {number} score at the end, which after an undo can be below the game's own peak
 * @param {number} best @param {number[]} others the scores of the other games on its size
 * @returns {{kind: "only" | "best" | "level" | "among" | "short" | "far", count?: number, beaten?: number}}
 */
export function compareScore(score, best, others) {
  const beaten = others.filter((other) => other < score).length;
  if (score < best) {
    if (score >= NEAR * best) return { kind: "short", count: best - score };
    const isAmong = beaten > 0 && others.length > 1;
    return isAmong ? { kind: "among", beaten, count: others.length } : { kind: "far" };
  }
  if (!others.length) return { kind: "only" };
  return { kind: beaten === others.length ? "best" : "level" };
}
