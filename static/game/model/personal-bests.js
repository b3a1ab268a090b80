// How the game on the board compares with the player's others.
/** @import { Result } from "./results.js" */
/** @import { Head, Step } from "./game.js" */
/** @import { Notes } from "./notes.js" */

import { FIRST_DATED_TILE, firsts, noteFirst } from "./firsts.js";
import { allows } from "./kinds.js";

export class PersonalBests {
  #passed = false;
  /** @type {Result[]} The results of the other games on this size, after `loadOthers`. */
  others = [];

  /**
   * @param {Head} head @param {number} best on its size @param {Notes} notes
   * @param {() => Promise<Result[]>} readOthers the results of all other games, the oldest first
   */
  constructor(head, best, notes, readOthers) {
    this.notes = notes;
    this.readOthers = readOthers;
    this.id = head.id;
    this.head = { ...head };
    this.scoreToBeat = best > head.score ? best : 0;
    /** The largest tile that the player has made on this size. */
    this.top = this.#topOf([]);
    // Reading every game is slow, so do it only if `scoreToBeat` or `top` is still unknown.
    const isUnknown = best > 0 && (!this.scoreToBeat || !this.top);
    this.ready = isUnknown ? this.loadOthers() : Promise.resolve(void this.raise(head));
  }

  /** Reads every game's result, so it is not for each move. */
  async loadOthers() {
    const { head } = this;
    const others = await this.readOthers();
    this.others = others.filter(([size]) => size === head.size);
    this.scoreToBeat = this.others.reduce(
      (most, [, score]) => Math.max(most, score),
      this.scoreToBeat,
    );
    this.top = Math.max(this.top, this.#topOf(others));
    this.raise(head);
  }

  /** @param {Result[]} games from which to date the tiles that have no note yet */
  #topOf(games) {
    const made = firsts(this.notes, games).filter(({ size }) => size === this.head.size);
    return Math.max(0, ...made.map(({ tile }) => tile));
  }

  /** Takes note of the game's largest tile. @param {Head} head @returns {number} that tile if it is a first, else 0 */
  raise(head) {
    const { size, largest: tile, time } = head;
    if (!allows(head).counts || tile < FIRST_DATED_TILE || tile <= this.top) return 0;
    this.top = tile;
    noteFirst(this.notes, { size, tile, time: time || Date.now() });
    return tile;
  }

  /** Whether the game has beaten an earlier best. @param {Head} head */
  isBest(head) {
    return allows(head).counts && this.scoreToBeat > 0 && head.score > this.scoreToBeat;
  }

  /** Whether no other game has reached its largest tile. @param {Head} head */
  isFirst(head) {
    const { largest } = head;
    const isAlone = this.others.every(([, , , tile]) => tile < largest);
    return allows(head).counts && largest >= Math.max(FIRST_DATED_TILE, this.top) && isAlone;
  }

  /** Whether this move has passed the best score. Once a game. @param {Head} head @param {Step} step */
  passes(head, { score, points }) {
    if (this.#passed || !this.isBest(head) || score - points > this.scoreToBeat) return false;
    this.#passed = true;
    return true;
  }
}
