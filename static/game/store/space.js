// What to give up when storage is full. Never a board in play, a best, a setting or progress.
/** @import { Head } from "../model/game.js" */
/** @import { Shelf } from "./shelf.js" */
import { engine } from "#engine";
import { Game, PIECE_MOVES, stampOf } from "../model/game.js";
import { allows } from "../model/kinds.js";
import { bestGames, DELETED, erase, heads, isCurrent, keepResult } from "./library.js";
import { difference, Mirror } from "./mirror.js";
import { readProgress } from "./progress.js";
import { raw, writeRaw } from "./storage.js";

/** An unfinished game with fewer moves is not one that anyone comes back to. */
const SLIGHT_MOVES = 100;

/** Full storage still takes a value that it already holds. If not, removing gains nothing. */
export function takesWrites(/** @type {string} */ key) {
  const text = raw(key);
  return text !== null && writeRaw(key, text);
}

/**
 * Frees space, a little at a time, until `save` succeeds.
 * @param {Shelf} shelf @param {() => boolean} save
 * @param {Game[]} waiting the games that `save` is trying to store
 * @returns {"saved" | "trimmed" | "unsaved"} "trimmed" if the player may miss what has gone
 */
export function makeRoom(shelf, save, waiting = []) {
  if (save()) return "saved";
  if (!takesWrites(shelf.prefix + shelf.keys()[0])) return "unsaved";
  const room = new Room(shelf, waiting);
  room.removeLeftovers();
  if (save()) return "saved";
  // Autoplay left running must not cost the player anything of their own.
  const isOwn = !waiting.length || waiting.some(({ head }) => allows(head).syncs);
  for (const _ of room.spare(isOwn)) if (save()) return "saved";
  if (isOwn) for (const _ of room.sacrifices()) if (save()) return "trimmed";
  return "unsaved";
}

class Room {
  /** @param {Shelf} shelf @param {Game[]} waiting */
  constructor(shelf, waiting) {
    this.shelf = shelf;
    this.mirror = new Mirror(shelf);
    this.waiting = waiting;
    const others = heads(shelf).filter(({ id }) => !waiting.some(({ head }) => head.id === id));
    const best = bestGames(others);
    others.sort((a, b) => +best.includes(a) - +best.includes(b) || a.score - b.score);
    /** The slightest first. */
    this.games = [...others.map((head) => new Game(head, shelf)), ...waiting];
    /** Those that are on no board. */
    this.resting = others.filter((head) => !isCurrent(shelf, head));
  }

  /** Pieces that no game reaches: of undone moves, or of a write that was cut short. */
  removeLeftovers() {
    const stored = this.waiting.flatMap(({ head }) => this.shelf.game(head.id) ?? []);
    const reached = new Set(
      [...this.games, ...stored].flatMap((game) =>
        game.pieces().map(({ played }) => `piece:${game.head.id}:${played / PIECE_MOVES}`),
      ),
    );
    for (const key of this.shelf.keys("piece:")) if (!reached.has(key)) this.shelf.remove(key);
  }

  /**
   * What autoplay made, and the games that the account can give back. One thing at each step.
   * @param {boolean} isOwn whether the room is for a game of the player's own
   */
  *spare(isOwn) {
    const { shelf, mirror } = this;
    for (const game of this.games) if (!allows(game.head).syncs) yield* this.#history(game);
    const isHeld = (/** @type {Head} */ head) =>
      mirror.link.on && mirror.isSent(head) && mirror.summary(head.id);
    for (const head of this.resting) {
      if (!allows(head).syncs || (isOwn && isHeld(head))) yield erase(shelf, head);
    }
  }

  *sacrifices() {
    const { shelf, mirror } = this;
    if (mirror.link.on) {
      // What is still to be sent stays: once it has been, it can go without loss.
      for (const game of this.games) {
        const { id, origin } = game.head;
        const { offset, joined } = difference(game, mirror.synced(id));
        // But a file or a download that is larger than the room still has all its moves elsewhere.
        const isNew = !origin && !shelf.game(id) && !mirror.synced(id);
        if (isNew || joined) yield* this.#history(game, isNew ? Infinity : offset);
      }
      return;
    }
    const left = this.resting.filter(({ id }) => shelf.game(id));
    const deleted = left.filter((head) => readProgress(shelf, DELETED + stampOf(head)));
    for (const head of deleted) yield erase(shelf, head);
    for (const head of left.filter((each) => !deleted.includes(each))) {
      if (head.length >= SLIGHT_MOVES && !engine.isOver(new Game(head).position.board)) continue;
      const kept = keepResult(shelf, head);
      erase(shelf, head);
      yield kept || keepResult(shelf, head);
    }
    for (const game of this.games) yield* this.#history(game);
  }

  /**
   * From the far ends inwards, so that what is left stays joined to the board.
   * @param {Game} game @param {number} upTo nothing goes that holds a later move
   */
  *#history(game, upTo = Infinity) {
    const { id, piece: open } = game.head;
    const pieces = game.pieces();
    const at = pieces.indexOf(open);
    const ahead = upTo < Infinity ? [] : pieces.slice(at + 1).reverse();
    for (const { played } of [...pieces.slice(0, at), ...ahead]) {
      if (played + PIECE_MOVES > upTo) return;
      game.unsaved.delete(played / PIECE_MOVES);
      yield this.shelf.remove(`piece:${id}:${played / PIECE_MOVES}`);
    }
  }
}
