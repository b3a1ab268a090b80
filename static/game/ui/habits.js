// What the review and My games say alike about habits. It needs the words "habits".
/** @import { Habit, Topic } from "../coach/protocol.js" */
import { page, part, setParts } from "./page.js";
import { say } from "./words.js";

/** @typedef {Habit | "recovery" | "look-ahead"} Tip */

/** @param {HTMLElement} link @param {Topic} topic */
export function linkToLesson(link, topic) {
  link.setAttribute("href", `${page.routes.learn}#lesson=${topic}`);
  link.textContent = say(`topic-${topic}`);
}

/**
 * Fills templates/game/focus.html with the habit to work on, or with what to learn if there is none.
 * @param {HTMLElement} element @param {Habit | undefined} habit @param {Tip} next
 */
export function showFocus(element, habit, next) {
  const topic = habit ?? next;
  setParts(element, { lead: say(habit ? "focus" : "focus-none"), tip: say(`tip-${topic}`) });
  linkToLesson(part(element, "lesson"), topic);
}
