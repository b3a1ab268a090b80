// The coach plays on from the position shown, on a copy beside the player's own game.
/** @import { News, Session } from "../session.js" */

import { engine, Game } from "../game.js";
import { $, clone, notify, say, setText } from "../page.js";
import { ask } from "./adviser.js";
import { interceptInput } from "./interrupt.js";
import { loadKit } from "./kit.js";

/** Between moves, for each step of the speed control. */
const PAUSES_MS = [1000, 500, 220, 50, 0];
/** With a shorter pause, no slide would get to its end. */
const ANIMATED_MS = 200;

/** @type {Autoplay | undefined} */
let player;

/** @param {Session} session */
export async function autoplay(session) {
  if (!(await loadKit())) return;
  player ??= new Autoplay(session);
  player.start();
}

class Autoplay {
  /** @type {"playing" | "waiting" | "stopped"} It waits while a win's message shows. */
  #state = "stopped";
  /** The id of the game it plays on. */
  #copy = "";
  /** Counts the changes of state, so that a loop can tell when it is out of date. */
  #turn = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    $("coach").append(clone("autoplay-parts"));
    $("autoplay-switch").onclick = () =>
      this.#state === "playing" ? this.#enter("stopped") : this.start();
    // Left with the focus, the slider would take the arrow keys from the game.
    $("autoplay-speed").onpointerup = () => $("autoplay-switch").focus({ preventScroll: true });
    session.listeners.push((news) => this.#hear(news));
    interceptInput(
      $("autoplay"),
      () => this.#state === "playing",
      () => this.#enter("stopped"),
    );
  }

  start() {
    const { session } = this;
    const { head, position } = session.follow();
    if (engine.isOver(position.board)) return notify("offer", say("autoplay-over"));
    if (!(session.side && head.assisted)) {
      session.show(Game.start(position.board, position.score, { assisted: true }), true);
    } else if (head.message) session.keepGoing();
    this.#copy = session.game.head.id;
    $("autoplay").hidden = false;
    this.#enter("playing");
  }

  /** @param {"playing" | "waiting" | "stopped"} state */
  #enter(state) {
    const playing = state === "playing";
    this.#state = state;
    this.#turn++;
    setText($("autoplay-switch"), say(playing ? "autoplay-stop" : "autoplay-start"));
    setText($("autoplay-status"), say(playing ? "autoplay-playing" : "autoplay-stopped"));
    $("announcer").ariaLive = null;
    if (!$("autoplay").hidden) setText($("announcer"), $("autoplay-status").textContent);
    if (state === "waiting") setText($("message-text"), say("autoplay-waiting"));
    if (playing) this.#play(this.#turn);
  }

  /** @param {number} turn */
  async #play(turn) {
    const { session } = this;
    while (turn === this.#turn) {
      const speed = /** @type {HTMLInputElement} */ ($("autoplay-speed")).valueAsNumber;
      const pause = PAUSES_MS[speed - 1];
      const { board } = session.game.position;
      const rest = new Promise((resolve) => setTimeout(resolve, pause));
      const [answer] = await Promise.all([ask({ type: "move", board }), rest]);
      const unchanged = `${session.follow().position.board}` === `${board}`;
      if (turn !== this.#turn) return;
      if (!answer?.direction || !unchanged) return this.#enter("stopped");
      // Announcing every move would drown a screen reader.
      $("announcer").ariaLive = "off";
      session.move(answer.direction);
      if (pause >= ANIMATED_MS) continue;
      for (const animation of $("board").getAnimations({ subtree: true })) animation.finish();
    }
  }

  /** @param {News} news */
  #hear({ type }) {
    const { head, position } = this.session.game;
    const left = head.id !== this.#copy || !this.session.side;
    $("autoplay").hidden = left;
    if (this.#state === "stopped") return;
    if (left || type === "undo" || engine.isOver(position.board)) this.#enter("stopped");
    else if (head.message) this.#enter("waiting");
    else if (this.#state === "waiting") this.#enter("playing");
  }
}
