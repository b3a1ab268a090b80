// Lets any key, tap or click interrupt something, without also acting on the game.
import { $ } from "../../ui/page.js";

/** On their own, these only find the way to a control or begin a shortcut. */
const PASSING_KEYS = ["Tab", "Shift", "Control", "Alt", "Meta"];
const PRESSING_KEYS = ["Enter", " "];
const SLIDING_KEYS = /^(Arrow|Page|Home$|End$)/;

/**
 * @param {HTMLElement} controls which can be worked without interrupting
 * @param {() => boolean} isRunning @param {() => void} interrupt
 */
export function interceptInput(controls, isRunning, interrupt) {
  /** Whether the gesture under way has interrupted: its click or its repeats are spent too. */
  let spent = false;

  /** @param {KeyboardEvent | MouseEvent} event */
  function intercept(event) {
    const target = /** @type {HTMLElement} */ (event.target);
    const key = "key" in event ? event.key : "";
    const continues = "key" in event ? event.repeat : event.type === "click" && event.detail > 0;
    if (!continues) {
      spent = false;
      if (!isRunning() || PASSING_KEYS.includes(key) || works(target, key)) return;
      interrupt();
      spent = !!key || $("game").contains(target);
    }
    if (!spent) return;
    event.stopPropagation();
    if (PRESSING_KEYS.includes(key) || key.startsWith("Arrow")) event.preventDefault();
  }

  /** @param {HTMLElement} target @param {string} key */
  function works(target, key) {
    if (!controls.contains(target)) return false;
    return !key || (target.matches("input") ? SLIDING_KEYS.test(key) : PRESSING_KEYS.includes(key));
  }

  for (const type of /** @type {const} */ (["keydown", "pointerdown", "click"])) {
    addEventListener(type, intercept, true);
  }
}
