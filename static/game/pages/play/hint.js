/** @import { Key } from "words" */
/** @import { Direction } from "../../coach/protocol.js" */
/** @import { Play } from "./main.js" */
import { showArrow } from "../../board/arrows.js";
import { cornerLostBy } from "../../coach/explain/corner.js";
import { allows } from "../../model/kinds.js";
import { Replay } from "../../model/replay.js";
import { coach, explain, nameOf } from "../../ui/coach.js";
import { $, make, setAttrs } from "../../ui/page.js";
import { say } from "../../ui/words.js";

/** A move that follows its warning sooner than this is a reflex, or a held key. */
const REFLEX_MS = 350;
/** Stays in a sentence until `show` puts the name of the move there, in bold. */
const DIRECTION_BLANK = "{direction}";

/**
 * The hint that shows or is on its way, or the warning that shows.
 * @type {{play: Play, place: string, warned?: Direction} | undefined}
 */
let current;
let guarding = false;
let warnedAt = 0;

/** Shows the coach's move, and why, until the position changes. @param {Play} play */
export async function hint(play) {
  const { session } = play;
  const { head, position } = session.follow();
  if (head.message || !allows(head).helps) return;
  if (current && !current.warned) return announce(play);
  const asked = begin(play);

  setAttrs($("hint"), { "aria-busy": true });
  const recent = new Replay(session.game).chunks.slice(-2);
  const answer = await coach.ask({ type: "hint", board: position.board, recent });
  session.follow();
  if (current !== asked) return;
  if (!answer?.hint) return clear(play);
  session.countHint();
  const { direction, kind, cells } = answer.hint;
  const facts = { ...answer.hint, direction: DIRECTION_BLANK };
  play.surface.dataset.hint = direction;
  showArrow(play.surface, direction);
  show(play, explain(/** @type {Key} */ (`hint-${kind}`), facts), direction, cells);
}

/** Checks each move for the corner warning, whenever that setting is on. @param {Play} play */
export function guard(play) {
  if (guarding) return;
  guarding = true;
  for (const direction of /** @type {const} */ (["U", "R", "D", "L"])) {
    const move = play.commands[direction];
    play.commands[direction] = () => warnsAgainst(play, direction) || move();
  }
}

/** Warns in place of the move, unless the player insists. @param {Play} play @param {Direction} direction */
function warnsAgainst(play, direction) {
  const { session, surface, view } = play;
  const { head, position } = session.follow();
  const wanted = document.documentElement.dataset.warning === "on" && allows(head).helps;
  // A hint that gives up the corner has already said so.
  if (!wanted || head.message || surface.dataset.hint === direction) return false;
  const corner = cornerLostBy(position.board, direction);
  if (corner === undefined) return false;
  const hasty = performance.now() - warnedAt < REFLEX_MS;
  warnedAt = performance.now();
  if (current?.warned === direction) return hasty;
  begin(play, direction);
  session.countHint();
  view.nudge(direction);
  const blanks = { direction: DIRECTION_BLANK, tile: position.board[corner] };
  show(play, `${say("against-corner", blanks)} ${say("warning", blanks)}`, direction, [corner]);
  return true;
}

/** @param {Play} play @param {Direction} [warned] */
function begin(play, warned) {
  const { session } = play;
  clear(play);
  if (!session.listeners.includes(clearIfStale)) session.listeners.push(clearIfStale);
  current = { play, place: session.place, warned };
  return current;
}

function clearIfStale() {
  if (current && current.place !== current.play.session.place) clear(current.play);
}

/** @param {Play} play */
function clear({ surface, view }) {
  current = undefined;
  setAttrs($("hint"), { "aria-busy": null });
  $("advice")?.remove();
  delete surface.dataset.hint;
  showArrow(surface);
  surface.classList.remove("marking");
  view.mark([]);
}

/** @param {Play} play @param {string} text @param {Direction} direction @param {number[]} cells */
function show(play, text, direction, cells) {
  const [start, ...rest] = text.split(DIRECTION_BLANK);
  const name = () => make("b", { "data-direction": direction }, nameOf(direction));
  const named = rest.flatMap((words) => [name(), words]);
  setAttrs($("hint"), { "aria-busy": null });
  $("coach").prepend(make("p", { id: "advice" }, start, ...named));
  play.view.mark(cells);
  play.surface.classList.toggle("marking", cells.length > 0);
  announce(play);
}

/** @param {Play} play */
function announce(play) {
  if ($("advice")) play.announce(`${$("advice").textContent}`);
}
