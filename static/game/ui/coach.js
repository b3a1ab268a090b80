// The coach for a page, and its findings as words. It needs templates/game/coach.html.
/** @import { Key } from "words" */
/** @import { Direction } from "../coach/protocol.js" */
/** @import { Review } from "../coach/review/review.js" */

import { Coach } from "../coach/client.js";
import { chanceText } from "./locale.js";
import { notify } from "./notices.js";
import { page } from "./page.js";
import { grouped, say } from "./words.js";

/** A smaller fall in the chance does not turn a game. */
const TURNING_DROP = 0.2;

export const coach = new Coach(page, (why) => notify("problem", say(why)));

/** @param {string} direction */
export const nameOf = (direction) =>
  say(`direction-${/** @type {Direction} */ (direction.toUpperCase())}`);

/**
 * Like `say`, for what the coach found: its directions and chances become words too.
 * @param {Key} key @param {Record<string, any>} facts
 */
export function explain(key, facts) {
  const words = Object.entries(facts).map(([name, value]) => {
    if (/chance$/i.test(name)) return [name, chanceText(value)];
    return [name, /^[URDL]$/.test(value) ? nameOf(value) : value];
  });
  return say(key, Object.fromEntries(words));
}

/** @param {Review} review */
export function headlineOf({ moments: [first], graph, habits }) {
  if (!first) return say("headline-none");
  const isLost = graph.at(-1)?.chance === 0;
  const move = grouped(first.move);
  // The player has just seen the last move, and learns more from what made the board dangerous.
  const isLast = isLost && first.move === graph.at(-1)?.played;
  if (isLast && habits[0]?.kind === "no-corner") return say("headline-no-corner", { move });
  const key = isLost && first.before - first.after >= TURNING_DROP ? "headline" : "headline-small";
  return say(first.type === "luck" ? "headline-luck" : key, { move });
}
