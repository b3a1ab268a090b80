/** @import { Hint } from "../../coach/protocol.js" */
/** @import { Session } from "../../model/session.js" */
/** @import { Play } from "./main.js" */
import { drawArrows } from "../../board/arrows.js";
import { allows } from "../../model/kinds.js";
import { coach, explain } from "../../ui/coach.js";
import { $, clone, mark, setParts } from "../../ui/page.js";
import { grouped, say } from "../../ui/words.js";

/** @type {{play: Play, place: string} | undefined} The hint that shows, or is on its way. */
let current;

/** @param {Session} session */
const placeOf = ({ game }) => `${game.head.id} ${game.head.played} ${game.position.board}`;

/** Shows the coach's move, and why, until the position changes. @param {Play} play */
export async function hint(play) {
  const { session } = play;
  const { head, position } = session.follow();
  if (head.message || !allows(head).helps) return;
  if (current) return announce(play);
  const asked = { play, place: placeOf(session) };
  current = asked;
  if (!session.listeners.includes(clearIfStale)) session.listeners.push(clearIfStale);

  mark($("hint"), { "aria-busy": true });
  const answer = await coach.ask({ type: "hint", board: position.board });
  session.follow();
  if (current !== asked) return;
  if (!answer?.hint) return clear(play);
  session.countHint();
  show(play, answer.hint);
}

function clearIfStale() {
  if (current && current.place !== placeOf(current.play.session)) clear(current.play);
}

/** @param {Play} play */
function clear({ element, surface }) {
  current = undefined;
  mark($("hint"), { "aria-busy": null });
  $("advice")?.remove();
  element.classList.remove("advising");
  delete surface.dataset.hint;
  drawArrows(surface, {});
}

/** @param {Play} play @param {Hint} hint */
function show(play, { direction, reason }) {
  const { element, surface, session } = play;
  mark($("hint"), { "aria-busy": null });
  surface.dataset.hint = direction;
  drawArrows(surface, { better: direction });
  element.classList.add("advising");
  $("coach").prepend(clone("advice-parts"));
  setParts($("advice"), {
    why: explain(`hint-${reason.kind}`, { ...reason, direction }),
    number: say("hint-count", { number: grouped(session.game.head.hints) }),
  });
  announce(play);
}

/** @param {Play} play */
function announce(play) {
  if ($("advice")) play.announce(`${$("advice-text").textContent}`);
}
