// The goals that a task can set, and the facts that say whether a move met one.
/** @import { Board, Move, Tile } from "engine" */
import { engine } from "#engine";
import { neighbours } from "../shape.js";
import {
  cellsWith,
  HOME,
  isHome,
  LARGEST_SMALL_TILE,
  legalDirections,
  possibleTiles,
  rowCells,
  withTile,
} from "./board.js";

/**
 * @typedef {{kind: keyof typeof GOAL_CHECKS, tile: number, other: number, number: number, row: number}} Goal
 * @typedef {Move & {newTile: Tile, shown: Board}} Outcome `shown` is `board` with its new tile.
 */

/**
 * A claim about the board that the player sees after a move, new tile included. Its sentence is
 * `fact-KIND` in game/words/learn.py, and tests/coach/facts/lessons.py checks it.
 * @typedef {object} Fact
 * @property {string} kind
 * @property {number[]} cells The cells that the sentence names.
 * @property {number} [tile]
 * @property {number} [other]
 * @property {number} [count]
 * @property {Tile} [newTile] The new tile that makes the point, in place of the usual one.
 */

/** @typedef {{met: boolean, fact: Fact}} Result */

/** @type {(kind: string, cells: number[], details?: Partial<Fact>) => Result} */
const met = (kind, cells, details) => ({ met: true, fact: { kind, cells, ...details } });
/** @type {typeof met} */
const missed = (kind, cells, details) => ({ met: false, fact: { kind, cells, ...details } });

/**
 * A goal that is met if no new tile can make the board bad.
 * @param {(board: Board) => boolean} isBad @param {string} safeKind @param {string} badKind
 */
const avoiding = (isBad, safeKind, badKind) => (/** @type {Outcome} */ outcome) => {
  const newTile = possibleTiles(outcome.board).find((tile) => isBad(withTile(outcome.board, tile)));
  if (!newTile) return met(safeKind, []);
  return missed(badKind, [newTile.cell], { tile: newTile.value, newTile });
};

/** Each judges a task's last move. */
export const GOAL_CHECKS =
  /** @satisfies {Record<string, (outcome: Outcome, goal: any) => Result>} */ ({
    /** Any move at all. */
    move: ({ newTile }) => met("moved", [newTile.cell], { tile: newTile.value }),

    /** Any move that keeps what the lesson says to keep. */
    hold: ({ shown }) =>
      met(
        "held",
        rowCells(3).filter((cell) => shown[cell]),
      ),

    /** A merge makes `tile`. */
    make({ merges, shown }, /** @type {{tile: number}} */ { tile }) {
      const cells = merges.filter((cell) => shown[cell] === tile);
      if (cells.length) return met("made", cells, { tile, other: tile / 2 });
      return missed("unmerged", cellsWith(shown, tile / 2), { tile: tile / 2 });
    },

    /** The move scores `number` points or more. */
    score({ merges, points }, /** @type {{number: number}} */ { number }) {
      if (!points) return missed("no-merge", []);
      if (points < number) return missed("few-points", merges, { count: points });
      return met("scored", merges, { count: points });
    },

    /** The move merges `number` pairs or more. */
    pairs({ merges }, /** @type {{number: number}} */ { number }) {
      const count = merges.length;
      if (count >= number) return met("merged", merges, { count });
      return count ? missed("few-pairs", merges, { count }) : missed("no-merge", []);
    },

    /** The largest tile is in its corner. */
    home({ shown }) {
      const tile = Math.max(...shown);
      if (isHome(shown)) return met("home", [HOME], { tile });
      return missed("homeless", cellsWith(shown, tile), { tile });
    },

    /** `row` is full, and has no equal neighbours. */
    lock({ shown }, /** @type {{row: number}} */ { row }) {
      const cells = rowCells(row);
      const gaps = cells.filter((cell) => !shown[cell]);
      if (gaps.length) return missed("gap", gaps);
      const second = cells.slice(1).find((cell) => shown[cell] === shown[cell - 1]);
      if (second) return missed("loose", [second - 1, second], { tile: shown[second] });
      return met("locked", cells);
    },

    /** A `tile` touches an `other`. */
    beside({ shown }, /** @type {{tile: number, other: number}} */ { tile, other }) {
      for (const cell of cellsWith(shown, tile)) {
        const next = neighbours(shown, cell).find((each) => shown[each] === other);
        if (next !== undefined) return met("beside", [cell, next], { tile, other });
      }
      const cells = [...cellsWith(shown, tile), ...cellsWith(shown, other)];
      return missed("not-beside", cells, { tile, other });
    },

    /** No small tile touches only larger tiles. */
    unwalled({ shown }) {
      const cell = shown.findIndex(
        (tile, at) =>
          tile &&
          tile <= LARGEST_SMALL_TILE &&
          neighbours(shown, at).every((other) => shown[other] > tile),
      );
      return cell < 0 ? met("unwalled", []) : missed("walled", [cell], { tile: shown[cell] });
    },

    /** No new tile ends the game. */
    safe: avoiding(engine.isOver, "safe", "dies"),

    /** No new tile leaves Up as the only move. */
    untrapped: avoiding((board) => `${legalDirections(board)}` === "U", "untrapped", "trapped"),
  });
