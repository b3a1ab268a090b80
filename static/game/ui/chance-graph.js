/** @import { Review } from "../coach/review/review.js" */

/** Points closer together than this would only make the line look rough. */
const STEP = 8;

/** @typedef {{first: number, last: number}} Span The moves at a graph's two ends. */

/**
 * Where a move lies along the graph, from 0 to 1. Later moves get more room, as games turn there.
 * @param {number} played @param {Span} span
 */
export const positionOnGraph = (played, { first, last }) =>
  1 - Math.sqrt((last - played) / (last - first || 1));

/** The inverse of `positionOnGraph`. @param {number} place @param {Span} span */
export const movesAt = (place, { first, last }) =>
  Math.round(last - (1 - Math.min(place, 1)) ** 2 * (last - first));

/**
 * A review's graph as an SVG path, in a box 1000 wide and 100 high. The path is closed outside that
 * box, so that it can be both filled and stroked.
 * @param {Review} review @param {Span} span
 */
export function graphPath({ graph }, span) {
  const points = graph
    .map(({ played, chance }) => [
      Math.round(1000 * positionOnGraph(played, span)),
      Math.round(100 * (1 - chance)),
    ])
    .filter(
      ([x], index, all) => !index || Math.floor(x / STEP) !== Math.floor(all[index - 1][0] / STEP),
    );
  if (!points.length) return "";
  const [left, right] = [points[0], points[points.length - 1]];
  const [start, end] = [left[0] || -20, right[0] < 1000 ? right[0] : 1020];
  return `M${start},120V${left[1]}L${points.join(" ")}H${end}V120Z`;
}
