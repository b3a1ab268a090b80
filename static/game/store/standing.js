// How the game on the board stands against the player's others.
/** @import { Head, Step } from "../model/game.js" */
/** @import { Shelf } from "./shelf.js" */
import { originOf } from "../model/game.js";
import { allows } from "../model/kinds.js";
import { FIRST_RUNG, firsts, noteFirst } from "./firsts.js";
import { entries, results, resultsOf } from "./library.js";

export class Standing {
  #passed = false;

  /** Reads every game, so it is not for each move. @param {Shelf} shelf @param {Head} head */
  constructor(shelf, head) {
    const { size } = head;
    const origin = originOf(head);
    const own = `${resultsOf(shelf).get(origin)}`;
    const games = entries(shelf).filter((game) => originOf(game) !== origin);
    const others = results(shelf, games).filter((result) => `${result}` !== own);
    const best = shelf.best(size);
    this.shelf = shelf;
    this.id = head.id;
    /** The results of the other games on this size. */
    this.others = others.filter(([each]) => each === size);
    /** The score to beat. A best can outlast its game. */
    this.rival = this.others.reduce(
      (most, [, score]) => Math.max(most, score),
      best > head.score ? best : 0,
    );
    this.firsts = firsts(shelf, others);
    /** The largest tile that they have made on this size. */
    this.top = Math.max(0, ...this.firsts.map((first) => (first.size === size ? first.tile : 0)));
    this.raise(head);
  }

  /** Takes note of the game's largest tile. @param {Head} head @returns {number} it, if a first */
  raise(head) {
    const { size, largest: tile, time } = head;
    if (!allows(head).counts || tile < FIRST_RUNG || tile <= this.top) return 0;
    this.top = tile;
    noteFirst(this.shelf, { size, tile, time: time || Date.now() });
    return tile;
  }

  /** Whether this move has passed the best score. Once a game. @param {Head} head @param {Step} step */
  passes(head, { score, points }) {
    const { rival } = this;
    const passes = allows(head).counts && rival > 0 && score > rival && score - points <= rival;
    if (!passes || this.#passed) return false;
    this.#passed = true;
    return true;
  }
}
