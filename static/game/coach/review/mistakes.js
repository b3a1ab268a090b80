// The kinds of mistake, ranked by what they cost. No search is imported, so pages can use it.

/** @import { Fault } from "./faults.js" */

/** @typedef {{kind: Exclude<Fault["kind"], "other"> | "no-corner", cost: number}} Habit */

/** The lesson that teaches how to avoid each kind. */
export const LESSON_FOR = /** @type {const} */ ({
  risk: "look-ahead",
  corner: "corner",
  lift: "directions",
  middle: "corner",
  forced: "trap",
  buried: "small-tiles",
  gap: "edge",
  homeless: "recovery",
  merge: "merges",
  split: "chain",
  stray: "chain",
  "no-pair": "space",
  "no-corner": "corner",
});

/** Adds up the costs of each kind, the costliest first. @param {Habit[]} habits @returns {Habit[]} */
export function rankHabits(habits) {
  const totals = new Map();
  for (const { kind, cost } of habits) totals.set(kind, (totals.get(kind) ?? 0) + cost);
  return Array.from(totals, ([kind, cost]) => ({ kind, cost })).sort((a, b) => b.cost - a.cost);
}
