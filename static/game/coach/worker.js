// The coach's web worker. It answers each request in turn, with a message that has the request's id.

/** @import { MoveChunk } from "./protocol.js" */
/** @import { Query } from "./search/odds.js" */

import { sizeOf } from "../model/shape.js";
import { wantsNetwork } from "./explain/choice.js";
import { hint } from "./explain/hint.js";
import { DIRECTIONS, seeded, toGrid } from "./grid.js";
import { isClearlyWorse, measureMoves, useChanceWeights } from "./review/measure.js";
import { review } from "./review/review.js";
import { run } from "./search/autoplay.js";
import { bestMove, useWeights } from "./search/best-move.js";
import { refineOdds } from "./search/odds.js";

/** Enough to read a network from the cache. A 4×4 search waits no longer, and does without. */
const WAIT_MS = 150;
/** @type {Map<string, Promise<void>>} */
const downloads = new Map();

export const ANSWERS = {
  /** @param {{board: readonly number[], recent?: MoveChunk[]}} request */
  hint: ({ board, recent }) => ({ hint: hint(toGrid(board), recent) }),
  /** @param {{board: readonly number[]}} request */
  move: ({ board }) => ({
    direction: DIRECTIONS[bestMove(toGrid(board))?.direction ?? -1] ?? null,
  }),
  /** @param {{board: readonly number[], seed: number, ms: number}} request */
  run: ({ board, seed, ms }) => run(toGrid(board), seeded(seed), performance.now() + ms),
  /** @param {Query} request */
  odds: (request) => refineOdds(toGrid(request.board), request),
  /** @param {{board: readonly number[], goal: number}} request */
  measure({ board, goal }) {
    // The measure is a steady player's, and would mark down some daring moves of strong ones.
    const strong = bestMove(toGrid(board))?.direction;
    return {
      moves: measureMoves(toGrid(board), goal).map((move, _, [best]) => ({
        ...move,
        isWorse: move.direction !== strong && isClearlyWorse(move, best),
      })),
    };
  },
  /** @param {{chunks: MoveChunk[]}} request */
  review: ({ chunks }) => ({ review: review(chunks) }),
};

/** Downloads a network once. @param {string} address @param {(bytes: Uint8Array) => void} use */
function load(address, use) {
  const download = async () => {
    const response = await fetch(address);
    if (!response.ok) throw new Error(`The network could not be loaded: ${response.status}.`);
    use(new Uint8Array(await response.arrayBuffer()));
  };
  const loading = downloads.get(address) ?? download();
  downloads.set(address, loading);
  loading.catch(() => downloads.delete(address));
  return loading;
}

/** Waits a moment for the downloads, whether or not they succeed. @param {Promise<void>[]} loading */
const briefly = (loading) =>
  Promise.race([Promise.allSettled(loading), new Promise((end) => setTimeout(end, WAIT_MS))]);

addEventListener("message", async ({ data }) => {
  const { id, type, networks } = data;
  try {
    const size = sizeOf(data.board ?? data.chunks[0].board);
    const player = () => load(networks[size], (bytes) => useWeights(size, bytes));
    const measure = () => load(networks.chance, useChanceWeights);
    if (size === 3 && type !== "review") await player();
    if (size === 4 && ["review", "measure"].includes(type)) await measure();
    if (size === 4 && type === "hint") {
      await briefly(wantsNetwork(toGrid(data.board)) ? [measure(), player()] : [measure()]);
    } else if (size === 4 && type !== "review") await briefly([player()]);
    postMessage({ id, ...ANSWERS[/** @type {keyof typeof ANSWERS} */ (type)](data) });
  } catch (error) {
    postMessage({ id, error: `${error}` });
  }
});
