// What a player can see, or count, that sets a better move apart from the one played.

/** @import { Grid, Option } from "./grid.js" */
/** @import { Difference, Topic } from "./protocol.js" */

import { riskGap } from "./risk.js";
import { outcomeOf, shapeOf, WORTH_A_CORNER } from "./shape.js";

/** @type {Record<Difference["kind"], Topic>} */
export const TOPICS = {
  risk: "look-ahead",
  corner: "corner",
  recovery: "recovery",
  edge: "edge",
  chain: "chain",
  merge: "merges",
  trapped: "small-tiles",
  space: "space",
  pair: "merges",
  direction: "directions",
};

/**
 * @param {Grid} grid
 * @param {Option} playedMove
 * @param {Option} betterMove
 * @returns {Difference | undefined}
 */
export function differenceOf(grid, playedMove, betterMove) {
  const risk = riskGap(playedMove.after, betterMove.after);
  if (risk) return { kind: "risk", ...risk };

  const before = shapeOf(grid);
  const played = outcomeOf(grid, playedMove);
  const better = outcomeOf(grid, betterMove);
  const tile = before.largest;
  const home =
    better.cornered && tile >= WORTH_A_CORNER && played.largest === tile && better.largest === tile;
  /** @type {(kind: "chain" | "trapped" | "space", field: "chain" | "trapped" | "empty") => Difference} */
  const counted = (kind, field) => ({ kind, count: played[field], betterCount: better[field] });

  if (home && !played.cornered) return { kind: before.cornered ? "corner" : "recovery", tile };
  if (better.made > Math.max(played.made, played.pair * 2, 8))
    return { kind: "merge", tile: better.made };
  if (home && better.chain > played.chain) return counted("chain", "chain");
  if (home && better.edgeFull && !played.edgeFull) return { kind: "edge", tile };
  if (played.trapped > better.trapped) return counted("trapped", "trapped");
  if (better.empty > played.empty) return counted("space", "empty");
  if (better.pair > Math.max(played.pair, played.made / 2))
    return { kind: "pair", tile: better.pair };
  const towards = (/** @type {Option} */ move) => before.towards.includes(move.direction);
  if (home && towards(betterMove) && !towards(playedMove)) return { kind: "direction", tile };
}
