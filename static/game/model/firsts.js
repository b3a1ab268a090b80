// When each large tile was first made, on each size of board. They are notes of progress.
/** @import { Result } from "./results.js" */
/** @import { Notes } from "./notes.js" */

/** The smallest tile that is worth a date. */
export const FIRST_DATED_TILE = 128;
const PREFIX = "first:";
/** The higher rank wins a merge, so a note's rank is this minus its time: the earliest is kept. */
const END_OF_TIME = 1e14;

/** @typedef {{size: number, tile: number, time: number}} First */

/** Notes that tile, and so every smaller one. @param {Notes} notes @param {First} first */
export function noteFirst(notes, { size, tile, time }) {
  for (let each = FIRST_DATED_TILE; each <= tile; each *= 2) {
    notes.write(`${PREFIX}${size}:${each}`, time, END_OF_TIME - time);
  }
}

/**
 * The earliest first. A game that came from elsewhere, or from before there were notes, dates its
 * tiles by when it was last played.
 * @param {Notes} notes @param {Result[]} games the oldest first @returns {First[]}
 */
export function firsts(notes, games) {
  /** @type {Record<number, number>} */
  const largest = {};
  for (const [size, , , tile, time] of games) {
    if (tile <= largest[size]) continue;
    largest[size] = tile;
    noteFirst(notes, { size, tile, time: time || Date.now() });
  }
  return [...notes.list(PREFIX)]
    .map(([key, time]) => {
      const [size, tile] = key.split(":").map(Number);
      return { size, tile, time };
    })
    .filter(({ time }) => time > 0 && time < END_OF_TIME)
    .sort((a, b) => a.time - b.time);
}
