// Fills whichever of these parts a board's element has: score, points, moves, undo, redo, and the
// message of templates/game/message.html.
/** @import { News, Session } from "../model/session.js" */
import { engine } from "#engine";
import { allows } from "../model/kinds.js";
import { part, setAttrs, setText } from "../ui/page.js";
import { setTile } from "../ui/tiles.js";
import { say, setNumber } from "../ui/words.js";
import { animate } from "./view.js";

const { GOALS, SUMMIT } = engine.RULES;
/** A tap this soon after a message appears was meant for the Redo, Hint or New that stood there. */
const LATE_TAP_MS = 500;
const RISE = { translate: ["0 0", "0 -0.9em"], opacity: [1, 1, 0] };

/**
 * @param {HTMLElement} element @param {HTMLElement} surface @param {Session} session
 * @returns {(news: News) => void} brings the parts up to date
 */
export function connectPanel(element, surface, session) {
  const names = ["score", "points", "moves", "undo", "redo", "message"];
  const [score, points, moves, undo, redo, message] = names.map((name) => part(element, name));

  /** The score swells, further for more points, and they float up beside it. @param {number} gain */
  function showGain(gain) {
    points.dataset.points = `+${gain}`;
    animate(points, RISE, { duration: 700, easing: "ease-out" });
    const swell = 1 + Math.min(Math.log2(gain), 10) / 80;
    animate(score, { scale: [1, swell, 1], offset: [0, 0.3, 1] }, { duration: 240 });
  }

  return (news) => {
    const { game } = session;
    if (score) setNumber(score, game.position.score);
    if (moves) setText(moves, say("moves", { count: game.head.played }));
    if (undo) setAttrs(undo, { "aria-disabled": !session.canUndo });
    if (redo) setAttrs(redo, { "aria-disabled": !game.canRedo });
    const gain = news.type === "move" || news.type === "redo" ? news.step.points : 0;
    if (points && gain) requestAnimationFrame(() => showGain(gain));
    if (message) showMessage(element, message, surface, session);
  };
}

/**
 * @param {HTMLElement} element @param {HTMLElement} message @param {HTMLElement} surface
 * @param {Session} session
 */
function showMessage(element, message, surface, { game, canUndo }) {
  const { head, position } = game;
  const over = engine.isOver(position.board);
  const kind = /** @type {"win" | "summit" | "over" | ""} */ (head.message || (over ? "over" : ""));
  const wasShown = !message.hidden;
  if (!kind && !wasShown) return;
  const hadFocus = message.contains(document.activeElement);
  message.hidden = !kind;
  // A win on the last move has the title of a win, and the buttons of a finished game.
  element.dataset.message = over ? "over" : kind;
  if (!kind) return hadFocus && surface.focus({ preventScroll: true });

  const title = kind === "win" && head.kind === "autoplay" ? "win-with-coach" : kind;
  const text = say(title, { goal: GOALS[head.size], summit: SUMMIT });
  setText(part(message, "title"), text);
  message.style.setProperty("--letters", `${text.length}`);
  setTile(part(message, "largest"), Math.max(...position.board));
  const shown = {
    "take-back": canUndo,
    review: over || allows(head).helps,
    "keep-going": !over,
    "try-again": over,
  };
  for (const [name, shows] of Object.entries(shown)) part(message, name).hidden = !shows;
  if (!wasShown) {
    const { classList } = part(message, "review");
    classList.add("arriving");
    setTimeout(() => classList.remove("arriving"), LATE_TAP_MS);
  }
  if (!wasShown || hadFocus) {
    part(message, over ? "try-again" : "keep-going").focus({ preventScroll: true });
  }
}
