// Fills whichever of these parts a board's element has: score, points, moves, undo, redo, and the
// message of templates/game/message.html, which takes the place of the controls.
/** @import { News, Session } from "../model/session.js" */
import { engine } from "#engine";
import { mark, part, setParts, setText } from "../ui/page.js";
import { say } from "../ui/words.js";
import { animate } from "./view.js";

const { GOALS, SUMMIT } = engine.RULES;

/** @param {HTMLElement | null} element @param {number} number */
export function showNumber(element, number) {
  setText(element, number);
  element?.classList.toggle("long", number > 99_999);
}

/** @param {HTMLElement} element @param {HTMLElement} surface @param {Session} session @param {News} news */
export function showPanel(element, surface, session, news) {
  const { game } = session;
  showNumber(part(element, "score"), game.position.score);
  setParts(element, { moves: say("moves", { count: game.head.played }) });
  for (const [name, can] of Object.entries({ undo: session.canUndo, redo: game.canRedo })) {
    if (part(element, name)) mark(part(element, name), { "aria-disabled": !can });
  }
  const points = part(element, "points");
  if (points && (news.type === "move" || news.type === "redo") && news.step.points) {
    points.dataset.points = `+${news.step.points}`;
    const frames = { transform: ["none", "translateY(-26px)"], opacity: [1, 1, 0] };
    animate(points, frames, { duration: 650, easing: "ease-out" });
  }
  if (part(element, "message")) showMessage(element, surface, session);
}

/** @param {HTMLElement} element @param {HTMLElement} surface @param {Session} session */
function showMessage(element, surface, { game, canUndo }) {
  const { board, score } = game.position;
  const over = engine.isOver(board);
  const kind = /** @type {"win" | "summit" | "over" | ""} */ (
    game.head.message || (over ? "over" : "")
  );
  const panel = part(element, "message");
  const wasShown = !panel.hidden;
  if (!kind && !wasShown) return;
  const hadFocus = panel.contains(document.activeElement);
  panel.hidden = !kind;
  part(element, "controls")?.toggleAttribute("hidden", !!kind);
  // A win on the last move has its title, and the card of a finished game.
  element.dataset.message = over ? "over" : kind;
  if (!kind) return hadFocus && surface.focus({ preventScroll: true });
  const values = { goal: GOALS[game.head.size], summit: SUMMIT, count: score };
  setParts(panel, { title: say(kind, values), text: say(`${over ? "over" : kind}-text`, values) });
  const shown = { "keep-going": !over, "try-again": over, review: over, "take-back": canUndo };
  for (const [name, shows] of Object.entries(shown)) part(panel, name).hidden = !shows;
  if (!wasShown || hadFocus) {
    part(panel, over ? "try-again" : "keep-going").focus({ preventScroll: true });
  }
}
