// One moment of the game. The player can look for the better move, and then watch both play out.
/** @import { Direction } from "../../coach/protocol.js" */
/** @import { Moment } from "../../coach/review/moments.js" */
/** @import { Viewer } from "./viewer.js" */

import { listen } from "../../board/input.js";
import { goalTile } from "../../coach/review/goals.js";
import { nameOf } from "../../ui/coach.js";
import { chanceText } from "../../ui/locale.js";
import { momentText } from "../../ui/moments.js";
import { $, clone, part, setAttrs, setParts, setText } from "../../ui/page.js";
import { grouped, say } from "../../ui/words.js";

/** @param {number} goal */
export const goalText = (goal) =>
  say(goalTile(goal) === goal ? "chance-of" : "chance-of-another", { tile: goalTile(goal) });

/** An estimate is never shown as certain. @param {number} chance */
export const estimate = (chance) => chanceText(chance && Math.min(chance, 0.99));

/** Shows only these of the buttons, in that card. @param {Element} card @param {string[]} ids */
export function showActions(card, ids) {
  const actions = $("actions");
  const hadFocus = actions.contains(document.activeElement);
  if (actions.parentElement !== card) card.append(actions);
  for (const each of actions.children) each.toggleAttribute("hidden", !ids.includes(each.id));
  $("work").hidden = card !== $("work");
  if (hadFocus)
    /** @type {HTMLElement} */ (actions.querySelector("button:not([hidden] *, [hidden])"))?.focus();
}

// A right answer ends the listening in the middle of its swipe. Chrome would make a fling of the
// rest, and spend the next tap on stopping it.
let isAnswerSwipe = false;
$("board").addEventListener("touchstart", () => {
  isAnswerSwipe = $("board").matches(".asking");
});
$("board").addEventListener("touchmove", (event) => isAnswerSwipe && event.preventDefault());

export class Card {
  element = clone("moment");
  #solved = false;
  /** @type {(() => void) | undefined} Set while keys and swipes are answers. */
  #stopListening;

  /** @param {Moment} moment @param {Viewer} viewer */
  constructor(moment, viewer) {
    this.moment = moment;
    this.viewer = viewer;
    const [before, after] = [estimate(moment.before), estimate(moment.after)];
    this.drop = `${before} → ${after}`;
    this.spoken = say("spoken-drop", { goal: goalText(moment.goal), before, after });
    this.element.classList.add(moment.type);
    setParts(this.element, {
      move: say("point-move", { move: grouped(moment.move) }),
      drop: this.drop,
      spoken: this.spoken,
      why: momentText(moment),
    });
  }

  /** How many moves have been played on the board that the sentence describes. */
  get shownAt() {
    const { moment } = this;
    return moment.type !== "luck" && moment.fault.on === "before" ? moment.move - 1 : moment.move;
  }

  /** Marks the board if it shows this moment, and ends any search for the better move. */
  refresh() {
    const { moment, viewer } = this;
    this.#stopAsking();
    this.#showActions();
    if (!this.#solved || viewer.played !== moment.move - 1) this.#showMistake();
    const cells = moment.type === "luck" ? [moment.newTile.cell] : moment.fault.cells;
    viewer.pointOut(viewer.played === this.shownAt ? cells : []);
    const direction = nameOf(moment.played);
    if (viewer.played === moment.move) setText($("place"), say("place-after", { direction }));
    if (viewer.played === moment.move - 1) setText($("place"), say("place-before", { direction }));
  }

  /** Takes over the buttons. */
  open() {
    const { moment } = this;
    setAttrs(this.element, { "aria-current": "step" });
    if (moment.type === "luck") return;
    this.#offerLine("line-played", this.#playedLine(moment.lines[moment.better].length / 2));
    this.#offerLine("line-better", moment.lines[moment.better]);
    $("find").onclick = () => this.#ask();
    $("reveal").onclick = () => this.#solve(moment.better, "try-shown");
    for (const button of $("answers").querySelectorAll("button")) {
      const { command } = button.dataset;
      if (command) button.onclick = () => this.#try(command);
    }
  }

  close() {
    this.#stopAsking();
    setAttrs(this.element, { "aria-current": null });
    this.#showMistake();
  }

  #showMistake() {
    this.element.classList.remove("solved");
    setParts(this.element, { why: momentText(this.moment), drop: this.drop });
  }

  #showActions() {
    const offered = this.#solved ? ["line-played", "line-better"] : ["find"];
    showActions(this.element, [...(this.moment.type === "luck" ? [] : offered), "play-from-here"]);
  }

  #ask() {
    this.viewer.go(this.moment.move - 1);
    // The marks would give the answer away.
    this.viewer.pointOut([]);
    $("board").classList.add("asking");
    this.#stopListening = listen($("viewer"), $("board"), true, (command) => this.#try(command));
    showActions(this.element, ["answers"]);
    this.#reply(say("try", { direction: nameOf(this.moment.played) }));
  }

  #stopAsking() {
    this.#stopListening?.();
    $("board").classList.remove("asking");
  }

  /** @param {string} command */
  #try(command) {
    const { moment } = this;
    if (moment.type === "luck" || !/^[URDL]$/.test(command)) return;
    const tried = /** @type {Direction} */ (command);
    if (moment.accepted.includes(tried)) return this.#solve(tried, "try-right");
    const [direction, chance] = [nameOf(tried), moment.chances[tried]];
    if (chance === undefined) return this.#reply(say("try-blocked", { direction }));
    const key = moment.type === "trap" ? "try-unsafe" : "try-wrong";
    this.#reply(say(key, { direction, chance: estimate(chance) }));
  }

  /** @param {Direction} direction @param {"try-right" | "try-shown"} key */
  #solve(direction, key) {
    const { moment } = this;
    if (moment.type === "luck") return;
    this.#solved = true;
    this.#offerLine("line-better", moment.lines[direction]);
    this.#playLine(moment.lines[direction].slice(0, 2));
    const [chance, other] = [estimate(moment.chances[direction] ?? 0), estimate(moment.after)];
    this.element.classList.add("solved");
    setParts(this.element, { drop: `✓ ${chance}` });
    const blanks = { direction: nameOf(direction), played: nameOf(moment.played), chance, other };
    this.#reply(say(moment.type === "trap" ? "try-safer" : key, blanks));
  }

  /** @param {"line-played" | "line-better"} id of the button that plays it @param {string} line */
  #offerLine(id, line) {
    const direction = nameOf(line[0]);
    setText($(id).lastElementChild, direction);
    setAttrs($(id), { "aria-label": say(id, { direction }) });
    $(id).onclick = () => this.#playLine(line);
  }

  /** This move and those that followed it in the game. @param {number} moves */
  #playedLine(moves) {
    const { replay } = this.viewer;
    return Array.from({ length: moves }, (_, i) => replay.code(this.moment.move - 1 + i)).join("");
  }

  /** @param {string} line */
  #playLine(line) {
    const direction = line[0].toUpperCase();
    const key = direction === this.moment.played ? "place-line-played" : "place-line";
    this.viewer.go(this.moment.move - 1);
    this.viewer.playLine(line);
    setText($("place"), say(key, { direction: nameOf(direction) }));
  }

  /** @param {string} text */
  #reply(text) {
    setText(part(this.element, "why"), text);
    $("announcer").replaceChildren(text);
  }
}
