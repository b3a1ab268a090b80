/** @import { Step } from "./game.js" */
/** @import * as Space from "./space.js" */
import { counts, engine, Game, untouched } from "./game.js";
import {
  currentHead,
  load,
  makeCurrent,
  raiseBest,
  readBest,
  save,
  stamp,
  WRITERS,
} from "./saves.js";
import { read, write } from "./storage.js";

/**
 * @typedef {{type: "move" | "undo" | "redo", step: Step}
 *   | {type: "blocked", direction: string}
 *   | {type: "replaced", game: Game}
 *   | {type: "shown" | "best" | "diverged" | "saved" | "unsaved" | "trimmed"}} News
 */

const { DEFAULT_SIZE, GOALS, SUMMIT } = engine.RULES;

/** The game being played: applies what the player does, saves it and tells the listeners. */
export class Session {
  /** @type {((news: News) => void)[]} */
  listeners = [];
  /** Whether the game is played beside the player's own, which stays current. */
  side = false;
  /** @type {Map<Game, boolean>} Games not in storage yet, and whether each is a current one. */
  unsaved = new Map();
  /** @type {Promise<void> | undefined} The search for space after a refused write. */
  rescuing;
  /** @type {Record<number, number>} */
  #bests = {};
  /** @type {number} The size of the player's own game. */
  #size = read("size") ?? DEFAULT_SIZE;

  /** @param {() => number} random @param {() => Promise<typeof Space>} loadSpace */
  constructor(random, loadSpace) {
    this.random = random;
    this.loadSpace = loadSpace;
    this.game = this.#own(this.#size);
  }

  get best() {
    const { size } = this.game.head;
    return Math.max(this.#bests[size] ?? 0, readBest(size));
  }

  /** Shows the player's own game. */
  resume(size = this.#size) {
    this.show(this.#own(size));
  }

  /** @param {Game} game */
  show(game, side = false) {
    this.game = game;
    this.side = side;
    if (!game.base) stamp(game);
    this.#catchUp();
    if (!side) this.#size = game.head.size;
    write("size", this.#size);
    this.#publish({ type: "shown" });
  }

  /** Makes `game` the current one of its size, and keeps the one it replaces. */
  replace(/** @type {Game} */ game) {
    const old = this.#own(game.head.size);
    if (this.unsaved.has(old)) this.unsaved.set(old, false);
    this.show(game);
    // Taking up an old game again makes it the latest.
    if (old.head.time > this.game.head.time) this.#change({ type: "shown" });
    const kept = old.head.id !== game.head.id && !untouched(old.head);
    if (kept) this.#tell({ type: "replaced", game: old });
  }

  restart() {
    this.replace(Game.start(engine.newBoard(this.game.head.size, this.random)));
  }

  /** @param {string} direction */
  move(direction) {
    const game = this.follow();
    if (game.head.message) return;
    const { board, slides } = engine.slide(game.position.board, direction);
    if (!slides.length) return this.#tell({ type: "blocked", direction });
    const code = engine.encodeMove(direction, engine.drawTile(board, this.random));
    this.#forward("move", () => game.play(code));
  }

  undo() {
    const game = this.follow();
    if (!game.canUndo) return;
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

  /** Takes up whatever other tabs have stored, and returns the game to go on with. */
  follow() {
    const shown = this.game;
    this.#catchUp();
    const { id, size } = this.game.head;
    const current = !this.side && !this.unsaved.has(this.game) && currentHead(size);
    if (current && current.id !== id) this.game = new Game(current);
    if (this.game !== shown) this.#tell({ type: "shown" });
    return this.game;
  }

  /** Another tab may have stored a lower best without seeing ours, or removed it on purpose. */
  followBest(/** @type {number} */ size) {
    if (readBest(size)) raiseBest(size, this.#bests[size] ?? 0);
    else delete this.#bests[size];
    this.#tell({ type: "best" });
  }

  /** Moves on to this game's stored version. If that lacks changes made here, both are kept. */
  #catchUp() {
    const { game } = this;
    const stored = load(game.head.id);
    if (!stored || stored.base === game.base) return;
    this.game = stored;
    const [ours, theirs] = [game.head.stamps, stored.head.stamps];
    // A tab that slept through many other writers is no longer on their list at all.
    const slept = theirs.length > WRITERS && !ours.some((each) => theirs.includes(each));
    const unsaved = this.unsaved.delete(game);
    if (!game.changed || theirs.includes(ours[ours.length - 1]) || (slept && !unsaved)) return;
    game.fork();
    this.#save(game, false);
    this.#tell({ type: "diverged" });
  }

  /** @param {number} size */
  #own(size) {
    for (const [game, current] of this.unsaved) if (current && game.head.size === size) return game;
    const head = currentHead(size);
    return head ? new Game(head) : Game.start(engine.newBoard(size, this.random));
  }

  /** @param {"move" | "redo"} type @param {() => Step} advance */
  #forward(type, advance) {
    const { head, position } = this.game;
    const step = advance();
    const made = (/** @type {number} */ goal) =>
      Math.max(...position.board) < goal && Math.max(...step.board) >= goal;
    head.message = made(SUMMIT) ? "summit" : made(GOALS[head.size]) ? "win" : "";
    this.#change({ type, step });
  }

  /** @param {News} news */
  #change(news) {
    this.game.head.time = Date.now();
    stamp(this.game);
    this.#publish(news);
  }

  /** @param {News} news */
  #publish(news) {
    const { game, side } = this;
    if (counts(game.head)) this.#bests[game.head.size] = Math.max(this.best, game.head.peak);
    this.#tell(news);
    if (!side || game.head.length) this.#save(game, !side);
  }

  /** @param {Game} game @param {boolean} current */
  #save(game, current) {
    this.unsaved.set(game, current);
    if (this.#flush()) this.#tell({ type: "saved" });
    else this.rescuing ??= this.#rescue();
  }

  #flush() {
    for (const [game, current] of this.unsaved) {
      if (save(game) && (!current || makeCurrent(game.head))) this.unsaved.delete(game);
    }
    return !this.unsaved.size;
  }

  async #rescue() {
    const space = await this.loadSpace().catch(() => null);
    this.follow();
    const type = space?.makeRoom(() => this.#flush(), [...this.unsaved.keys()]) ?? "unsaved";
    this.rescuing = undefined;
    this.#tell({ type });
  }

  /** @param {News} news */
  #tell(news) {
    for (const listener of this.listeners) listener(news);
  }
}
