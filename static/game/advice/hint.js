/** @import { Hint } from "../coach/protocol.js" */
/** @import { Session } from "../session.js" */

import { $, clone, fill, grouped } from "../page.js";
import { ask } from "./adviser.js";
import { drawArrows, explain, loadKit } from "./kit.js";

/** @type {{session: Session, place: string} | undefined} The hint that shows, or is on its way. */
let current;

/** @param {Session} session */
const placeOf = ({ game }) => `${game.head.id} ${game.head.played} ${game.position.board}`;

/** Shows the coach's move, and why, until the position changes. @param {Session} session */
export async function hint(session) {
  const { head, position } = session.follow();
  if (head.message) return;
  if (current) return announce();
  const asked = { session, place: placeOf(session) };
  current = asked;
  if (!session.listeners.includes(clearIfStale)) session.listeners.push(clearIfStale);

  $("hint").ariaBusy = "true";
  const { board } = position;
  const [loaded, answer] = await Promise.all([loadKit(), ask({ type: "hint", board })]);
  session.follow();
  if (current !== asked) return;
  if (!loaded || !answer?.hint) return clear();
  session.countHint();
  show(answer.hint, session.game.head.hints);
}

function clearIfStale() {
  if (current && current.place !== placeOf(current.session)) clear();
}

function clear() {
  current = undefined;
  $("hint").ariaBusy = null;
  $("advice")?.remove();
  delete $("board").dataset.hint;
  drawArrows({});
}

/** @param {Hint} hint @param {number} count */
function show({ direction, reason }, count) {
  $("hint").ariaBusy = null;
  $("board").dataset.hint = direction;
  drawArrows({ better: direction });
  $("coach").prepend(clone("advice-parts"));
  const why = explain(`hint-${reason.kind}`, { ...reason, direction });
  fill($("advice"), { why, count: grouped(count) });
  announce();
}

function announce() {
  if ($("advice")) $("announcer").textContent = $("advice-text").textContent;
}
