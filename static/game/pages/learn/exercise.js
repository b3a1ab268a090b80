// One position to solve on a live board. A wrong move is shown with its reason, and taken back.
/** @import { Board, Move, Tile } from "engine" */
/** @import { Direction } from "../../coach/protocol.js" */

import { engine } from "#engine";
import { showArrow } from "../../board/arrows.js";
import { mountBoard } from "../../board/mount.js";
import { DIRECTIONS } from "../../coach/grid.js";
import { Game } from "../../model/game.js";
import { randomTiles } from "../../model/tiles.js";
import { explain } from "../../ui/coach.js";
import { chanceText } from "../../ui/locale.js";
import { make, part, setAttrs, setParts, setText } from "../../ui/page.js";
import { say } from "../../ui/words.js";

/**
 * @typedef {object} Reply
 * @property {boolean} right
 * @property {string} text
 * @property {number[]} cells The cells that the text names.
 * @property {Tile} [newTile]
 * @property {boolean} [isAboutStart] Whether the text is about the board before the move, which then stays.
 */

/**
 * @typedef {object} Challenge
 * @property {string} title
 * @property {("done" | "missed")[]} earlier How each earlier step of the lesson or round went.
 * @property {number} steps
 * @property {Board} board
 * @property {number} moves
 * @property {string} ask
 * @property {number[]} marked The cells that `ask` names.
 * @property {string} note Shown until the first move.
 * @property {Partial<Record<Direction, number>>} [chances] Each shows once its move is tried.
 * @property {(board: Board, played: number) => Direction} hint
 * @property {(board: Board, played: number, direction: Direction) => Reply} judge
 * @property {() => void} [onMissed] Called at the first wrong move or hint.
 * @property {(unaided: boolean) => void} onSolved
 * @property {(board: Board) => void} onNext
 */

/** @param {Board} board */
const gameOf = (board) => Game.start(board, { kind: "exercise" });

export class Exercise {
  /** @type {"asking" | "wrong" | "solved"} */
  #state = "asking";
  #unaided = true;
  /** @type {Board} The board after the right moves so far. */
  #board = [];
  #played = 0;
  /** @type {Move | undefined} The wrong move that is on show. */
  #wrongMove;

  /** @param {HTMLElement} element @param {Challenge} challenge the first */
  constructor(element, challenge) {
    this.element = element;
    this.challenge = challenge;
    this.mounted = mountBoard(element, {
      game: gameOf(challenge.board),
      tiles: randomTiles(),
      pageKeys: true,
    });
    const { commands, surface } = this.mounted;
    for (const direction of DIRECTIONS) commands[direction] = () => this.#move(direction);
    commands.undo = () => this.#takeBack();
    commands.hint = () => this.#hint();
    commands.next = () => this.#state === "solved" && this.challenge.onNext(this.#board);
    delete commands.redo;
    surface.onkeydown = ({ key, repeat }) => {
      if (key === "Enter" && !repeat) commands[this.#state === "wrong" ? "undo" : "next"]();
    };
  }

  /** @param {Challenge} challenge */
  start(challenge) {
    const { title, ask, note, board, earlier, steps } = challenge;
    this.challenge = challenge;
    this.#unaided = true;
    this.#board = board;
    this.#played = 0;
    this.mounted.view.draw(board);
    setParts(this.element, { title, ask });
    for (const direction of DIRECTIONS) setText(part(this.element, `chance-${direction}`), "");
    const states = [...earlier, "current"];
    const dots = Array.from({ length: steps }, (_, step) =>
      make("i", { class: states[step] ?? null }),
    );
    const place = say("step", { step: states.length, steps });
    setAttrs(part(this.element, "steps"), { "aria-label": place }).replaceChildren(...dots);
    this.#show("asking", note);
    this.mounted.announce(`${ask} ${note}`);
    this.mounted.surface.focus({ preventScroll: true });
  }

  /** @param {Direction} direction */
  #move(direction) {
    const { view, announce } = this.mounted;
    if (this.#state === "solved") {
      view.nudge(direction);
      return announce(say("then-next"));
    }
    // A move after a wrong one is another try at the same position.
    this.#takeBack();
    const move = engine.slide(this.#board, direction);
    if (!move.slides.length) {
      view.nudge(direction);
      return this.#show("asking", explain("wrong-blocked", { direction }));
    }
    const { right, text, cells, newTile, isAboutStart } = this.challenge.judge(
      this.#board,
      this.#played,
      direction,
    );
    if (newTile) move.board[newTile.cell] = newTile.value;
    if (isAboutStart) view.nudge(direction);
    // With no new tile, the view is pointed at an empty cell, where nothing appears.
    else view.forward({ ...move, tile: newTile ?? { cell: move.board.indexOf(0), value: 0 } });
    if (!right) {
      this.#wrongMove = isAboutStart ? undefined : move;
      this.#miss();
      this.#showChances([direction]);
      return this.#show("wrong", text, cells);
    }
    this.#board = move.board;
    const count = this.challenge.moves - ++this.#played;
    if (count) return this.#show("asking", say("moves-to-go", { count }));
    this.challenge.onSolved(this.#unaided);
    this.#showChances(DIRECTIONS);
    this.#show("solved", text, cells);
  }

  #takeBack() {
    if (this.#state !== "wrong") return;
    if (this.#wrongMove) this.mounted.view.backward(this.#wrongMove, this.#board);
    this.#show("asking", say("taken-back"));
  }

  #hint() {
    if (this.#state === "solved") return;
    this.#takeBack();
    this.#miss();
    const better = this.challenge.hint(this.#board, this.#played);
    this.#show("asking", explain("play-this", { direction: better }));
    showArrow(this.mounted.surface, better);
    setAttrs(this.mounted.surface, { "data-hint": better });
  }

  #miss() {
    if (this.#unaided) this.challenge.onMissed?.();
    this.#unaided = false;
  }

  /** @param {Direction[]} directions */
  #showChances(directions) {
    for (const direction of directions) {
      const chance = this.challenge.chances?.[direction];
      if (chance !== undefined)
        setText(part(this.element, `chance-${direction}`), chanceText(chance));
    }
  }

  /** @param {"asking" | "wrong" | "solved"} state @param {string} reply @param {number[]} [cells] */
  #show(state, reply, cells = this.#played ? [] : this.challenge.marked) {
    const { element, surface, view, announce } = this.mounted;
    this.#state = element.dataset.state = state;
    setParts(element, { reply });
    const prompt = { asking: "", wrong: say("then-undo"), solved: say("then-next") }[state];
    announce(`${reply} ${prompt}`);
    view.mark(cells);
    showArrow(surface);
    setAttrs(surface, { "data-hint": null });
    // The button that has the focus may be about to hide.
    if (document.activeElement?.matches("button[data-part]"))
      surface.focus({ preventScroll: true });
    const enabled = { back: state === "wrong", hint: state !== "solved", next: state === "solved" };
    for (const [name, can] of Object.entries(enabled)) {
      setAttrs(part(element, name), { "aria-disabled": !can });
      part(element, name).classList.toggle("primary", can && name !== "hint");
    }
  }
}
