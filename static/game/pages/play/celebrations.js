// Celebrates what a move has achieved. It loads after the first move, and runs a frame after each.
/** @import { News } from "../../model/session.js" */
/** @import { Play } from "./main.js" */

import { celebrateWin, ripple, sparks, uncoverBoard } from "../../board/effects.js";
import { animate } from "../../board/view.js";
import { $ } from "../../ui/page.js";
import { say } from "../../ui/words.js";

/**
 * @typedef {object} Achievement
 * @property {News} news
 * @property {number} [first] A tile that the player had never made.
 * @property {boolean} [passed] Whether the move passed their best score.
 */

const CHEER_MS = 3200;
/** The ranks from which a merge sends out a wave, and shakes the board. */
const [RIPPLES, THUMPS] = [7, 9];
const GOLD = 11;
/** @type {number | undefined} */
let fading;

/** @param {Play} play @param {Achievement} achievement */
export function celebrate(play, { news, first, passed }) {
  const { surface, session } = play;
  const { message } = session.game.head;
  if (!message) uncoverBoard();
  if (news.type === "undo" || !session.game.head.played) cheer("");
  if (news.type !== "move") return;

  const { board, merges } = news.step;
  const [cell] = [...merges].sort((a, b) => board[b] - board[a]);
  const rank = Math.log2(board[cell]);
  const cells = surface.children[0];
  const place = cells.children[cell];
  // A win has a title of its own in that place.
  if (play.element.dataset.message) cheer("");
  else if (first || passed)
    cheer(say(first ? (passed ? "first-and-best" : "first") : "result-best", { first }));
  if (passed) sparks($("best").getBoundingClientRect(), GOLD);
  if (!place || !(first || rank >= RIPPLES)) return;

  const box = place.getBoundingClientRect();
  const tile = /** @type {HTMLElement | null} */ (place.lastElementChild);
  if (message && tile) {
    return celebrateWin(tile, box, cells.getBoundingClientRect(), message === "summit" ? 4 : 1);
  }
  ripple(box, rank);
  if (first) sparks(box, rank);
  const dip = { transform: ["none", `translateY(${Math.min(rank - 6, 7)}px)`, "none"] };
  if (rank >= THUMPS) animate(cells, dip, { duration: 200, delay: 70 });
}

/** Shows the text in the place of the goal for a while, and announces it. @param {string} text */
function cheer(text) {
  const line = $("cheer");
  line.replaceChildren(text);
  clearTimeout(fading);
  if (!text) return;
  animate(line, { scale: [0.6, 1.08, 1], opacity: [0, 1, 1] }, { duration: 320 });
  fading = setTimeout(cheer, CHEER_MS, "");
}
