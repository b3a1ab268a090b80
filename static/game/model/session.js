/** @import { Game, Step } from "./game.js" */
/** @import { Tiles } from "./tiles.js" */
import { engine } from "#engine";
import { allows } from "./kinds.js";

/**
 * @typedef {{type: "move" | "undo" | "redo", step: Step}
 *   | {type: "blocked", direction: string}
 *   | {type: "shown"}} News
 */

/**
 * Where a session's games are kept.
 * @typedef {object} Store
 * @property {(game: Game) => Game} latest The game to go on with, if another tab has played it.
 * @property {(game: Game) => void} save
 * @property {(line: Game) => void} [keep] Takes a line that is about to leave the board.
 */

/** @typedef {{game: Game, tiles: Tiles, store?: Store}} Setup */

const { GOALS, SUMMIT } = engine.RULES;

/** The game on one board: applies what the player does, tells the listeners, and has it saved. */
export class Session {
  /** @type {((news: News) => void)[]} */
  listeners = [];

  /** @param {Setup} setup */
  constructor({ game, tiles, store }) {
    this.game = game;
    this.tiles = tiles;
    this.store = store;
  }

  /** Differs whenever the board shows another game or position. */
  get place() {
    const { head, position } = this.game;
    return `${head.id} ${head.played} ${position.board}`;
  }

  get canUndo() {
    return allows(this.game.head).helps && this.game.canUndo;
  }

  /** @param {Game} game */
  show(game) {
    this.game = game;
    this.#publish({ type: "shown" });
  }

  /** @param {string} direction */
  move(direction) {
    const game = this.follow();
    const { head } = game;
    if (head.message) return;
    const { board, slides } = engine.slide(game.position.board, direction);
    if (!slides.length) return this.#tell({ type: "blocked", direction });
    if (head.reopened) this.#branch();
    const code = engine.encodeMove(direction, this.tiles(board, head.played));
    this.#forward("move", () => game.play(code));
  }

  undo() {
    const game = this.follow();
    if (!this.canUndo) return;
    game.head.undos++;
    game.head.message = "";
    this.#change({ type: "undo", step: game.undo() });
  }

  redo() {
    const game = this.follow();
    if (game.canRedo) this.#forward("redo", () => game.redo());
  }

  keepGoing() {
    this.follow().head.message = "";
    this.#change({ type: "shown" });
  }

  countHint() {
    this.follow().head.hints++;
    this.#change({ type: "shown" });
  }

  /** Takes up whatever the store has that is newer, and returns the game to go on with. */
  follow() {
    const shown = this.game;
    this.game = this.store?.latest(shown) ?? shown;
    if (this.game !== shown) this.#tell({ type: "shown" });
    return this.game;
  }

  /** Keeps the moves ahead as a line of their own. Going back by a file counts as an undo. */
  #branch() {
    const { game } = this;
    delete game.head.reopened;
    if (!game.canRedo) return;
    const line = game.copy().fork();
    line.seek(Infinity);
    line.touch(line.head.time);
    this.store?.keep?.(line);
    game.head.undos++;
  }

  /** @param {"move" | "redo"} type @param {() => Step} advance */
  #forward(type, advance) {
    const { head, position } = this.game;
    const step = advance();
    const made = (/** @type {number} */ goal) =>
      allows(head).celebrates &&
      Math.max(...position.board) < goal &&
      Math.max(...step.board) >= goal;
    head.message = made(SUMMIT) ? "summit" : made(GOALS[head.size]) ? "win" : "";
    this.#change({ type, step });
  }

  /** @param {News} news */
  #change(news) {
    this.game.touch();
    this.#publish(news);
  }

  /** @param {News} news */
  #publish(news) {
    this.#tell(news);
    this.store?.save(this.game);
  }

  /** @param {News} news */
  #tell(news) {
    for (const listener of this.listeners) listener(news);
  }
}
