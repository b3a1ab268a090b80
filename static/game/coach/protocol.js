// The messages that worker.js takes and sends. Types only: use `@import`, which loads nothing.

/** @typedef {"U" | "R" | "D" | "L"} Direction */

/**
 * A run of up to 512 moves. `count` is the number of moves played before it, and `board` the
 * position at which it starts.
 * @typedef {{count: number, board: readonly number[], moves: string}} Piece
 */

/**
 * A new review replaces the one under way, and `cancel` stops the one with its id. Hints and
 * moves are answered during a review too. A request about a 3×3 board also carries `network`, the
 * address of network.bin.
 * @typedef {{type: "hint", id: number, board: readonly number[]}
 *   | {type: "move", id: number, board: readonly number[]}
 *   | {type: "review", id: number, pieces: Piece[]}
 *   | {type: "cancel", id: number}} Request
 */

/**
 * Each reply carries its request's id. `hint` and `direction` are null when the game is over.
 * An error's message is for the console, not for players.
 * @typedef {{type: "hint", id: number, hint: Hint | null}
 *   | {type: "move", id: number, direction: Direction | null}
 *   | ({type: "review", id: number} & Progress)
 *   | {type: "error", id: number, message: string}} Reply
 */

/** @typedef {{direction: Direction, reason: Reason}} Hint */

/**
 * Chances run from 0 to 1 and are exact: that of having no move left within `within` moves, this
 * one included, with best play afterwards. Boards are described before their new tile appears.
 * - only-move: no other direction changes the board.
 * - safest: no move has a lower `chance`; `other` has `otherChance`.
 * - recovery: brings the largest tile, `tile`, into a corner.
 * - merge: makes a `tile`.
 * - pair: brings two of `tile` side by side, so that they can merge next.
 * - space: frees `freed` cells, 2 or more, by merging.
 * - corner: keeps the largest tile, `tile`, in a corner; `other` would pull it out.
 * - edge: leaves the edge that starts at the cornered largest tile, `tile`, full.
 * - room: leaves `empty` cells empty, 1 or more.
 * @typedef {{kind: "only-move"}
 *   | {kind: "safest", within: number, chance: number, other: Direction, otherChance: number}
 *   | {kind: "recovery" | "merge" | "pair" | "edge", tile: number}
 *   | {kind: "space", freed: number}
 *   | {kind: "corner", tile: number, other: Direction}
 *   | {kind: "room", empty: number}} Reason
 */

/**
 * A review arrives in many of these, from the game's end backwards.
 * @typedef {object} Progress
 * @property {number} from `danger[i]` belongs to the position after `from + i` moves.
 * @property {number[]} danger From 0 to 1. An estimate, to draw and not to quote.
 * @property {TurningPoint[]} turningPoints The five or fewer that cost most so far, in the order
 *   played. The list replaces the one before.
 * @property {BadLuck | null} badLuck The same in every message.
 * @property {boolean} done
 */

/**
 * @typedef {object} TurningPoint
 * @property {number} move Counted from 1: it was played in the position after `move - 1` moves.
 * @property {Direction} played
 * @property {Direction} better What a hint says in that position.
 * @property {Difference} difference
 * @property {Topic} topic The id of a section of the guide.
 */

/**
 * What differed. A plain field describes the move played, and its `better…` twin the better move.
 * - risk: exact chances of being stuck, as in Reason.
 * - corner: pulled the largest tile, `tile`, out of its corner; the better move did not.
 * - recovery: the better move would have brought the largest tile, `tile`, into a corner.
 * - edge: left a gap in the edge that starts at the cornered `tile`; the better move left it full.
 * - chain: how many tiles run downwards in value along that edge, the corner's included.
 * - merge: the better move would have made a `tile`, larger than any that this one made.
 * - trapped: how many tiles of 8 or less are walled in by larger ones.
 * - space: how many cells are empty.
 * - pair: the better move would have left two of `tile` side by side; this one did not.
 * - direction: went away from the corner that holds `tile`; the better move went towards it.
 * @typedef {{kind: "risk", within: number, chance: number, betterChance: number}
 *   | {kind: "corner" | "recovery" | "edge" | "merge" | "pair" | "direction", tile: number}
 *   | {kind: "chain" | "trapped" | "space", count: number, betterCount: number}} Difference
 */

/**
 * @typedef {"corner" | "directions" | "chain" | "edge" | "small-tiles" | "merges" | "space"
 *   | "look-ahead" | "recovery"} Topic
 */

/**
 * The game is over although its last moves were all about the safest there were: move number
 * `move` had only this `chance` of being stuck within `within` moves, with best play afterwards.
 * @typedef {{move: number, within: number, chance: number}} BadLuck
 */

export {};
