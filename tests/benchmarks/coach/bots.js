// Weak, messy players, whose games the review is judged on.

import { DOWN, LEFT, RIGHT, UP } from "../../../static/game/coach/grid.js";
import { bestMove } from "../../../static/game/coach/search/best-move.js";
import { expected } from "../../../static/game/coach/search/expectimax.js";
import { heuristicFor } from "../../../static/game/coach/search/heuristic.js";
import { stuckChance } from "../../../static/game/coach/search/risk.js";
import { startSearch } from "../../../static/game/coach/search/transposition-table.js";
import { anyOf, bestOf } from "./games.js";

const HABIT = [UP, RIGHT, LEFT, DOWN];

/** Looks one move ahead. On 4×4 it uses the plain heuristic, as the network plays unlike a person. */
export function searching(options, grid) {
  if (grid.length !== 16) return bestMove(grid, 1);
  const safe = options.filter(({ after }) => !stuckChance(after, 1));
  startSearch();
  return bestOf(safe.length ? safe : options, ({ after }) =>
    expected(heuristicFor(grid), after, 1),
  );
}

/** Plays as `player` does, but at random for the given share of moves. */
const sloppy = (player, share) => (options, grid, random) =>
  random() < share ? anyOf(options, random) : player(options, grid);

export const BOTS = {
  random: (options, _, random) => anyOf(options, random),
  greedy: sloppy((options) => bestOf(options, ({ points }) => points), 0.1),
  corner: sloppy((options) => bestOf(options, ({ direction }) => HABIT.indexOf(direction)), 0.05),
  distracted: sloppy(searching, 0.15),
  slipping: sloppy(searching, 0.03),
};
