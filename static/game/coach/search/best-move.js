// Chooses a move. It picks the search that suits the board, and searches deeper and deeper until a
// budget of nodes is spent.

/** @import { Evaluator } from "./expectimax.js" */
/** @import { Grid, Option } from "../grid.js" */

import { sizeOf } from "../../model/shape.js";
import { legalMoves } from "../grid.js";
import { expected } from "./expectimax.js";
import { budget5x5, DISORDER, fits5x5, search5x5 } from "./expectimax-5x5.js";
import { heuristicFor } from "./heuristic.js";
import * as network3x3 from "./network-3x3.js";
import * as network4x4 from "./network-4x4.js";
import { safestMoves, stuckChance } from "./risk.js";
import { MAX_DEPTH, searchState, startSearch } from "./transposition-table.js";

/** @type {Record<number, typeof network3x3 | typeof network4x4>} By size. */
const NETWORKS = { 3: network3x3, 4: network4x4 };
/** @type {Record<number, Evaluator>} Those of the networks that have been downloaded. */
const trained = {};

/** @param {number} size @param {Uint8Array} bytes of that size's network file */
export function useWeights(size, bytes) {
  const { predict, MARGIN } = NETWORKS[size];
  const weights = new Int8Array(bytes);
  trained[size] = { value: (grid) => predict(weights, grid), stuck: () => 0, margin: MARGIN };
}

/** The network that rates this board and the boards that follow it, if there is one. @param {Grid} grid */
export const networkFor = (grid) =>
  NETWORKS[sizeOf(grid)]?.fits(grid) ? trained[sizeOf(grid)] : undefined;

/**
 * Games are lost when many different tiles wait to be merged, so such boards get a larger budget.
 * @param {Grid} grid @param {Evaluator} evaluator
 */
function budgetFor(grid, evaluator) {
  if (fits5x5(grid)) return budget5x5(grid);
  const waiting = new Set(grid.filter((rank) => rank > 3)).size;
  if (sizeOf(grid) === 3) return 50 * 6 ** Math.min(waiting, 3);
  if (evaluator === trained[4]) return 2 * 2 ** Math.min(waiting, 11);
  return sizeOf(grid) === 4 ? 600 * 1.5 ** Math.min(waiting, 7) : 150;
}

/**
 * A move this far behind keeps the value that a shallower pass gave it.
 * @param {Grid} grid @param {Evaluator} evaluator
 */
function hopelessGap(grid, evaluator) {
  if (fits5x5(grid)) return 2 * DISORDER;
  return evaluator === trained[4] ? 2 * evaluator.margin : Infinity;
}

/** @type {(a: {value: number}, b: {value: number}) => number} */
const bestFirst = (a, b) => b.value - a.value;

/**
 * The moves with their searched values, best first. Values from different calls are not comparable.
 * @param {Grid} grid
 * @param {object} [settings]
 * @param {number} [settings.budget] No deeper pass starts once this many nodes have been searched.
 * @param {Option[]} [settings.options] The moves to rate.
 * @param {Evaluator} [settings.evaluator] Not for 5×5, which has its own.
 * @returns {(Option & {value: number})[]}
 */
export function rateMoves(grid, settings = {}) {
  const { evaluator = networkFor(grid) ?? heuristicFor(grid), options = legalMoves(grid) } =
    settings;
  const { budget = budgetFor(grid, evaluator) } = settings;
  const rated = options.map((option) => ({ ...option, value: 0 }));
  const search = fits5x5(grid) ? search5x5(grid) : expected.bind(null, evaluator);
  const hopeless = hopelessGap(grid, evaluator);
  startSearch();
  for (let depth = 1; depth < MAX_DEPTH && searchState.nodes < budget; depth++) {
    let top = -Infinity;
    for (const option of rated) {
      if (depth > 1 && option.value + hopeless < top) continue;
      option.value = search(option.after, depth);
      top = Math.max(top, option.value);
    }
    if (hopeless < Infinity) rated.sort(bestFirst);
  }
  return rated.sort(bestFirst);
}

/**
 * The best move, or nothing if the game is over. It risks losing at once only if every move does.
 * @param {Grid} grid
 * @param {number} [budget]
 * @returns {Option | undefined}
 */
export function bestMove(grid, budget) {
  const legal = legalMoves(grid);
  const safe = legal.filter(({ after }) => !stuckChance(after, 1));
  // A heuristic can rate a ruined board below a lost game, so it is offered only the safest moves.
  const options = safe.length ? safe : networkFor(grid) ? legal : safestMoves(legal);
  return options.length < 2 ? options[0] : rateMoves(grid, { budget, options })[0];
}
