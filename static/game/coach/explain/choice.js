// Chooses the move to recommend to a person. The search ranks the moves, with a bonus for good
// habits, and the review's measure then rules out any that it would call a mistake.

/** @import { Grid, Option, Orientation } from "../grid.js" */

import { largestOf, legalMoves, tileSum } from "../grid.js";
import { GOALS, REACH } from "../review/chance-network.js";
import { displacedBy, edgeOf, forcedChance } from "../review/faults.js";
import { nextGoal } from "../review/goals.js";
import {
  estimateMoves,
  hasNetwork,
  isClearlyWorse,
  measureMoves,
  ratingOf,
} from "../review/measure.js";
import { networkFor, rateMoves } from "../search/best-move.js";
import { heuristicFor } from "../search/heuristic.js";
import { safestMoves } from "../search/risk.js";
import { runOf } from "./reasons.js";

/** What each habit is worth, where 1 is the least gap in searched value that matters. */
const BONUS = { corner: 12, edge: 8, unforced: 8, run: 4, fullEdge: 1, merge: 1 };

/**
 * Before 2048 the 4×4 network survives almost any move, so it sees no point in what the lessons teach.
 * @param {Grid} grid
 */
export const wantsNetwork = (grid) => grid.length !== 16 || largestOf(grid) >= 2048;

/** @param {Grid} grid @param {Orientation} home @param {Option} move */
function bonusFor(grid, home, move) {
  const edge = edgeOf(move.after, home);
  const run = runOf(grid, home, move);
  let bonus = run ? BONUS.merge : 0;
  if (!displacedBy(grid, home, move)) bonus += BONUS.edge;
  // The search often puts off a run of merges, but a person who does so is likely to spoil it.
  if (run && run.line.length > 2) bonus += BONUS.run;
  if (!edge.length) return bonus;
  if (edge.every((cell) => move.after[cell])) bonus += BONUS.fullEdge;
  return bonus + BONUS.corner - BONUS.unforced * forcedChance(move.after, home, 1);
}

/** Whether a review may call this move a mistake, however far the game gets. @param {Grid} grid @param {Option} move */
function isMistake(grid, move) {
  const first = nextGoal(grid);
  /** @type {(rate: typeof estimateMoves, goal: number) => boolean} */
  const isBehind = (rate, goal) => {
    const moves = rate(grid, goal);
    return isClearlyWorse(ratingOf(moves, move), moves[0]);
  };
  if (grid.length === 9) return isBehind(measureMoves, first) || isBehind(measureMoves, 2 * first);
  // Playouts alone would take seconds on the larger boards.
  if (!hasNetwork(grid)) return false;
  const later = GOALS.filter((goal) => goal > first && goal - REACH <= tileSum(grid));
  return [first, ...later].some(
    (goal) => isBehind(estimateMoves, goal) && isBehind(measureMoves, goal),
  );
}

/** @param {Grid} grid It has a legal move. @param {Orientation} home */
export function choose(grid, home) {
  const options = legalMoves(grid);
  const safest = safestMoves(options);
  const network = wantsNetwork(grid) ? networkFor(grid) : undefined;
  const unit = network ? 0.002 : 3000;
  const ranked = rateMoves(grid, { options: safest, evaluator: network ?? heuristicFor(grid) })
    .map((move) => ({ ...move, worth: move.value / unit + bonusFor(grid, home, move) }))
    .sort((a, b) => b.worth - a.worth);
  const moves = [...ranked, ...options.filter((move) => !safest.includes(move))];
  const best = moves.find((move) => !isMistake(grid, move)) ?? moves[0];
  return { best, others: moves.filter((move) => move !== best) };
}
