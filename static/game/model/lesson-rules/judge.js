// Judges the moves of a lesson's task. A move is right if it keeps what the lesson says to keep,
// and the task's goal is met by it or can still be met in the moves that are left.
/** @import { Board, Tile } from "engine" */
/** @import { Direction } from "../../coach/protocol.js" */
/** @import { Fact, Goal, Outcome } from "./goals.js" */
import { engine } from "#engine";
import {
  cellsWith,
  HOME,
  harmlessTile,
  isHome,
  LARGEST_SMALL_TILE,
  legalDirections,
  rowCells,
  withTile,
} from "./board.js";
import { GOAL_CHECKS } from "./goals.js";

/**
 * game/lessons/types.py describes the fields of these two.
 * @typedef {{board: Board, marked: number[], ask: string, goal: Goal, moves: number, tiles: number[]}} Task
 * @typedef {{id: string, title: string, rule: string, guide: string, keep: "" | "floor" | "corner",
 *   tasks: Task[]}} Lesson
 */

/** A right move that is not the task's last has no fact. @typedef {{right: boolean, newTile: Tile, fact?: Fact}} Verdict */

/** The largest tile that a move makes, or 0. @param {{board: Board, merges: number[]}} move */
const largestMade = ({ board, merges }) => Math.max(0, ...merges.map((cell) => board[cell]));

/** Throughout, `played` is the number of the task's moves that led to `board`. */
export class Judge {
  /** @param {Lesson} lesson @param {Task} task */
  constructor({ keep }, task) {
    this.keep = keep;
    this.task = task;
  }

  /** @param {Board} board @param {number} played */
  accepted(board, played) {
    return legalDirections(board).filter((direction) => this.#isRight(board, played, direction));
  }

  /** @param {Board} board @param {number} played @param {Direction} direction a legal one @returns {Verdict} */
  verdict(board, played, direction) {
    const outcome = this.#play(board, played, direction);
    const right = this.#isRight(board, played, direction);
    let fact = this.#broken(board, direction, outcome);
    if (played + 1 === this.task.moves) fact ??= this.#result(outcome).fact;
    else if (!right) fact ??= this.#setback(board, played, outcome);
    return { right, fact, newTile: fact?.newTile ?? outcome.newTile };
  }

  /** @param {Board} board @param {number} played @param {Direction} direction @returns {Outcome} */
  #play(board, played, direction) {
    const move = engine.slide(board, direction);
    const cell = this.task.tiles[played];
    const newTile = move.board[cell] === 0 ? { cell, value: 2 } : harmlessTile(move.board);
    return { ...move, newTile, shown: withTile(move.board, newTile) };
  }

  /** @param {Outcome} outcome */
  #result(outcome) {
    return GOAL_CHECKS[this.task.goal.kind](outcome, this.task.goal);
  }

  /** @param {Board} board @param {number} played @param {Direction} direction @returns {boolean} */
  #isRight(board, played, direction) {
    const outcome = this.#play(board, played, direction);
    if (this.#broken(board, direction, outcome)) return false;
    if (played + 1 === this.task.moves) return this.#result(outcome).met;
    const { shown } = outcome;
    return legalDirections(shown).some((next) => this.#isRight(shown, played + 1, next));
  }

  /**
   * How a move gives up the corner or the bottom row, if the lesson says to keep it.
   * @param {Board} board @param {Direction} direction @param {Outcome} outcome @returns {Fact | undefined}
   */
  #broken(board, direction, outcome) {
    const isVacated = (/** @type {number} */ cell) =>
      board[cell] >= LARGEST_SMALL_TILE && !outcome.board[cell];
    const leavesHome = this.keep === "corner" && isHome(board) && isVacated(HOME);
    const lifted = this.keep && direction === "U" ? rowCells(3).find(isVacated) : undefined;
    const from = leavesHome ? HOME : lifted;
    if (from === undefined) return undefined;
    const [[, to]] = outcome.slides.filter(([cell]) => cell === from);
    const newTile = { cell: from, value: 2 };
    // A tile that merged on its way is no longer on the board, so the sentence cannot name it.
    if (outcome.merges.includes(to))
      return { kind: leavesHome ? "corner-opened" : "floor-opened", cells: [from], newTile };
    return { kind: leavesHome ? "corner" : "lift", cells: [to, from], tile: board[from], newTile };
  }

  /**
   * Why the goal is out of reach after a move that is not the last.
   * @param {Board} board @param {number} played @param {Outcome} outcome @returns {Fact}
   */
  #setback(board, played, outcome) {
    const { shown } = outcome;
    const { kind, number } = this.task.goal;
    const largest = Math.max(...shown);
    if (kind === "home")
      return { kind: "no-way-home", cells: cellsWith(shown, largest), tile: largest };
    if (kind === "lock") return { kind: "no-lock", cells: rowCells(this.task.goal.row) };
    if (kind === "pairs") return { kind: "no-pairs", cells: [], count: number };

    // The goal is a tile, so the fault is a merge that the right move makes or lines up.
    const better = this.#play(board, played, this.accepted(board, played)[0]);
    const next = this.#play(better.shown, played + 1, this.accepted(better.shown, played + 1)[0]);
    const [madeNow, madeNext] = [largestMade(better), largestMade(next)];
    const skipsMerge = 2 * madeNow === madeNext && largestMade(outcome) < madeNow;
    const tile = (skipsMerge ? madeNow : madeNext) / 2;
    return { kind: skipsMerge ? "unmerged" : "apart", cells: cellsWith(shown, tile), tile };
  }
}
