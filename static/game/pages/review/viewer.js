// Steps through a replay: the board, the slider, the buttons, the keys and the wheel.
/** @import { Position } from "engine" */
/** @import { Replay } from "../../model/replay.js" */
import { engine } from "#engine";
import { BoardView } from "../../board/view.js";
import { movesAt, positionOnGraph } from "../../ui/chance-graph.js";
import { nameOf } from "../../ui/coach.js";
import { setupLink } from "../../ui/links.js";
import { $, setAttrs, setText } from "../../ui/page.js";
import { grouped, say } from "../../ui/words.js";

const WATCH_MS = 280;
const LINE_MS = 600;
const LEAP = 10;
/** A touchpad sends many small turns, which add up to a step. */
const WHEEL_PX = 40;
/** @type {Record<string, number>} */
const KEYS = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

const board = $("board");
const view = new BoardView(board, /** @type {HTMLTableElement} */ ($("squares")));
const slider = /** @type {HTMLInputElement} */ ($("slider"));

/** A new one takes the controls over from the last. */
export class Viewer {
  played = Number.NaN;
  /** @type {(() => void)[]} Each is called after every step. */
  listeners = [];
  #timer = 0;
  #wheel = 0;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    Object.assign(slider, { min: replay.first, max: replay.last });
    slider.oninput = () => this.go(slider.valueAsNumber);
    $("graph").onpointermove = (event) => event.buttons && this.#goToPointer(event);
    $("graph").onclick = (event) => this.#goToPointer(event);
    $("previous").onclick = () => this.go(this.played - 1);
    $("next").onclick = () => this.go(this.played + 1);
    $("watch").onclick = () => ($("watch").matches(".watching") ? this.pause() : this.#watch());
    board.onwheel = (event) => this.#turnWheel(event);
    document.onkeydown = (event) => this.#press(event);
  }

  get position() {
    return this.replay.position(this.played);
  }

  /** @param {number} played */
  go(played) {
    this.pause();
    this.#show(played);
  }

  pause() {
    clearInterval(this.#timer);
    this.#showWatching(false);
  }

  /** Until the next step. @param {number[]} cells to ring */
  pointOut(cells) {
    view.mark(cells);
    board.classList.toggle("marking", cells.length > 0);
  }

  /** Plays moves out from the position shown, which stays the place in the game. @param {string} line */
  playLine(line) {
    /** @type {Position} */
    let position = this.position;
    const codes = [...(line.match(/../g) ?? [])];
    this.pointOut([]);
    const playNext = () => {
      const step = engine.advance(position, `${codes.shift()}`);
      view.forward(step);
      position = step;
      if (!codes.length) this.pause();
    };
    this.#timer = setInterval(playNext, LINE_MS);
    playNext();
  }

  #watch() {
    this.go(this.played === this.replay.last ? this.replay.first : this.played);
    this.#timer = setInterval(() => {
      this.#show(this.played + 1);
      if (this.played === this.replay.last) this.pause();
    }, WATCH_MS);
    this.#showWatching(true);
  }

  /** @param {boolean} watching */
  #showWatching(watching) {
    setAttrs($("watch"), { "aria-label": say(watching ? "pause" : "watch") });
    $("watch").classList.toggle("watching", watching);
    setAttrs($("announcer"), { "aria-live": watching ? "off" : null });
  }

  /** @param {MouseEvent} event */
  #goToPointer({ clientX }) {
    const { left, width } = $("graph").getBoundingClientRect();
    this.go(movesAt((clientX - left) / width, this.replay));
  }

  /** @param {WheelEvent} event */
  #turnWheel(event) {
    // With Ctrl, the wheel zooms the page.
    if (event.ctrlKey) return;
    event.preventDefault();
    this.#wheel += event.deltaY * (event.deltaMode ? WHEEL_PX : 1);
    if (Math.abs(this.#wheel) < WHEEL_PX) return;
    this.go(this.played + Math.sign(this.#wheel));
    this.#wheel = 0;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const { key, altKey, ctrlKey, metaKey, shiftKey } = event;
    const busy = $("review").hidden || document.querySelector("dialog[open]");
    // While the player looks for the better move, an arrow key is an answer.
    const answers = key.startsWith("Arrow") && board.matches(".asking");
    if (!(key in KEYS) || altKey || ctrlKey || metaKey || busy || answers) return;
    event.preventDefault();
    this.go(this.played + KEYS[key] * (shiftKey ? LEAP : 1));
  }

  /** @param {number} target */
  #show(target) {
    const { replay, played: from } = this;
    const played = Math.min(Math.max(target, replay.first), replay.last);
    this.played = played;
    const { position } = this;
    const stepAfter = (/** @type {number} */ at) =>
      engine.advance(replay.position(at), replay.code(at));
    if (played === from + 1) view.forward(stepAfter(from));
    else if (played === from - 1) view.backward(stepAfter(played), position.board);
    else view.draw(position.board);
    this.pointOut([]);

    const direction = played > replay.first && nameOf(replay.code(played - 1)[0]);
    const values = { move: grouped(played), last: grouped(replay.last), direction };
    const place = say(direction ? "place" : played ? "place-earliest" : "place-start", values);
    setText($("place"), place);
    setText($("announcer"), say("spoken", { place, score: position.score }));
    slider.valueAsNumber = played;
    setAttrs(slider, { "aria-valuetext": place });
    setAttrs($("previous"), { "aria-disabled": played === replay.first });
    setAttrs($("next"), { "aria-disabled": played === replay.last });
    setAttrs($("analyse"), { href: setupLink(position) });
    $("marks").style.setProperty("--at", `${positionOnGraph(played, replay)}`);
    for (const listener of this.listeners) listener();
  }
}
