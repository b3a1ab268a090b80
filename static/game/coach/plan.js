// What a player should be trying to do on a board, over the next several moves.

/** @import { Grid, Option } from "./grid.js" */
/** @import { Plan } from "./protocol.js" */

import { foldOf, foldsChain, mergesReady } from "./ahead.js";
import { endsAtHome, WORTH_A_CORNER } from "./corner.js";
import { TILES } from "./grid.js";
import { homeEdge, isCrowded, LARGE_TILE, neighbours, shapeOf } from "./shape.js";

const SMALLEST_LINK = 8;

/**
 * The tiles met by stepping from a cell to its largest smaller neighbour, again and again.
 * @param {Grid} grid
 * @param {number} cell
 * @returns {number[]}
 */
function chainFrom(grid, cell) {
  if (TILES[grid[cell]] < SMALLEST_LINK) return [];
  const smaller = neighbours(grid, cell).filter((other) => grid[other] < grid[cell]);
  const [next] = smaller.sort((a, b) => grid[b] - grid[a]);
  return [TILES[grid[cell]], ...(next === undefined ? [] : chainFrom(grid, next))];
}

/**
 * The tile in a corner that the largest tile stands beside, or 0.
 * @param {Grid} grid
 */
function intruderIn(grid) {
  const beside = neighbours(grid, grid.indexOf(Math.max(...grid)));
  const tiles = beside
    .filter((cell) => neighbours(grid, cell).length === 2)
    .map((cell) => grid[cell]);
  return tiles.length ? TILES[Math.min(...tiles)] : 0;
}

/**
 * @param {Grid} grid
 * @param {Option} move The one recommended, which the plan must not contradict.
 * @returns {Plan}
 */
export function planFor(grid, move) {
  const { largest, edgeFull, stray } = shapeOf(grid);
  const edge = homeEdge(grid);
  if (foldsChain(grid, move)) return { kind: "fold", tile: foldOf(grid, move).tile };
  if (isCrowded(grid) && move.points) return { kind: "room" };
  if (isCrowded(grid) && mergesReady(move.after)) return { kind: "prepare" };
  if (largest < WORTH_A_CORNER) return { kind: "start" };
  if (!edge) {
    const intruder = largest >= LARGE_TILE && !endsAtHome(grid, move.after) && intruderIn(grid);
    return intruder
      ? { kind: "evict", tile: largest, intruder }
      : { kind: "corner", tile: largest };
  }
  if (!edgeFull && largest >= LARGE_TILE) return { kind: "edge", tile: largest };
  const twins = grid.filter((rank, cell) => grid.indexOf(rank) < cell);
  const twin = TILES[Math.max(0, ...twins)];
  const tail = Math.min(...chainFrom(grid, edge.cells[0]));
  if (twin >= Math.max(tail, stray, WORTH_A_CORNER)) return { kind: "join", tile: twin };
  if (stray) return { kind: "rejoin", tile: stray };
  return twin >= tail ? { kind: "join", tile: twin } : { kind: "build", tile: tail };
}
