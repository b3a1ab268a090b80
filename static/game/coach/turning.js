// Finds the moves that cost a game, or finds that it was luck.

/** @import { Grid, Option } from "./grid.js" */
/** @import { BadLuck, TurningPoint } from "./protocol.js" */

import { differenceOf, TOPICS } from "./difference.js";
import { DIRECTIONS, legalMoves } from "./grid.js";
import { costOf } from "./playouts.js";
import { HORIZON, stuckChance } from "./risk.js";
import { bestMove, farBetter } from "./search.js";

/** @typedef {{move: number, grid: Grid, played: Option}} Turn A move, and the board it was played on. */
/** @typedef {{point: TurningPoint, cost: number}} Mistake */

const MOST_POINTS = 5;
/** Mistakes this close together tell one story. */
const SAME_STORY = 2;
/** A shorter chain or one more trapped tile is the weakest evidence, so it has to cost more. */
const LEAST_COST_OF_A_COUNT = 0.2;
const AS_SAFE = 0.02;
const UNLUCKY = 0.25;

/**
 * A mistake needs three things: the search prefers another move, the difference can be put into
 * words, and playouts confirm that it matters.
 * @param {Turn} turn
 * @returns {Mistake | undefined}
 */
export function mistakeIn({ move, grid, played }) {
  const better = bestMove(grid);
  if (!better || better.direction === played.direction) return;
  const difference = differenceOf(grid, played, better);
  if (!difference) return;
  let cost = costOf(played.after, better.after, 0);
  // Looking ahead often mends a poor shape, so that must also cost a player who does.
  if (cost && difference.kind !== "risk") {
    cost = farBetter(grid, better, played) ? costOf(played.after, better.after, 1) : 0;
  }
  if (!cost || ("count" in difference && cost < LEAST_COST_OF_A_COUNT)) return;
  const directions = { played: DIRECTIONS[played.direction], better: DIRECTIONS[better.direction] };
  return { point: { move, ...directions, difference, topic: TOPICS[difference.kind] }, cost };
}

/**
 * The costliest mistakes, in the order played.
 * @param {Mistake[]} mistakes
 */
export function turningPoints(mistakes) {
  /** @type {TurningPoint[]} */
  const points = [];
  for (const { point } of [...mistakes].sort((a, b) => b.cost - a.cost)) {
    if (points.every(({ move }) => Math.abs(move - point.move) > SAME_STORY)) points.push(point);
    if (points.length === MOST_POINTS) break;
  }
  return points.sort((a, b) => a.move - b.move);
}

/**
 * @param {Turn[]} turns The last HORIZON turns of a game that is over.
 * @returns {BadLuck | null}
 */
export function badLuckIn(turns) {
  let luck = null;
  for (const turn of turns) {
    const chance = stuckChance(turn.played.after, HORIZON);
    const least = Math.min(
      ...legalMoves(turn.grid).map(({ after }) => stuckChance(after, HORIZON)),
    );
    if (chance > least + AS_SAFE || mistakeIn(turn)) return null;
    if (chance > 0 && chance <= UNLUCKY) luck = { move: turn.move, within: HORIZON, chance };
  }
  return luck;
}
