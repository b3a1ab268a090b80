// What a player can see on a board: the plain facts from which reasons are built.

/** @import { Grid, Option } from "./grid.js" */

import { countEmpty, DOWN, LEFT, RIGHT, sizeOf, TILES, UP } from "./grid.js";

const LARGEST_SMALL_RANK = 3;
/** A smaller tile is not worth a corner. */
export const WORTH_A_CORNER = 16;

/**
 * Of the edges that start at a corner holding the largest tile, the one with the greatest sum.
 * @param {Grid} grid
 * @returns {{tiles: number[], towards: number[]} | undefined} Its tiles from the corner on, and
 *   the directions that lead to that corner.
 */
function homeEdge(grid) {
  const size = sizeOf(grid);
  const largest = Math.max(...grid);
  const edges = [UP, DOWN].flatMap((vertical) =>
    [LEFT, RIGHT].flatMap((horizontal) => {
      const corner =
        (vertical === UP ? 0 : grid.length - size) + (horizontal === LEFT ? 0 : size - 1);
      if (grid[corner] !== largest) return [];
      return [horizontal === LEFT ? 1 : -1, vertical === UP ? size : -size].map((step) => ({
        tiles: Array.from({ length: size }, (_, i) => TILES[grid[corner + i * step]]),
        towards: [vertical, horizontal],
      }));
    }),
  );
  const sum = (/** @type {number[]} */ tiles) => tiles.reduce((total, tile) => total + tile);
  return edges.sort((a, b) => sum(b.tiles) - sum(a.tiles))[0];
}

/**
 * @param {Grid} grid
 * @param {number} cell
 */
function neighbours(grid, cell) {
  const size = sizeOf(grid);
  const beside = [cell % size ? cell - 1 : -1, (cell + 1) % size ? cell + 1 : -1];
  return [...beside, cell - size, cell + size]
    .filter((other) => other in grid)
    .map((other) => grid[other]);
}

/** @param {Grid} grid */
export function shapeOf(grid) {
  const edge = homeEdge(grid);
  const tiles = edge?.tiles ?? [];
  const broken = tiles.findIndex((tile, i) => !tile || tile > tiles[i - 1]);
  const paired = grid.filter((rank, cell) => neighbours(grid, cell).includes(rank));
  const trapped = grid.filter(
    (rank, cell) =>
      rank && rank <= LARGEST_SMALL_RANK && neighbours(grid, cell).every((other) => other > rank),
  );
  return {
    largest: TILES[Math.max(...grid)],
    cornered: Boolean(edge),
    towards: edge?.towards ?? [],
    edgeFull: Boolean(edge) && !tiles.includes(0),
    chain: broken < 0 ? tiles.length : broken,
    pair: TILES[Math.max(0, ...paired)],
    trapped: trapped.length,
    empty: countEmpty(grid),
  };
}

/**
 * The shape that a move leaves, and the largest tile that it made, or 0.
 * @param {Grid} grid
 * @param {Option} option
 */
export function outcomeOf(grid, { after }) {
  const count = (/** @type {Grid} */ cells, /** @type {number} */ rank) =>
    cells.filter((each) => each === rank).length;
  // Tiles of the largest rank made are not themselves merged, so there are more of them than before.
  const made = after.filter((rank) => count(after, rank) > count(grid, rank));
  return { ...shapeOf(after), made: TILES[Math.max(0, ...made)] };
}
