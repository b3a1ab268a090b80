// One position to solve on a live board. A wrong move is shown with its reason, and taken back.
/** @import { Board, Position, Tile } from "engine" */
/** @import { Direction } from "../../coach/protocol.js" */
/** @import { Tiles } from "../../model/tiles.js" */
import { engine } from "#engine";
import { drawArrows } from "../../board/arrows.js";
import { mountBoard } from "../../board/mount.js";
import { DIRECTIONS } from "../../coach/grid.js";
import { Game } from "../../model/game.js";
import { explain } from "../../ui/coach.js";
import { mark, part, setParts } from "../../ui/page.js";
import { say } from "../../ui/words.js";

/**
 * @typedef {object} Challenge
 * @property {Board} board
 * @property {string} ask
 * @property {number} moves
 * @property {Tiles} tiles
 * @property {(position: Position) => Direction[]} accepted
 * @property {(position: Position, move: Direction) => {text: string, shows?: Tile}} fault
 * @property {(move: Direction, unaided: boolean) => string} onSolved Returns what to say.
 * @property {() => void} [onMissed] Called at the first wrong move or hint.
 * @property {() => void} onNext
 */

/** @param {Board} board */
const gameOf = (board) => Game.start(board, { kind: "exercise" });

export class Exercise {
  /** @type {"asking" | "wrong" | "solved"} */
  #state = "asking";
  #unaided = true;

  /** @param {HTMLElement} element @param {Challenge} challenge the first */
  constructor(element, challenge) {
    this.element = element;
    this.challenge = challenge;
    const setup = { game: gameOf(challenge.board), tiles: challenge.tiles, pageKeys: true };
    this.mounted = mountBoard(element, setup);
    const { commands, surface } = this.mounted;
    for (const direction of DIRECTIONS) commands[direction] = () => this.#move(direction);
    commands.undo = () => this.#takeBack();
    commands.hint = () => this.#hint();
    commands.next = () => this.#state === "solved" && this.challenge.onNext();
    delete commands.redo;
    surface.onkeydown = ({ key, repeat }) => {
      if (key === "Enter" && !repeat) commands[this.#state === "wrong" ? "undo" : "next"]();
    };
  }

  /** @param {Challenge} challenge */
  start(challenge) {
    this.challenge = challenge;
    this.#unaided = true;
    this.mounted.session.show(gameOf(challenge.board));
    setParts(this.element, { ask: challenge.ask });
    this.#show("asking", "");
    this.mounted.announce(challenge.ask);
    this.mounted.surface.focus({ preventScroll: true });
  }

  /** @param {Direction} direction */
  #move(direction) {
    const { challenge, mounted } = this;
    if (this.#state === "solved") {
      mounted.view.nudge(direction);
      return mounted.announce(say("then-next"));
    }
    // A move after a wrong one is another try at the same position.
    this.#takeBack();
    const { position } = mounted.session.game;
    const { board, played } = position;
    if (!engine.slide(board, direction).slides.length) {
      mounted.view.nudge(direction);
      return this.#show("asking", explain("wrong-blocked", { direction }));
    }
    const fault = challenge.accepted(position).includes(direction)
      ? undefined
      : challenge.fault(position, direction);
    mounted.session.tiles = (after) => fault?.shows ?? challenge.tiles(after, played);
    mounted.session.move(direction);
    const moved = `${mounted.announcer.textContent}`;
    const count = challenge.moves - played - 1;
    if (fault) {
      this.#miss();
      this.#show("wrong", fault.text, say("then-undo"));
      if (fault.shows)
        mounted.surface.children[0].children[fault.shows.cell].classList.add("culprit");
    } else if (count) this.#show("asking", say("moves-to-go", { count }), moved);
    else this.#show("solved", challenge.onSolved(direction, this.#unaided), say("then-next"));
  }

  #takeBack() {
    if (this.#state !== "wrong") return;
    this.mounted.session.undo();
    this.#show("asking", say("taken-back"));
  }

  #hint() {
    if (this.#state === "solved") return;
    this.#takeBack();
    this.#miss();
    const [better] = this.challenge.accepted(this.mounted.session.game.position);
    this.#show("asking", explain("play-this", { direction: better }));
    drawArrows(this.mounted.surface, { better });
    mark(this.mounted.surface, { "data-hint": better });
  }

  #miss() {
    if (this.#unaided) this.challenge.onMissed?.();
    this.#unaided = false;
  }

  /** @param {"asking" | "wrong" | "solved"} state @param {string} reply @param {string} [spoken] */
  #show(state, reply, spoken = "") {
    const { element, surface, announce } = this.mounted;
    this.#state = element.dataset.state = state;
    setParts(element, { reply });
    announce(`${reply} ${spoken}`);
    surface.querySelector(".culprit")?.classList.remove("culprit");
    drawArrows(surface, {});
    mark(surface, { "data-hint": null });
    const enabled = { back: state === "wrong", hint: state !== "solved", next: state === "solved" };
    for (const [name, can] of Object.entries(enabled)) {
      mark(part(element, name), { "aria-disabled": !can });
      part(element, name).classList.toggle("primary", can && name !== "hint");
    }
  }
}
