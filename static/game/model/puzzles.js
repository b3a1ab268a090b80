// Mistakes from the player's own games, kept as puzzles until each has been solved twice, and how
// far the player is through each grade of the stock puzzles.
/** @import { Direction } from "../coach/protocol.js" */
/** @import { Notes } from "./notes.js" */

import { engine } from "#engine";
import { DAY_MS } from "./days.js";
import { checksum } from "./ids.js";
import { fillsBoard, sizeOf } from "./shape.js";

/**
 * A mistake, as a review describes it. Puzzles stored by earlier releases have no `goal` or `chances`.
 * @typedef {{move: number, board: number[], played: Direction, better: Direction, accepted: Direction[],
 *   goal?: number, chances?: Partial<Record<Direction, number>>}} Moment
 */

/**
 * @typedef {object} Puzzle
 * @property {Moment} moment
 * @property {number} due The day from which it is asked.
 * @property {number} asked How often it has been answered.
 * @property {number} solved How often at the first try.
 */

/** A note cannot be removed, so puzzles reuse a fixed number of them. */
export const SLOTS = 60;
const TIMES_TO_SOLVE = 2;
const DAYS_AFTER = { solved: 3, missed: 1 };
const PREFIX = "puzzle:";

/** The days since 1970, by the player's own calendar. */
const dayNumber = (date = new Date()) =>
  Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / DAY_MS;

/** @param {Puzzle} puzzle */
const isLearnt = ({ solved }) => solved >= TIMES_TO_SOLVE;

/** @param {Puzzle} puzzle */
export const isDue = (puzzle) => !isLearnt(puzzle) && puzzle.due <= dayNumber();

/** A note can come from a file, so it may hold anything. @param {Puzzle} puzzle */
function isValid(puzzle) {
  const { board, accepted, goal = 2, chances = {} } = puzzle?.moment ?? {};
  const isTile = (/** @type {number} */ value) => !value || Number.isInteger(Math.log2(value));
  const isOpen = (/** @type {Direction} */ direction) =>
    /^[URDL]$/.test(direction) && engine.slide(board, direction).slides.length;
  return (
    Array.isArray(board) &&
    Array.isArray(accepted) &&
    engine.RULES.SIZES.includes(sizeOf(board)) &&
    fillsBoard(board) &&
    board.every(isTile) &&
    Number.isInteger(goal) &&
    goal > 0 &&
    Object.values(chances ?? [NaN]).every((chance) => chance >= 0 && chance <= 1) &&
    accepted.includes(puzzle.moment.better) &&
    [...accepted, puzzle.moment.played].every(isOpen) &&
    [puzzle.due, puzzle.asked, puzzle.solved].every(
      (count) => Number.isInteger(count) && count >= 0,
    )
  );
}

/** By slot, the earliest due first. @param {Notes} notes @returns {[string, Puzzle][]} */
export const listPuzzles = (notes) =>
  [...notes.list(PREFIX)]
    .filter(([, puzzle]) => isValid(puzzle))
    .sort(([, a], [, b]) => a.due - b.due || a.moment.move - b.moment.move);

/**
 * How many of these puzzles can be solved today, and in how many days the next of the others returns.
 * @param {Puzzle[]} puzzles
 */
export function scheduleOf(puzzles, today = dayNumber()) {
  const waits = puzzles.filter((puzzle) => !isLearnt(puzzle)).map(({ due }) => due - today);
  const later = waits.filter((days) => days > 0);
  return { due: waits.length - later.length, returnsIn: later.length ? Math.min(...later) : null };
}

/** A puzzle needs three or more legal moves, of which just one is good. @param {Moment} moment */
function isRealChoice({ board, accepted }) {
  const legal = [...engine.RULES.DIRECTIONS].filter(
    (each) => engine.slide(board, each).slides.length,
  );
  return legal.length >= 3 && accepted.length === 1;
}

/**
 * Keeps those of a review's mistakes that make good puzzles, and returns their schedule. Handing
 * it the same ones again changes nothing.
 * @param {Notes} notes @param {Moment[]} moments
 */
export function keepPuzzles(notes, moments, today = dayNumber()) {
  const puzzles = new Map(listPuzzles(notes));
  const kept = new Set();
  for (const { move, board, played, better, accepted, goal, chances } of moments) {
    const moment = { move, board, played, better, accepted, goal, chances };
    let puzzle = [...puzzles.values()].find((old) => `${old.moment.board}` === `${board}`);
    if (!puzzle && isRealChoice(moment)) {
      const slot = slotFor(moment, puzzles);
      puzzle = { moment, due: today, asked: 0, solved: 0 };
      notes.write(PREFIX + slot, puzzle);
      // Deleting it first moves the slot to the end, where it is the last to be reused.
      puzzles.delete(slot);
      puzzles.set(slot, puzzle);
    }
    if (puzzle) kept.add(puzzle);
  }
  return scheduleOf([...kept], today);
}

/**
 * A free slot, or a learnt puzzle's, or that of the one neglected longest. The board decides where
 * the search starts, so that two devices seldom fill the same slot.
 * @param {Moment} moment @param {Map<string, Puzzle>} puzzles
 */
function slotFor({ board }, puzzles) {
  const first = checksum(`${board}`);
  const slots = Array.from({ length: SLOTS }, (_, step) => `${(first + step) % SLOTS}`);
  const free = slots.find((slot) => !puzzles.has(slot));
  return free ?? ([...puzzles].find(([, puzzle]) => isLearnt(puzzle)) ?? [...puzzles][0])[0];
}

/**
 * Notes the first try at a puzzle, and when it comes back.
 * @param {Notes} notes @param {string} slot @param {Puzzle} puzzle @param {boolean} right
 */
export function answerPuzzle(notes, slot, puzzle, right, today = dayNumber()) {
  const answered = {
    ...puzzle,
    due: today + (right ? DAYS_AFTER.solved : DAYS_AFTER.missed),
    asked: puzzle.asked + 1,
    solved: puzzle.solved + Number(right),
  };
  notes.write(PREFIX + slot, answered);
  return answered;
}

/** How many stock puzzles of a grade were answered, and how many at the first try. @param {Notes} notes @param {string} grade */
export function stockTally(notes, grade) {
  const { asked, solved } = notes.read(`stock:${grade}`) ?? {};
  return { asked: Math.max(0, asked | 0), solved: Math.max(0, solved | 0) };
}

/** @param {Notes} notes @param {string} grade @param {boolean} right */
export function answerStock(notes, grade, right) {
  const { asked, solved } = stockTally(notes, grade);
  notes.write(`stock:${grade}`, { asked: asked + 1, solved: solved + Number(right) }, asked + 1);
}
