// The statistics that Me shows for each board size.
import { engine } from "#engine";

/**
 * @typedef {object} GameResult
 * @property {number} size
 * @property {number} score
 * @property {number} withoutUndo The score that was reached before the first undo.
 * @property {number} largest The largest tile.
 * @property {number} time
 */

const { GOALS, SIZES } = engine.RULES;

/**
 * One entry for each size that has been played, the most played first.
 * @param {GameResult[]} results @param {(size: number) => number} bestOf the stored best score
 */
export function statisticsBySize(results, bestOf) {
  return SIZES.map((size) => statisticsOf(results, size, bestOf(size)))
    .filter(({ games, best }) => games.length || best)
    .sort((a, b) => b.games.length - a.games.length);
}

/** @param {GameResult[]} results @param {number} size @param {number} storedBest */
export function statisticsOf(results, size, storedBest) {
  const games = results.filter((game) => game.size === size);
  return {
    size,
    games,
    wins: games.filter(({ largest }) => largest >= GOALS[size]).length,
    best: games.reduce((best, { score }) => Math.max(best, score), storedBest),
    bestWithoutUndo: games.reduce((best, { withoutUndo }) => Math.max(best, withoutUndo), 0),
  };
}
