// The best move, with the most telling thing that is true of it.

/** @import { Grid, Option } from "./grid.js" */
/** @import { Hint, Reason } from "./protocol.js" */

import { DIRECTIONS, legalMoves } from "./grid.js";
import { HORIZON, riskGap, stuckChance } from "./risk.js";
import { bestMove } from "./search.js";
import { outcomeOf, shapeOf, WORTH_A_CORNER } from "./shape.js";

const NOTABLE_TILE = 32;

/**
 * @param {Grid} grid
 * @returns {Hint | null}
 */
export function hint(grid) {
  const best = bestMove(grid);
  if (!best) return null;
  const others = legalMoves(grid).filter(({ direction }) => direction !== best.direction);
  /** @type {Reason} */
  const reason = others.length
    ? (safety(best, others) ?? progress(grid, best, others))
    : { kind: "only-move" };
  return { direction: DIRECTIONS[best.direction], reason };
}

/**
 * @param {Option} best
 * @param {Option[]} others
 * @returns {Reason | undefined}
 */
function safety(best, others) {
  const risk = (/** @type {Option} */ { after }) => stuckChance(after, HORIZON);
  const riskiest = others.reduce((worst, other) => (risk(other) > risk(worst) ? other : worst));
  const gap = riskGap(riskiest.after, best.after);
  if (!gap || others.some(({ after }) => stuckChance(after, gap.within) < gap.betterChance)) return;
  const other = DIRECTIONS[riskiest.direction];
  return {
    kind: "safest",
    within: gap.within,
    chance: gap.betterChance,
    other,
    otherChance: gap.chance,
  };
}

/**
 * @param {Grid} grid
 * @param {Option} best
 * @param {Option[]} others
 * @returns {Reason}
 */
function progress(grid, best, others) {
  const before = shapeOf(grid);
  const { largest, cornered, edgeFull, made, pair, empty } = outcomeOf(grid, best);
  const home = cornered && largest >= WORTH_A_CORNER && largest === before.largest;
  const newPair = pair > before.pair;
  const freed = empty - before.empty;
  const puller = others.find((other) => {
    const outcome = outcomeOf(grid, other);
    return !outcome.cornered && outcome.largest === largest;
  });

  if (made >= NOTABLE_TILE) return { kind: "merge", tile: made };
  if (home && !before.cornered) return { kind: "recovery", tile: largest };
  if (newPair && 2 * pair >= NOTABLE_TILE) return { kind: "pair", tile: pair };
  if (freed > 1) return { kind: "space", freed };
  if (home && puller) return { kind: "corner", tile: largest, other: DIRECTIONS[puller.direction] };
  if (made) return { kind: "merge", tile: made };
  if (newPair) return { kind: "pair", tile: pair };
  if (home && edgeFull) return { kind: "edge", tile: largest };
  return { kind: "room", empty };
}
